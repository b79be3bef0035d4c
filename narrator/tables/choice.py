"""Which table is in use. The phones' server runs only while theirs is."""

from collections.abc import Callable

from narrator.conversation.conversation import Conversation
from narrator.conversation.devices import Devices
from narrator.core.errors import UserError
from narrator.core.game import GameSpec
from narrator.core.phones import Phones
from narrator.core.seats import Player
from narrator.tables.hosted import hosted_table
from narrator.tables.keypad import KeypadTable
from narrator.tables.phones.lobby import Lobby, invite
from narrator.tables.phones.relay import Relay
from narrator.tables.phones.table import PhonesTable
from narrator.tables.table import Table


class TableChoice:
    def __init__(self, conversation: Conversation, devices: Devices) -> None:
        self._conversation = conversation
        self._devices = devices
        self._name = "keypad"
        self._serve: Callable[[bool], Phones] | None = None
        self._relay: Relay | None = None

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

    def new_table(self) -> Table:
        """For one game."""
        if self._relay:
            return PhonesTable(self._conversation, self._devices, self._relay)
        make = hosted_table if self._name == "host" else KeypadTable
        return make(self._conversation, self._devices)

    def gather(self, spec: GameSpec, players: tuple[Player, ...] = ()) -> tuple[Player, ...]:
        """At the phones table, wait for these players to join; with none, take whoever does."""
        if self._relay:
            seats = self._relay.seats
            if not players or [p.label for p in players] != [p.label for p in seats.players]:
                players = Lobby(self._conversation, self._devices, seats, spec, players).fill()
            seats.fix(players)
        return players

    def seat_again(self, players: tuple[Player, ...]) -> None:
        """For a resumed game, whose phones come back by themselves."""
        if self._relay:
            self._relay.seats.fix(players)
            self.say_address()

    def say_address(self) -> None:
        if self._relay:
            invitation = self._relay.seats.invitation
            self._conversation.narrate([invite(self._devices.wording, invitation)])
