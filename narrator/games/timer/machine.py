"""A countdown, shown or hidden. The loop keeps the time, and gives pause and more time."""

from dataclasses import dataclass
from enum import Enum, auto

from narrator.core.board import Board
from narrator.core.chance import Chance
from narrator.core.commands import Command, TimeUp
from narrator.core.game import Setup
from narrator.core.lines import Duration, Line
from narrator.core.questions import Key, Move, Question, Timer
from narrator.core.seats import TABLE, Seat
from narrator.core.slots import NumberSlot
from narrator.games.machine import GameMachine, Row


@dataclass(frozen=True)
class Minutes(Command):
    minutes: int
    extra: int = 0  # seconds


@dataclass(frozen=True)
class Seconds(Command):
    seconds: int


@dataclass(frozen=True)
class Hide(Command):
    pass


@dataclass(frozen=True)
class ShowTime(Command, verb="show"):
    pass


@dataclass(frozen=True)
class Again(Command):
    pass


@dataclass(frozen=True)
class StopTimer(Command, verb="cancel"):
    pass


class TimerState(Enum):
    SETTING = auto()
    RUNNING = auto()
    RUNG = auto()
    CLOSED = auto()


@dataclass
class Dial:
    seconds: int
    shown: bool
    runs: int = 0


_STOPPED = (TimerState.SETTING, TimerState.RUNG)


class PlainTimer(GameMachine[Dial]):
    """With no `seconds`, it asks how long."""

    STATES = TimerState
    ROWS = (
        Row(TimerState.SETTING, None, TimerState.RUNNING, when="is_set"),
        Row(_STOPPED, Minutes, TimerState.RUNNING, do="set_minutes"),
        Row(_STOPPED, Seconds, TimerState.RUNNING, do="set_seconds"),
        Row(_STOPPED, Hide, None, do="turn"),
        Row(_STOPPED, ShowTime, None, do="turn"),
        Row(_STOPPED, StopTimer, TimerState.CLOSED),
        Row(TimerState.RUNNING, TimeUp, TimerState.RUNG, do="ring"),
        Row(TimerState.RUNNING, StopTimer, TimerState.CLOSED, do="cancel"),
        Row(TimerState.RUNG, Again, TimerState.RUNNING),
    )

    def __init__(self, seconds: int = 0, *, shown: bool = True) -> None:
        super().__init__(Setup((), {}), Chance(), Dial(seconds, shown))

    @property
    def pending(self) -> Question | None:
        dial = self.data
        match self.state:
            case TimerState.SETTING:
                moves = (*self._lengths(), _move(StopTimer, 0))
                return Question(
                    "length", Line("timer.how-long"), moves, to=TABLE, silence=StopTimer()
                )
            case TimerState.RUNNING:
                timer = Timer(f"timer/{dial.runs}", dial.seconds, dial.shown)
                line = Line("timer.start", length=Duration(dial.seconds))
                return Question(
                    timer.id, line, (_move(StopTimer, 0),), to=TABLE, timer=timer, chatty=True
                )
            case TimerState.RUNG:
                moves = (_move(Again, Key.ENTER), *self._lengths(), _move(StopTimer, 0))
                return Question(
                    "another", Line("timer.another"), moves, to=TABLE, silence=StopTimer()
                )
        return None

    @property
    def winners(self) -> tuple[Seat, ...]:
        return ()

    def board(self) -> Board:
        return Board(Line("timer.title"), (), tuple(self.status()))

    def status(self) -> list[Line]:
        return [Line("timer.shown" if self.data.shown else "timer.hidden")]

    def is_set(self) -> bool:
        return self.data.seconds > 0

    def set_minutes(self, length: Minutes) -> None:
        self.data.seconds = 60 * length.minutes + length.extra

    def set_seconds(self, length: Seconds) -> None:
        self.data.seconds = length.seconds

    def turn(self, face: Hide | ShowTime) -> None:
        self.data.shown = isinstance(face, ShowTime)
        self.announce(self.status()[0].key)

    def ring(self, _: TimeUp) -> None:
        self.data.runs += 1
        self.announce("timer.rung")

    def cancel(self, _: StopTimer) -> None:
        self.announce("timer.cancelled")

    def _lengths(self) -> tuple[Move, ...]:
        minutes = (NumberSlot("minutes", 1, 90), NumberSlot("extra", 0, 59, default=0))
        seconds = NumberSlot("seconds", 1, 90, prompt=Line("timer.how-many-seconds"))
        return (
            _move(Minutes, None, *minutes),
            _move(Seconds, Key.PLUS, seconds),
            _move(Hide if self.data.shown else ShowTime, Key.MINUS),
        )


def _move(command: type[Command], key: Key | int | None, *slots: NumberSlot) -> Move:
    return Move(command, slots, key=key, label=Line(f"timer.move.{command.verb}"))
