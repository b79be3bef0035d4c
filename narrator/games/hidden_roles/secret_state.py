"""The public state, and the secrets behind it."""

from collections import Counter
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Final, TypeAlias

from narrator.core.lines import Fact, Line
from narrator.core.roles import Side
from narrator.core.seats import NOBODY, Seat
from narrator.games.hidden_roles.state import KnownState


@dataclass(frozen=True)
class Cause:
    """Why somebody is out. Its line in the recap is `recap.out.NAME`."""

    name: str
    _: KW_ONLY
    is_public: bool = False  # the table knows it at the time; the rest are told only at the end
    story: str = ""  # the key of one that a public cause is told by, if it has not been already
    by: Fact = ""


KILLED: Final = Cause("killed", is_public=True)  # by the killers
SENTENCED: Final = Cause("sentenced", is_public=True)
RULED: Final = Cause("ruled", is_public=True)

Deaths: TypeAlias = dict[Seat, Cause]


@dataclass(repr=False)
class Card:
    """A role card, with all that follows it when it changes hands."""

    id: str  # what is printed on it, and all that a reveal ever names
    power: str  # the role that its holder plays now
    side: Side
    looks_evil: bool
    used: Counter[str] = field(default_factory=Counter)  # choices that counted, by topic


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

    answers: dict[tuple[str, int], Seat] = field(default_factory=dict)  # by topic and part
    picks: dict[str, Seat] = field(default_factory=dict)  # those that counted, by topic
    swapped: tuple[Seat, ...] = ()
    blocked: set[Seat] = field(default_factory=set)
    shielded: set[Seat] = field(default_factory=set)  # by `protect`, which also stops a `kill`
    found: dict[str, bool] = field(default_factory=dict)  # by role, if its investigation counted
    to_ask: list[Seat] = field(default_factory=list)  # attacked, and yet to be offered a card
    killed: list[Seat] = field(default_factory=list)
    night_out: list[Seat] = field(default_factory=list)
    day_out: list[Seat] = field(default_factory=list)
    history: list[Happening] = field(default_factory=list)

    def toll_of(self, seat: Seat) -> list[Seat]:
        """The list of those who went out when this player did."""
        return self.night_out if seat in self.night_out else self.day_out


@dataclass(repr=False)
class SecretState(KnownState):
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
    def victim(self) -> Seat:
        """The killers', tonight."""
        return self.round.picks.get(self.ruleset.killer, NOBODY)

    @property
    def changed_tonight(self) -> tuple[Seat, ...]:
        """Those whom a swap has given another role."""
        swapped = self.round.swapped
        return swapped if len({self.cards[seat].id for seat in swapped}) > 1 else ()

    @property
    def claimants(self) -> tuple[Seat, ...]:
        """Where cards are not shown, those who are out claim too, or a silence would tell."""
        return self.living if self.shows_cards else self.seats

    def exchange(self, one: Seat, other: Seat) -> None:
        self.cards[one], self.cards[other] = self.cards[other], self.cards[one]

    def holders(self, card: str) -> tuple[Seat, ...]:
        """The living players who hold this card."""
        return tuple(s for s, held in self.cards.items() if held.id == card and s not in self.out)

    def on_side(self, side: Side) -> tuple[Seat, ...]:
        return tuple(s for s, held in self.cards.items() if held.side is side and s not in self.out)

    def correct_notes(self, seat: Seat) -> None:
        """For a player whose card is not the one that it was thought to be."""
        card = self.cards[seat]
        if seat in self.shown:
            self.shown[seat] = card.id
        if seat in self.out:
            self.note_fallen(seat, card.id, card.side)

    def note(self, line: Line, *, highlight: bool = False) -> None:
        self.round.history.append(Happening(line, highlight))

    def record(self, key: str, /, *, highlight: bool = False, **facts: Fact) -> None:
        self.note(self.line(f"recap.{key}", **facts), highlight=highlight)

    def remind(self, seat: Seat, topic: str, memo: Line) -> None:
        """Keep something that a player was told. If `topic` is their card, it goes with it."""
        self.memos.setdefault(seat, {})[topic] = memo

    def look_at_cards(self) -> None:
        for seat, card in self.cards.items():
            if self.seen.get(seat, card.id) != card.id:
                self.memos.get(seat, {}).pop(self.seen[seat], None)
            self.seen[seat] = card.id
