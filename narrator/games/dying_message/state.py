"""Everything that a game has recorded, and the scores that follow from it."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum, auto

from narrator.core.lines import Line
from narrator.core.seats import NOBODY, Player, Seat
from narrator.games.company import Company
from narrator.games.dying_message.rules import Mode, Rules
from narrator.games.dying_message.suspects import suspect


class Phase(Enum):
    OPENING = auto()
    MODE = auto()
    MODE_SET = auto()
    WHICH_DIE = auto()
    FIRST_VICTIM = auto()
    NAMING_FRIENDS = auto()
    NEW_SCENE = auto()
    TELLING_DIE = auto()
    WOODEN_DIE = auto()
    LOCKING_IN = auto()
    READY = auto()
    CRIME_SCENE = auto()
    TELLING_AGAIN = auto()
    RACE = auto()
    RETURNING = auto()
    DEDUCTION = auto()
    OVERTIME = auto()
    POINTING = auto()
    ACCUSATION = auto()
    GUESSES = auto()
    CHECKING_GUESSES = auto()
    EXPLANATION = auto()
    BETWEEN_ROUNDS = auto()
    BEST_AWARD = auto()
    FAVOURITE_AWARD = auto()
    OVER = auto()


@dataclass
class Scene:
    """One dying message. `murderer` and `picks` are secret until the reveal."""

    victim: Seat = NOBODY
    murderer: str = ""
    picks: dict[Seat, str] = field(default_factory=dict)
    guesses: dict[Seat, str] = field(default_factory=dict)
    seconds: int | None = None  # how long a speedy message took
    tellings: int = 0

    @property
    def right(self) -> list[Seat]:
        return sorted(seat for seat, guess in self.guesses.items() if guess == self.murderer)

    @property
    def solved(self) -> bool:
        return bool(self.right)

    def chart(self) -> dict[Seat, int]:
        """Competitive Investigation's points."""
        right = len(self.right)
        wrong = len(self.guesses) - right
        if not right or not wrong:
            return {}
        return {self.victim: right} | dict.fromkeys(self.right, wrong)


@dataclass
class Case(Company):
    rules: Rules
    friends: tuple[str, ...] = ()
    named: tuple[str, ...] = ()  # friends so far, while they are being named
    scene: Scene = field(default_factory=Scene)
    voided: int = 0  # in this round
    revealed: list[Scene] = field(default_factory=list)
    best: dict[Seat, Seat] = field(default_factory=dict)  # by giver
    favourite: dict[Seat, Seat] = field(default_factory=dict)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.present

    @property
    def speedy(self) -> bool:
        return self.rules.mode is Mode.SPEEDY

    @property
    def competitive(self) -> bool:
        return self.rules.mode is Mode.COMPETITIVE

    @property
    def victim(self) -> Player:
        return self.player(self.scene.victim)

    @property
    def detectives(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat != self.scene.victim)

    @property
    def take(self) -> str:
        """Names this attempt at this round's scene, for its die, calls and timers."""
        return take_label(len(self.revealed), self.voided)

    @property
    def authors(self) -> tuple[Seat, ...]:
        return tuple(sorted({scene.victim for scene in self.revealed} - self.gone))

    @property
    def closed(self) -> bool:
        """Whether the last round has been played."""
        enough = self.speedy and len(self.revealed) >= self.rules.speedy_rounds
        return enough or self.authors == self.seats

    def next_victim(self) -> Seat:
        """The next player clockwise who has not had a turn."""
        due = (seat for seat in self.seats if seat not in self.authors)
        return min(due, key=lambda seat: (seat <= self.scene.victim, seat))

    def suspect(self, letter: str) -> Line:
        return suspect(letter, self.friends)

    def may_award(self, giver: Seat) -> list[Seat]:
        """Who can have this giver's next award."""
        seats = [seat for seat in self.authors if self.speedy or seat != giver]
        if giver not in self.best:
            return seats
        return [seat for seat in seats if seat != self.best[giver]] + [NOBODY] * self.speedy

    def scores(self) -> dict[Seat, int]:
        """Awards count only once they are all in, so that none sways another."""
        points: Counter[Seat] = Counter()
        if self.competitive:
            for scene in self.revealed:
                points.update(scene.chart())
        elif self.favourite.keys() >= set(self.seats):
            points.update([*self.best.values()] * 2 + [*self.favourite.values()])
        return {seat: points[seat] for seat in self.seats}

    def leaders(self) -> tuple[Seat, ...]:
        scores = self.scores()
        return tuple(seat for seat in self.seats if scores[seat] == max(scores.values()))


def take_label(rounds_played: int, voided: int) -> str:
    return f"round-{rounds_played + 1}/take-{voided + 1}"


def die_label(take: str, victim: Seat) -> str:
    """With the victim in it, a first victim who is undone knows nothing of the next one's die."""
    return f"die/{take}/seat-{victim}"
