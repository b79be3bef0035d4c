"""The kinds of step that a night is made of.

A step's line and legal answers are fixed from public facts before anybody wakes. Secrets only
decide who it is for, what they are told, and whether their answer counts.
"""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from typing import ClassVar

from narrator.core.chance import Chance
from narrator.core.commands import Command, Done, No, Pick, Yes
from narrator.core.cues import Cue, Say
from narrator.core.lines import Line
from narrator.core.questions import (
    DONE,
    YES_NO,
    Call,
    Move,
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

    state: SecretState
    chance: Chance
    wakers: tuple[Seat, ...]
    call: Call | None
    question: str  # the id of what they are asked or told

    @property
    def actors(self) -> tuple[Seat, ...]:
        """The wakers whose choice can count: not swapped tonight, and with their power unspent."""
        swapped, cards = self.state.changed_tonight, self.state.cards
        return tuple(s for s in self.wakers if s not in swapped and not cards[s].spent)

    def spend(self) -> None:
        for seat in self.wakers:
            self.state.cards[seat].spent = True

    def note(self, verdict: str) -> list[Cue]:
        """Every choice gets exactly one private note, so that having one is never a tell."""
        return [Say(Line(f"ded.note.{verdict}"), only(self.wakers))]


@dataclass(frozen=True)
class NightStep:
    line: Line
    _: KW_ONLY
    topic: str = ""  # its key in a scenario's `night`
    then: Callable[[Turn], None] | None = None

    name: ClassVar[str]  # in its question's id, so it is never changed

    def pending(self, turn: Turn) -> Pending:
        raise NotImplementedError

    def answer(self, turn: Turn, command: Command) -> list[Cue]:
        if self.then:
            self.then(turn)
        return []


@dataclass(frozen=True)
class Choose(NightStep):
    """The wakers pick a living player. `act` carries that out, and says whether it counted."""

    name = "choose"
    act: Callable[[Turn, Seat], bool]
    part: int = 0
    kills: bool = False

    def pending(self, turn: Turn) -> Pending:
        move = pick_seat(turn.state.living, nobody=True)
        # A role may choose about several topics, and several times about one.
        suffix = f"/{self.topic}-{self.part + 1}"
        asked = ask_wakers(turn, self.line, (move,), Pick(NOBODY), suffix)
        return replace(asked, kills=self.kills, second=self.part > 0)

    def answer(self, turn: Turn, command: Command) -> list[Cue]:
        assert isinstance(command, Pick)
        turn.state.round.answers[self.line.key] = command.seat
        if command.seat == NOBODY:
            return turn.note("nobody")
        return turn.note("counts" if turn.actors and self.act(turn, command.seat) else "void")


def choose(topic: str, act: Callable[[Turn, Seat], bool], *, kills: bool = False) -> NightStep:
    return Choose(Line(f"ded.night.{topic}.choose"), act, kills=kills, topic=topic)


def choose_two(topic: str, act: Callable[[Turn, Seat, Seat], bool]) -> tuple[NightStep, NightStep]:
    """Both are always asked for. Unless they are two different players, nothing happens."""
    first, second = Line(f"ded.night.{topic}.choose"), Line(f"ded.night.{topic}.choose-other")

    def finish(turn: Turn, other: Seat) -> bool:
        one = turn.state.round.answers[first.key]
        return one not in (NOBODY, other) and act(turn, one, other)

    return (
        Choose(first, lambda turn, seat: True, topic=topic),
        Choose(second, finish, part=1, topic=topic),
    )


@dataclass(frozen=True)
class Decide(NightStep):
    """The wakers say whether to use their power."""

    name = "decide"
    act: Callable[[Turn], None]

    def pending(self, turn: Turn) -> Pending:
        return ask_wakers(turn, self.line, YES_NO, No())

    def answer(self, turn: Turn, command: Command) -> list[Cue]:
        if not isinstance(command, Yes):
            return turn.note("declined")
        if not turn.actors:
            return turn.note("void")
        self.act(turn)
        return turn.note("counts")


@dataclass(frozen=True)
class Learn(NightStep):
    """The wakers are told a secret."""

    name = "learn"
    secret: Callable[[Turn], Secret]

    def pending(self, turn: Turn) -> Pending:
        return Tell(
            turn.question, self.line, self.secret(turn), to=only(turn.wakers), call=turn.call
        )


@dataclass(frozen=True)
class MoveCards(NightStep):
    """The wakers move real cards, or pretend to."""

    name = "move-cards"

    def pending(self, turn: Turn) -> Pending:
        return ask_wakers(turn, self.line, (DONE,), Done())


@dataclass(frozen=True)
class TellEach(NightStep):
    """Every living player is told a secret of their own."""

    name = "tell-each"
    secret: Callable[[SecretState, Seat], Secret]
    touch: Line | None = None  # tells the wakers to tap hands instead, where there are no phones

    def pending(self, turn: Turn) -> Pending:
        state = turn.state
        secrets = tuple((seat, self.secret(state, seat)) for seat in state.living)
        by_touch = (turn.call, self.touch) if turn.call and self.touch else None
        return RollCall(turn.question, self.line, secrets, by_touch)


@dataclass(frozen=True)
class Together(NightStep):
    """The whole table does something, and anybody says when it is done."""

    name = "together"

    def pending(self, turn: Turn) -> Pending:
        return Question(turn.question, self.line, (DONE,), to=TABLE, silence=Done())


@dataclass(frozen=True)
class Pointing(NightStep):
    """At the host table, the time that a role has to show the host its choice."""

    name = "point"
    seconds: float


@dataclass(frozen=True)
class Remark(NightStep):
    """A line and a silence, with nothing to answer."""

    name = "pause"
    seconds: float = 0


def ask_wakers(
    turn: Turn, line: Line, moves: tuple[Move, ...], silence: Command, suffix: str = ""
) -> Question:
    """`suffix` tells apart the questions of one kind in one call."""
    wakers = only(turn.wakers)
    return Question(turn.question + suffix, line, moves, to=wakers, call=turn.call, silence=silence)
