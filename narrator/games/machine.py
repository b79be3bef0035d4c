"""The `transitions` machine under every game."""

import copy
import logging
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from enum import Enum
from typing import ClassVar, Generic, Self, TypeVar

import transitions

from narrator.core.board import Board
from narrator.core.chance import Chance
from narrator.core.commands import Command
from narrator.core.cues import Cue, Effect, Say, Sound, Wait
from narrator.core.errors import Refusal
from narrator.core.game import Setup
from narrator.core.house_rules import RuleValue
from narrator.core.legality import asking_for, check_command
from narrator.core.lines import Fact, Line
from narrator.core.questions import Pending
from narrator.core.seats import TABLE, Player, Seat

Data = TypeVar("Data")

# transitions logs every state that it enters, and a state can be a secret.
logging.getLogger("transitions").setLevel(logging.ERROR)

_UNPROMPTED = "unprompted"


@dataclass(frozen=True)
class Row:
    """One transition. The first row that fits is taken; its strings name the game's methods.

    The methods of a row with a command take that command. A row with none is taken unprompted,
    as soon as it fits, and its methods take nothing.
    """

    source: Enum | tuple[Enum, ...]
    command: type[Command] | None
    dest: Enum | None  # None stays in the state
    _: KW_ONLY
    check: str | None = None  # may raise Refusal, and must change nothing
    when: str | None = None
    do: str | None = None  # runs before the state changes, and must not refuse

    @property
    def sources(self) -> tuple[Enum, ...]:
        return self.source if isinstance(self.source, tuple) else (self.source,)


class GameMachine(ABC, Generic[Data]):
    """A game's whole changing state is `state` and `data`. It starts in the first of `STATES`."""

    STATES: ClassVar[type[Enum]]
    ROWS: ClassVar[tuple[Row, ...]]

    state: Enum  # set by transitions

    def __init_subclass__(cls) -> None:
        """A misspelt row fails here, at import, and not on the night that it is first taken."""
        super().__init_subclass__()
        for row in vars(cls).get("ROWS", ()):
            for name in filter(None, (row.check, row.when, row.do)):
                if not callable(getattr(cls, name, None)):
                    raise TypeError(f"A row names {name}, which {cls.__name__} does not have.")

    def __init__(self, setup: Setup, chance: Chance, data: Data) -> None:
        self.setup = setup
        self.chance = chance
        self.data = data
        self._cues: list[Cue] = []
        self._machine = transitions.Machine(
            model=self,
            states=list(self.STATES),
            initial=next(iter(self.STATES)),
            auto_transitions=False,
            ignore_invalid_triggers=True,
            model_override=True,  # or every verb would become a method of the game
        )
        for row in self.ROWS:
            self._machine.add_transition(
                trigger=_trigger(row.command) if row.command else _UNPROMPTED,
                source=list(row.sources),
                dest=row.dest,
                prepare=row.check,
                conditions=row.when,
                before=row.do,
            )

    @property
    @abstractmethod
    def pending(self) -> Pending | None: ...

    @property
    @abstractmethod
    def winners(self) -> tuple[Seat, ...]: ...

    @abstractmethod
    def board(self) -> Board: ...

    @abstractmethod
    def status(self) -> list[Line]: ...

    @property
    def questions(self) -> tuple[Pending, ...]:
        pending = self.pending
        return (pending,) if pending else ()

    def fact(self, name: str, seat: Seat) -> list[Line]:
        return []

    def summary(self) -> dict[str, object]:
        return {}

    def eyes_closed(self) -> bool:
        return False

    def is_interrupted(self) -> bool:
        """Whether a question has cut in. Until it is answered, no row is taken unprompted."""
        return False

    def hand(self, seat: Seat) -> tuple[Line, ...]:
        return ()

    @property
    def players(self) -> tuple[Player, ...]:
        return self.setup.players

    @property
    def next_players(self) -> tuple[Player, ...]:
        return self.players

    @property
    def next_rules(self) -> Mapping[str, RuleValue]:
        return self.setup.rules

    def player(self, seat: Seat) -> Player:
        return self.players[seat - 1]

    def begin(self) -> list[Cue]:
        return self._settle()

    def handle(self, command: Command) -> list[Cue]:
        check_command(asking_for(self.questions, command), command, self.players)
        if not self._fire(_trigger(type(command)), command):
            raise Refusal(Line("refused.not-now"))
        return self._settle()

    def forbids(self, command: Command) -> bool:
        try:
            for row in self.ROWS:
                if row.check and row.command is type(command) and self.state in row.sources:
                    getattr(self, row.check)(command)
        except Refusal:
            return True
        return False

    def copy(self) -> Self:
        other = copy.copy(self)  # `transitions` keeps nothing of a model's, so they can share it
        other.data, other._cues = copy.deepcopy(self.data), []
        other.chance = Chance(0)
        return other

    def cue(self, *cues: Cue) -> None:
        self._cues.extend(cues)

    def announce(self, key: str, /, **facts: Fact) -> None:
        """Say a line to the whole table."""
        self.cue(Say(Line(key, **facts), TABLE))

    def sound(self, effect: Effect) -> None:
        self.cue(Sound(effect, TABLE))

    def wait(self, seconds: float) -> None:
        self.cue(Wait(seconds, TABLE))

    @classmethod
    def edges(cls) -> Iterator[tuple[Enum, Enum, Row]]:
        """The table as (source, destination, row), for the docs' diagrams."""
        for row in cls.ROWS:
            for source in row.sources:
                yield source, row.dest or source, row

    def _settle(self) -> list[Cue]:
        while not self.is_interrupted() and self._fire(_UNPROMPTED):
            pass
        cues, self._cues = self._cues, []
        return cues

    def _fire(self, trigger: str, *command: Command) -> bool:
        event = self._machine.events.get(trigger)
        if event is None or self.state.name not in event.transitions:
            return False
        try:
            return bool(event.trigger(self, *command))
        finally:
            vars(self).pop("pending", None)  # a game may cache it, as only a transition changes it


def _trigger(command: type[Command]) -> str:
    """Never a method's name, which transitions would replace with the trigger."""
    return f"on {command.verb}"
