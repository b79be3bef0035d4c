"""Everything that a game has recorded. All of it lies face up, except bids still coming in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from narrator.core.seats import NOBODY, Player, Seat
from narrator.games.company import Company
from narrator.games.dead_grandma.commands import Play
from narrator.games.dead_grandma.estate import Estate, best
from narrator.games.dead_grandma.rules import Rules


class Phase(Enum):
    OPENING = auto()
    MOST_SPOILED = auto()
    PRIZE = auto()
    WHICH_GREEN = auto()
    BIDDING = auto()
    PLAYING = auto()
    ALL_PASSED = auto()
    TIEBREAKER = auto()
    ROUND_OVER = auto()
    OVER = auto()


@dataclass(frozen=True)
class Tableau:
    """All that an action card can change."""

    estate: Estate
    totals: Mapping[Seat, int] = field(default_factory=dict)
    inverted: bool = False
    bid_with: Mapping[Seat, Seat] = field(default_factory=dict)  # whose total each bid is now in

    @property
    def leaders(self) -> tuple[Seat, ...]:
        return best(self.totals, lowest=self.inverted)


@dataclass(frozen=True)
class Chain:
    """The action card just played, and the Blocks piled on it."""

    card: Play
    otherwise: Tableau  # what one more Block would leave
    blocked: bool = False


@dataclass
class Round:
    seats: tuple[Seat, ...]  # everyone, except in sudden death
    sudden_death: bool = False
    bids: dict[Seat, int] = field(default_factory=dict)
    turn: Seat = NOBODY  # followed only when turns are called
    passed: set[Seat] = field(default_factory=set)
    chain: Chain | None = None
    tiebreaker: dict[Seat, int] = field(default_factory=dict)

    def next_after(self, seat: Seat) -> Seat:
        """The next player clockwise who can still take a turn."""
        still_in = [other for other in self.seats if other not in self.passed]
        return min(still_in, key=lambda other: (other <= seat, other), default=NOBODY)


@dataclass(frozen=True)
class Result:
    totals: Mapping[Seat, int]
    winner: Seat
    prizes: tuple[str, ...]  # none in sudden death


@dataclass
class Family(Company):
    rules: Rules
    tableau: Tableau
    round: Round
    starter: Seat = NOBODY
    pile: tuple[str, ...] = ()  # the prize, after any that were carried over
    results: list[Result] = field(default_factory=list)
    winners: tuple[Seat, ...] = ()
    green_explained: bool = False

    @classmethod
    def gather(cls, players: tuple[Player, ...], rules: Rules) -> "Family":
        seats = tuple(player.seat for player in players)
        return cls(players, rules, Tableau(Estate(dict.fromkeys(seats, ()))), Round(seats))

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.present

    @property
    def estate(self) -> Estate:
        return self.tableau.estate

    def names(self, seats: tuple[Seat, ...]) -> tuple[Player, ...]:
        return tuple(self.player(seat) for seat in seats)

    def can_shame(self, by: Seat) -> bool:
        """Whether the Family Disappointment has anywhere to go."""
        owners = (seat for seat in self.seats if self.rules.shame_own or seat != by)
        return any(self.estate.uncovered(seat) for seat in owners)

    def contenders(self) -> tuple[Seat, ...]:
        """Who can claim the game as a round ends: one wins it, and more go to sudden death."""
        if not self.round.sudden_death:
            return self.estate.champions()
        winner = self.results[-1].winner
        return (winner,) if winner else self.round.seats
