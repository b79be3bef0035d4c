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
