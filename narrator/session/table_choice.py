"""Which table is in use. The phones' server runs only while theirs is."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from narrator.conversation.conversation import Conversation
from narrator.conversation.frames.frame import Steps
from narrator.conversation.phones.taps import TapInput
from narrator.core.errors import UserError
from narrator.core.game import Game, GameSpec, Setup
from narrator.core.lines import Line
from narrator.core.names import seat_named
from narrator.core.phones import Phones
from narrator.core.seats import Person, Player, in_seats, seat_of
from narrator.language.wording.invitation import invite
from narrator.language.wording.wording import Words
from narrator.session.lobby.changes import Changes
from narrator.session.lobby.gathering import GuestList, gather
from narrator.session.lobby.lobby import Lobby
from narrator.session.lobby.rules_form import RulesForm
from narrator.session.roster import Roster
from narrator.storage.settings import SettingsStore
from narrator.tables.keypad import KeypadTable
from narrator.tables.light import PadLight
from narrator.tables.phones.table import PhonesTable
from narrator.tables.table import Table


class TableChoice:
    """The table that new games are played at, and its phones."""

    def __init__(
        self,
        conversation: Conversation,
        settings: SettingsStore,
        roster: Roster,
        games: Iterable[GameSpec],
    ) -> None:
        self._roles = tuple((game.id, game.role_cards()) for game in games)
        self._roster = roster
        self._conversation = conversation
        self._devices = conversation.devices
        self._settings = settings
        self._name = "keypad"
        self._serve: Callable[[bool], Phones] | None = None
        self._waited = False  # for phones, so that a table with none is not kept waiting twice

    @property
    def _taps(self) -> TapInput | None:
        return self._conversation.inputs.taps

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
        elif self._serve and not self._taps:
            conversation, phones = self._conversation, self._serve(resuming)
            taps = TapInput(
                phones, self._devices, conversation.table, lambda: conversation.subject, self._roles
            )
            conversation.inputs.use_phones(taps)
        self._name = name

    def close_phones(self) -> None:
        if taps := self._taps:
            self._conversation.inputs.use_phones(None)
            taps.close()

    def fitted(self, setup: Setup) -> Setup:
        """With what this table can do."""
        everybody = (player.seat for player in setup.players)
        phones = self._taps is not None and self._taps.seats.all_have_phones(everybody)
        can_deal = phones or self._devices.display.private is not None
        light = PadLight(self._devices.lights, self._settings).may_work
        hosted = self._name == "host"
        return replace(
            setup,
            hosted=hosted,
            can_deal=can_deal,
            masked=not (can_deal or light),
            cards_at_set_up=phones,
        )

    def new_table(self) -> Table:
        """For one game."""
        keypad = KeypadTable(
            self._conversation,
            self._settings,
            hosted=self._name == "host",
            helped=self._name == "keypad",
        )
        return PhonesTable(self._conversation, self._taps, keypad) if self._taps else keypad

    @property
    def has_phones(self) -> bool:
        """Whether anybody at the table is playing on one."""
        return self._taps is not None and bool(self._taps.seats.holders)

    @contextmanager
    def lobby(self, rules: RulesForm, changes: Changes) -> Iterator[None]:
        """While the menu is up, phones join and the host arranges the evening."""
        if not self._taps:
            yield
            return
        seats, display = self._taps.seats, self._devices.display
        lobby = Lobby(
            self._conversation,
            seats,
            self._roster,
            Line("menu.phase"),
            rules=rules,
            noting=changes.noting,
        )
        display.update(invitation=None if seats.holders else seats.invitation)
        try:
            with self._taps.hosting(lobby):
                yield
                lobby.look_round()  # the menu's last board is of those who were here at its start
        finally:
            display.update(invitation=None)

    def gather(self, spec: GameSpec, players: tuple[Player, ...] = ()) -> Steps[tuple[Player, ...]]:
        """For a new game. At the phones table, wait for these players; with none, take any."""
        if not self._taps:
            return players
        seats = self._taps.seats
        seated = players and all(seat_of(seats.players, player.person) for player in players)
        if seated and (seats.holders or self._waited):
            return players
        return self._roster.identified((yield from self._wait_for(self._taps, spec, players)))

    def without_phones(self) -> tuple[Player, ...]:
        holders = self._taps.seats.phones.holders if self._taps else {}
        return tuple(player for player in self._roster.players if player.person not in holders)

    def with_latecomers(self, players: tuple[Player, ...]) -> tuple[Player, ...]:
        """And those whose phones joined during the last game."""
        claims = self._taps.seats.claims if self._taps else ()
        late = [Player(0, c.name) for c in claims if c.name and not seat_named(players, c.name)]
        return self._roster.identified(in_seats([*players, *late]))

    def seat(self, game: Game, game_id: str, *, new: bool = False) -> None:
        """A game that goes on has only the phones that were vouched for in it. Others must ask."""
        self._conversation.table.show(game.board())
        if self._taps:
            everybody = [player.person for player in game.players]
            self._taps.seats.lay(game.players, game_id, everybody if new else ())

    def follow(
        self, players: tuple[Player, ...], newcomers: Sequence[Person], *, begun: bool
    ) -> None:
        """For the game that is being played. Until it has `begun`, a free seat holds no secret."""
        if self._taps:
            self._taps.seats.lay(players, self._taps.seats.game, newcomers)
            self._taps.seats.open = not begun

    def address(self) -> list[Words]:
        """How phones join, if this is their table."""
        return [invite(self._devices.wording, self._taps.seats.invitation)] if self._taps else []

    def _wait_for(
        self, taps: TapInput, spec: GameSpec, players: tuple[Player, ...]
    ) -> Steps[tuple[Player, ...]]:
        seats, devices = taps.seats, self._devices
        on_phones = [p for p in self._roster.players if p.name and p.person in seats.phones.holders]
        guests = GuestList(self._roster, players or in_seats(on_phones[: spec.most]))
        title = Line(f"{spec.id}.title")
        lobby = Lobby(self._conversation, seats, guests, title, most=spec.most, fixed=bool(players))
        self._waited = True
        try:
            with taps.hosting(lobby):
                devices.display.update(invitation=(invitation := seats.invitation))
                words = invite(devices.wording, invitation)
                return (yield from gather(self._conversation, lobby, spec, words))
        finally:
            devices.display.update(invitation=None)
