"""Which table is in use. The phones' server runs only while theirs is."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from narrator.conversation.conversation import Conversation
from narrator.conversation.devices import Devices
from narrator.core.errors import UserError
from narrator.core.game import GameSpec, Setup
from narrator.core.lines import Line
from narrator.core.names import find_player, seat_players
from narrator.core.phones import Phones
from narrator.core.seats import Player
from narrator.storage.settings import SettingsStore
from narrator.tables.hosted import hosted_table
from narrator.tables.keypad import KeypadTable
from narrator.tables.light import PadLight
from narrator.tables.phones.gathering import GuestList, gather
from narrator.tables.phones.invitation import invite
from narrator.tables.phones.lobby import Lobby, SeatingPlan
from narrator.tables.phones.relay import Relay
from narrator.tables.phones.rules_form import RulesForm
from narrator.tables.phones.table import PhonesTable
from narrator.tables.table import Table
from narrator.tables.telling import SecretLog


class TableChoice:
    def __init__(
        self, conversation: Conversation, devices: Devices, settings: SettingsStore
    ) -> None:
        self._conversation = conversation
        self._devices = devices
        self._settings = settings
        self._name = "keypad"
        self._serve: Callable[[bool], Phones] | None = None
        self._relay: Relay | None = None
        self._waited = False  # for phones, so that a table with none is not kept waiting twice

    @property
    def name(self) -> str:
        return self._name

    @property
    def names(self) -> tuple[str, ...]:
        return ("keypad", "host", *(["phones"] if self._serve else []))

    def offer_phones(self, serve: Callable[[bool], Phones]) -> None:
        """`serve` starts the server, and is told whether that is to resume a game."""
        self._serve = serve

    def use(self, name: str, *, resuming: bool = False) -> None:
        if name not in self.names:
            raise UserError(f"There is no table {name!r}. There are: {', '.join(self.names)}.")
        if name != "phones":
            self.close_phones()
        elif self._serve and not self._relay:
            self._relay = Relay(self._serve(resuming), self._devices)
            self._conversation.use_phones(self._relay)
        self._name = name

    def close_phones(self) -> None:
        relay, self._relay = self._relay, None
        self._conversation.use_phones(None)
        if relay:
            relay.close()

    def fitted(self, setup: Setup) -> Setup:
        """With what this table can do."""
        everybody = (player.seat for player in setup.players)
        phones = self._relay is not None and self._relay.seats.all_have_phones(everybody)
        can_deal = phones or self._devices.display.private is not None
        light = PadLight(self._conversation, self._devices, self._settings).may_work
        hosted = self._name == "host"
        return replace(setup, hosted=hosted, can_deal=can_deal, masked=not (can_deal or light))

    def new_table(self, log: SecretLog) -> Table:
        """For one game."""
        make = hosted_table if self._name == "host" else KeypadTable
        keypad = make(self._conversation, self._devices, self._settings, log)
        if self._relay:
            return PhonesTable(self._conversation, self._devices, self._relay, keypad)
        return keypad

    @property
    def has_phones(self) -> bool:
        """Whether anybody at the table is playing on one."""
        return self._relay is not None and bool(self._relay.seats.holders)

    @contextmanager
    def lobby(self, plan: SeatingPlan, rules: RulesForm) -> Iterator[None]:
        """While the menu is up, phones join and the host arranges the evening."""
        if not self._relay:
            yield
            return
        seats, display = self._relay.seats, self._devices.display
        lobby = Lobby(self._devices, seats, plan, Line("menu.phase"), rules=rules)
        display.update(invitation=None if seats.holders else seats.invitation)
        try:
            with self._relay.hosting(lobby):
                yield
        finally:
            display.update(invitation=None)

    def gather(self, spec: GameSpec, players: tuple[Player, ...] = ()) -> tuple[Player, ...]:
        """For a new game. At the phones table, wait for these players; with none, take any."""
        if not self._relay:
            return players
        seats = self._relay.seats
        if not players or players != seats.players or not (seats.holders or self._waited):
            players = self._wait_for(self._relay, spec, players)
        seats.fix(players)
        seats.begin_game()
        return players

    def with_latecomers(self, players: tuple[Player, ...]) -> tuple[Player, ...]:
        """And those whose phones joined during the last game."""
        claims = self._relay.seats.claims if self._relay else ()
        late = [c.name for c in claims if c.name and not find_player(players, c.name)]
        return (*players, *(Player(n, name) for n, name in enumerate(late, len(players) + 1)))

    def seat_again(self, players: tuple[Player, ...]) -> None:
        """For a game that goes on, whose phones come back by themselves."""
        if self._relay:
            self._relay.seats.reopen_game()
            self._relay.seats.fix(players)

    def say_address(self, *, wait: bool = True) -> None:
        if self._relay:
            invitation = invite(self._devices.wording, self._relay.seats.invitation)
            self._conversation.narrate([invitation], wait=wait)

    def _wait_for(
        self, relay: Relay, spec: GameSpec, players: tuple[Player, ...]
    ) -> tuple[Player, ...]:
        seats, devices = relay.seats, self._devices
        names = [holder.name for _, holder in sorted(seats.holders.items()) if holder.name]
        guests = GuestList(players or seat_players(names[: spec.most]))
        title = Line(f"{spec.id}.title")
        lobby = Lobby(devices, seats, guests, title, most=spec.most, fixed=bool(players))
        self._waited = True
        try:
            with relay.hosting(lobby):
                devices.display.update(invitation=(invitation := seats.invitation))
                return gather(self._conversation, lobby, spec, invite(devices.wording, invitation))
        finally:
            devices.display.update(invitation=None)
