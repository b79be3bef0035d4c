"""Who owns what, and what makes a winning set."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from narrator.core.seats import Seat
from narrator.games.dead_grandma.rules import WILD

SET = 3


@dataclass(frozen=True)
class Estate:
    possessions: Mapping[Seat, tuple[str, ...]]  # colors, in the order won
    disappointment: tuple[Seat, int] | None = None  # the possession it covers; None is the middle

    def covered(self, seat: Seat, index: int) -> bool:
        return self.disappointment == (seat, index)

    def uncovered(self, seat: Seat) -> list[str]:
        return [
            color for n, color in enumerate(self.possessions[seat]) if not self.covered(seat, n)
        ]

    def winning(self, seat: Seat, prizes: Sequence[str]) -> "Estate":
        won = (*self.possessions[seat], *prizes)
        return replace(self, possessions={**self.possessions, seat: won})

    def shaming(self, seat: Seat, color: str) -> "Estate":
        """With the Family Disappointment moved to an uncovered possession of that color."""
        owned = enumerate(self.possessions[seat])
        index = next(n for n, other in owned if other == color and not self.covered(seat, n))
        return replace(self, disappointment=(seat, index))

    def changing(self, seat: Seat, color: str, really: Sequence[str]) -> "Estate":
        """With one possession of that color, an uncovered one if possible, put right or removed."""
        owned = self.possessions[seat]
        places = (n for n, other in enumerate(owned) if other == color)
        index = min(places, key=lambda n: self.covered(seat, n))
        cover = self.disappointment
        if cover and cover[0] == seat and cover[1] >= index and not really:
            cover = (seat, cover[1] - 1) if cover[1] > index else None
        return Estate(
            {**self.possessions, seat: (*owned[:index], *really, *owned[index + 1 :])}, cover
        )

    def among(self, seats: Sequence[Seat]) -> "Estate":
        """A leaver's possessions are out of the game, and a newcomer has none."""
        cover = self.disappointment
        kept = cover if cover and cover[0] in seats else None
        return Estate({seat: self.possessions.get(seat, ()) for seat in seats}, kept)

    def has_set(self, seat: Seat) -> bool:
        colors = self.uncovered(seat)
        counts = Counter(colors)
        # A wild completes any two others: as their color if they match, or else as a third.
        return len(colors) >= SET and (WILD in counts or max(len(counts), *counts.values()) >= SET)

    def one_away(self, seat: Seat) -> bool:
        """Any two possessions are the start of a set."""
        return len(self.uncovered(seat)) >= SET - 1 and not self.has_set(seat)

    def champions(self) -> tuple[Seat, ...]:
        """Those with a set, and among them the most possessions, covered or not."""
        sets = {seat: len(owned) for seat, owned in self.possessions.items() if self.has_set(seat)}
        return best(sets, lowest=False)

    def richest(self) -> tuple[Seat, ...]:
        return best({seat: len(self.uncovered(seat)) for seat in self.possessions}, lowest=False)


def best(numbers: Mapping[Seat, int], *, lowest: bool) -> tuple[Seat, ...]:
    """The seats that share the winning number."""
    winning = (min if lowest else max)(numbers.values(), default=None)
    return tuple(sorted(seat for seat, number in numbers.items() if number == winning))
