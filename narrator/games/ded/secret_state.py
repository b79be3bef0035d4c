"""The public state, and the secrets behind it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, TypeAlias

from narrator.core.lines import Fact, Line
from narrator.core.seats import Seat
from narrator.games.ded.state import PublicState, Side


class Cause(StrEnum):
    KILLED = "killed"  # by the Reapers
    SENTENCED = "sentenced"
    RULED = "ruled"
    SMITTEN = "smitten"
    REMORSE = "remorse"
    UNGUARDED = "unguarded"
    HEARTBREAK = "heartbreak"
    CURSED = "cursed"

    @property
    def is_public(self) -> bool:
        """Whether the table knows it at the time. The rest are told only at the end."""
        return self in (Cause.KILLED, Cause.SENTENCED, Cause.RULED, Cause.CURSED)


Deaths: TypeAlias = dict[Seat, Cause]


@dataclass(repr=False)
class Card:
    """A role card, with all that follows it when it changes hands."""

    id: str  # what is printed on it, and all that a reveal ever names
    power: str  # the role that its holder plays now
    side: Side
    looks_guilty: bool
    spent: bool = False


@dataclass(frozen=True)
class Happening:
    """An entry in "what really happened". All are shown; only highlights are told aloud."""

    line: Line
    highlight: bool


@dataclass(repr=False)
class Toll:
    """The last deaths as they were first brought about, and how things stood before them."""

    direct: Deaths
    before: dict[str, Any]  # by the state's field
    history: int  # how long the round's was


@dataclass(repr=False)
class Round:
    """A night and the day after it."""

    answers: dict[str, Seat] = field(default_factory=dict)  # as keyed, by the question's line
    picks: dict[str, Seat] = field(default_factory=dict)  # those that counted, by topic
    swapped: tuple[Seat, ...] = ()
    hunch: bool | None = None  # what the Hunters learned
    to_ask: list[Seat] = field(default_factory=list)  # attacked, and yet to be offered a card
    killed: list[Seat] = field(default_factory=list)
    night_out: list[Seat] = field(default_factory=list)
    day_out: list[Seat] = field(default_factory=list)
    history: list[Happening] = field(default_factory=list)


@dataclass(repr=False)
class SecretState(PublicState):
    cards: dict[Seat, Card] = field(default_factory=dict)
    keyed: dict[Seat, str] = field(default_factory=dict)  # while players give their cards
    claims: list[tuple[Seat, str]] = field(default_factory=list)  # tonight's, in order
    mismatches: int = 0
    redeals: int = 0  # of those, the ones that a whole night was lost to
    toll: Toll | None = None
    confirmed: bool = True  # the table has vouched for the cards that were last turned over
    reseatings: int = 0  # each one needs a fresh deal
    votes: dict[Seat, Seat] = field(default_factory=dict)  # by voter, while a ballot is open
    ballots: int = 0  # how many have been closed
    rounds: list[Round] = field(default_factory=list)
    marks: dict[str, tuple[Seat, ...]] = field(default_factory=dict)  # what stays with a person
    # What each player has been told, which lags behind the truth while they sleep.
    seen: dict[Seat, str] = field(default_factory=dict)
    memos: dict[Seat, dict[str, Line]] = field(default_factory=dict)

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def changed_tonight(self) -> tuple[Seat, ...]:
        """Those whom a swap has given another role."""
        swapped = self.round.swapped
        return swapped if len({self.cards[seat].id for seat in swapped}) > 1 else ()

    def exchange(self, one: Seat, other: Seat) -> None:
        self.cards[one], self.cards[other] = self.cards[other], self.cards[one]

    def holders(self, card: str) -> tuple[Seat, ...]:
        """The living players who hold this card."""
        return tuple(s for s, held in self.cards.items() if held.id == card and s not in self.out)

    def on_side(self, side: Side) -> tuple[Seat, ...]:
        return tuple(s for s, held in self.cards.items() if held.side is side and s not in self.out)

    def record(self, key: str, /, *, highlight: bool = False, **facts: Fact) -> None:
        self.round.history.append(Happening(Line(f"ded.recap.{key}", **facts), highlight))

    def remind(self, seat: Seat, topic: str, memo: Line) -> None:
        """Keep something that a player was told. If `topic` is their card, it goes with it."""
        self.memos.setdefault(seat, {})[topic] = memo

    def look_at_cards(self) -> None:
        for seat, card in self.cards.items():
            if self.seen.get(seat, card.id) != card.id:
                self.memos.get(seat, {}).pop(self.seen[seat], None)
            self.seen[seat] = card.id
