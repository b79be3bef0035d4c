"""What the narrator means, before a voice pack gives it words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from narrator.core.seats import Player


@dataclass(frozen=True)
class Duration:
    """Worded as "three minutes and thirty seconds"."""

    seconds: int

    @property
    def parts(self) -> dict[str, int]:
        """By unit, without those that are 0."""
        total = self.seconds
        counts = {"hours": total // 3600, "minutes": total // 60 % 60, "seconds": total % 60}
        return {unit: n for unit, n in counts.items() if n}


# A tuple is worded as "a, b and c". A str is a user's own text, and is never interpreted.
Fact: TypeAlias = "str | int | Player | Duration | Line | tuple[Fact, ...]"

OTHERWISE = "otherwise"


@dataclass(frozen=True, init=False)
class Line:
    """A key in `voices/`, and the facts that fill its blanks.

    A line that a pack need not have has the fact `otherwise`, which is then said in its place.
    """

    key: str
    facts: tuple[tuple[str, Fact], ...]

    def __init__(self, key: str, /, **facts: Fact) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "facts", tuple(facts.items()))


def verbatim(fact: Fact) -> Line:
    """A line that is only its fact: a name or a number used as a label."""
    return Line("verbatim", fact=fact)


def seat_numbers(players: Sequence[Player]) -> Line:
    if not any(player.name for player in players):
        return Line("seats.unnamed", n=len(players))
    seats = tuple(Line("seats.entry", who=p, seat=p.seat) for p in players if p.name)
    return Line("seats.named", seats=seats)
