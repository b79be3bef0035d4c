"""The kinds of step that a night is made of.

A step's line and legal answers are fixed from public facts before anybody wakes. Secrets only
decide who it is for, what they are told, and whether their answer counts.
"""

import copy
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, replace
from typing import ClassVar, TypeAlias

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
from narrator.core.seats import NOBODY, TABLE, Audience, Seat, only
from narrator.games.hidden_roles.secret_state import SecretState


@dataclass(frozen=True, repr=False)
class Turn:
    """One role's time awake."""

    state: SecretState
    chance: Chance
    wakers: tuple[Seat, ...]
    call: Call | None
    question: str  # the id of what they are asked or told
    uses: int | None = None  # the role's
    lasts: int | None = None  # as in `Question`

    @property
    def audience(self) -> Audience:
        """A role with no living holder is addressed like any other, at a seat that nobody has."""
        return only(self.wakers or NOBODY)

    def able(self, topic: str) -> tuple[Seat, ...]:
        """The wakers who know of no reason why their choice should not count."""
        swapped, cards = self.state.changed_tonight, self.state.cards
        spent = (s for s in self.wakers if self.uses and cards[s].used[topic] >= self.uses)
        return tuple(sorted(set(self.wakers) - {*swapped, *spent}))

    def carry_out(self, topic: str, act: Callable[["Turn"], bool], *, spends: bool = True) -> bool:
        """Whether the choice counts, for all that the wakers may know."""
        able = self.able(topic)
        if able and set(able) <= self.state.round.blocked:  # they are told what they would be
            return act(replace(self, state=copy.deepcopy(self.state)))
        counts = bool(able) and act(self)
        if counts and spends:
            self.spend(topic)
        return counts

    def spend(self, topic: str) -> None:
        for seat in self.wakers:
            self.state.cards[seat].used[topic] += 1

    def note(self, verdict: str) -> list[Cue]:
        """Every choice gets exactly one private note, so that having one is never a tell."""
        return [Say(self.state.line(f"note.{verdict}"), self.audience)]


Act: TypeAlias = Callable[[Turn, Seat], bool]


@dataclass(frozen=True)
class NightStep:
    line: Line
    _: KW_ONLY
    topic: str = ""  # its key in a scenario's `night`
    then: Callable[[Turn], None] | None = None

    name: ClassVar[str]  # in its question's id, so it is never changed

    def is_asked(self, state: SecretState) -> bool:
        """A step may be skipped only for a reason that the table is told."""
        return True

    def wakers(self, state: SecretState, holders: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """While the roles claim their seats, any other holder is only a guess."""
        return tuple(s for s in holders if s in dict(state.claims)) if state.claiming else holders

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
    act: Act
    part: int = 0
    kills: bool = False
    spends: bool = True  # one of the role's uses

    def pending(self, turn: Turn) -> Question:
        move = pick_seat(turn.state.living, nobody=True)
        # A role may choose about several topics, and several times about one.
        suffix = f"/{self.topic}-{self.part + 1}"
        asked = ask_wakers(turn, self.line, (move,), Pick(NOBODY), suffix)
        return replace(asked, critical=self.kills, second=self.part > 0)

    def answer(self, turn: Turn, command: Command) -> list[Cue]:
        assert isinstance(command, Pick)
        seat = turn.state.round.answers[self.topic, self.part] = command.seat
        if seat == NOBODY:
            return turn.note("nobody")
        counts = turn.carry_out(self.topic, lambda t: self.act(t, seat), spends=self.spends)
        return turn.note("counts" if counts else "void")


def choose(game: str, topic: str, act: Act, *, kills: bool = False) -> NightStep:
    return Choose(Line(f"{game}.night.{topic}.choose"), act, kills=kills, topic=topic)


def choose_two(
    game: str, topic: str, act: Callable[[Turn, Seat, Seat], bool]
) -> tuple[NightStep, NightStep]:
    """Both are always asked for. Unless they are two different players, nothing happens."""
    first, second = (Line(f"{game}.night.{topic}.{key}") for key in ("choose", "choose-other"))

    def finish(turn: Turn, other: Seat) -> bool:
        one = turn.state.round.answers[topic, 0]
        return one not in (NOBODY, other) and act(turn, one, other)

    return (
        Choose(first, lambda turn, seat: True, spends=False, topic=topic),
        Choose(second, finish, part=1, topic=topic),
    )


@dataclass(frozen=True)
class Decide(NightStep):
    """The wakers say whether to use their power."""

    name = "decide"
    act: Callable[[Turn], bool]

    def pending(self, turn: Turn) -> Question:
        return ask_wakers(turn, self.line, YES_NO, No())

    def answer(self, turn: Turn, command: Command) -> list[Cue]:
        if not isinstance(command, Yes):
            return turn.note("declined")
        return turn.note("counts" if turn.carry_out(self.topic, self.act) else "void")


@dataclass(frozen=True)
class Learn(NightStep):
    """The wakers are told a secret."""

    name = "learn"
    secret: Callable[[Turn], Secret]

    def pending(self, turn: Turn) -> Pending:
        secret, to = self.secret(turn), turn.audience
        return Tell(turn.question, self.line, secret, to=to, call=turn.call, lasts=turn.lasts)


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

    def is_asked(self, state: SecretState) -> bool:
        return False


@dataclass(frozen=True)
class Meet(Remark):
    """The whole of a call in which the wakers only see each other."""

    seconds: float = 4


def ask_wakers(
    turn: Turn, line: Line, moves: tuple[Move, ...], silence: Command, suffix: str = ""
) -> Question:
    """`suffix` tells apart the questions of one kind in one call."""
    return Question(
        turn.question + suffix,
        line,
        moves,
        to=turn.audience,
        call=turn.call,
        silence=silence,
        lasts=turn.lasts,
    )
