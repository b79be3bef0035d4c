"""The kinds of step that a night is made of.

A step's line and legal answers are fixed from public facts before anybody wakes. Secrets only
decide who it is for, what they are told, and whether their answer counts.
"""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from narrator.core.chance import Chance
from narrator.core.commands import Command, Done, No, Pick, Yes
from narrator.core.cues import Cue, Say
from narrator.core.lines import Line
from narrator.core.questions import (
    DONE,
    YES_NO,
    Call,
    Pending,
    Question,
    RollCall,
    Secret,
    Tell,
    pick_seat,
)
from narrator.core.seats import NOBODY, TABLE, Seat, only
from narrator.games.ded.secret_state import SecretState


@dataclass(frozen=True, repr=False)
class Turn:
    """One role's time awake."""

    town: SecretState
    chance: Chance
    wakers: tuple[Seat, ...]
    call: Call | None

    @property
    def actors(self) -> tuple[Seat, ...]:
        """The wakers whose choice can count: not swapped tonight, and with their power unspent."""
        swapped, cards = self.town.round.swapped, self.town.cards
        return tuple(s for s in self.wakers if s not in swapped and not cards[s].spent)

    def spend(self) -> None:
        for seat in self.wakers:
            self.town.cards[seat].spent = True

    def note(self, verdict: str) -> list[Cue]:
        """Every choice gets exactly one private note, so that having one is never a tell."""
        return [Say(Line(f"ded.note.{verdict}"), only(self.wakers))]


@dataclass(frozen=True)
class Step:
    line: Line
    _: KW_ONLY
    topic: str = ""  # its key in a scenario's `night`
    then: Callable[[Turn], None] | None = None

    def pending(self, turn: Turn) -> Pending:
        raise NotImplementedError

    def answer(self, turn: Turn, command: Command) -> list[Cue]:
        if self.then:
            self.then(turn)
        return []


@dataclass(frozen=True)
class Choose(Step):
    """The wakers pick a living player. `act` carries that out, and says whether it counted."""

    act: Callable[[Turn, Seat], bool]
    part: int = 0

    def pending(self, turn: Turn) -> Pending:
        move = pick_seat(turn.town.living, nobody=True)
        return Question(
            self.line, (move,), to=only(turn.wakers), call=turn.call, silence=Pick(NOBODY)
        )

    def answer(self, turn: Turn, command: Command) -> list[Cue]:
        assert isinstance(command, Pick)
        turn.town.round.answers[self.line.key] = command.seat
        if command.seat == NOBODY:
            return turn.note("nobody")
        return turn.note("counts" if turn.actors and self.act(turn, command.seat) else "void")


def choose(topic: str, act: Callable[[Turn, Seat], bool]) -> Step:
    return Choose(Line(f"ded.night.{topic}.choose"), act, topic=topic)


def choose_two(topic: str, act: Callable[[Turn, Seat, Seat], bool]) -> tuple[Step, Step]:
    """Both are always asked for. Unless they are two different players, nothing happens."""
    first, second = Line(f"ded.night.{topic}.choose"), Line(f"ded.night.{topic}.choose-other")

    def finish(turn: Turn, other: Seat) -> bool:
        one = turn.town.round.answers[first.key]
        return one not in (NOBODY, other) and act(turn, one, other)

    return (
        Choose(first, lambda turn, seat: True, topic=topic),
        Choose(second, finish, part=1, topic=topic),
    )


@dataclass(frozen=True)
class Decide(Step):
    """The wakers say whether to use their power."""

    act: Callable[[Turn], None]

    def pending(self, turn: Turn) -> Pending:
        return Question(self.line, YES_NO, to=only(turn.wakers), call=turn.call, silence=No())

    def answer(self, turn: Turn, command: Command) -> list[Cue]:
        if not isinstance(command, Yes):
            return turn.note("declined")
        if not turn.actors:
            return turn.note("void")
        self.act(turn)
        return turn.note("counts")


@dataclass(frozen=True)
class Learn(Step):
    """The wakers are told a secret."""

    secret: Callable[[Turn], Secret]

    def pending(self, turn: Turn) -> Pending:
        return Tell(self.line, self.secret(turn), to=only(turn.wakers), call=turn.call)


@dataclass(frozen=True)
class MoveCards(Step):
    """The wakers move real cards, or pretend to."""

    def pending(self, turn: Turn) -> Pending:
        return Question(self.line, (DONE,), to=only(turn.wakers), call=turn.call, silence=Done())


@dataclass(frozen=True)
class TellEach(Step):
    """Every living player is told a secret of their own."""

    secret: Callable[[SecretState, Seat], Secret]

    def pending(self, turn: Turn) -> Pending:
        town = turn.town
        return RollCall(self.line, tuple((seat, self.secret(town, seat)) for seat in town.living))


@dataclass(frozen=True)
class Together(Step):
    """The whole table does something, and anybody says when it is done."""

    def pending(self, turn: Turn) -> Pending:
        return Question(self.line, (DONE,), to=TABLE, silence=Done())


@dataclass(frozen=True)
class Aside(Step):
    """A line and a silence, with nothing to answer."""

    seconds: float = 0
