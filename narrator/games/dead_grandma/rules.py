"""The cards' numbers and the house rules."""

from collections.abc import Mapping
from dataclasses import dataclass

from narrator.core.errors import UserError
from narrator.core.house_rules import HouseRule, RuleValue
from narrator.core.names import clean_name, fold

LOWEST, HIGHEST = 5, 10
NO_CARD = 0
WILD = "wild"
GREEN = "green"  # the printed Wild is green too
MOST_PLAYERS = 10
MOST_COLORS = 20

# What a steal may discard: two equal numbers, or a run of three.
STEAL_COSTS = (
    *((n, n) for n in range(LOWEST, HIGHEST + 1)),
    *((n, n + 1, n + 2) for n in range(LOWEST, HIGHEST - 1)),
)

HOUSE_RULES = (
    HouseRule("call-turns", False),
    HouseRule("shame-own", False),
    HouseRule("colors", "red,blue,green,yellow,purple,orange,wild"),
    HouseRule("spoiled-first", False),
)


@dataclass(frozen=True)
class Rules:
    call_turns: bool
    shame_own: bool
    colors: tuple[str, ...]
    spoiled_first: bool  # in every round, as printed

    @classmethod
    def read(cls, given: Mapping[str, RuleValue]) -> "Rules":
        colors = _read_colors(str(given["colors"]))
        return cls(
            bool(given["call-turns"]),
            bool(given["shame-own"]),
            colors,
            bool(given["spoiled-first"]),
        )


def _read_colors(text: str) -> tuple[str, ...]:
    """Wild is always among them."""
    named = [fold(clean_name(color)) for color in text.split(",") if color.strip()]
    colors = tuple(dict.fromkeys([*named, WILD]))
    if not 2 <= len(colors) <= MOST_COLORS + 1:
        raise UserError(f"The house rule colors takes 1 to {MOST_COLORS} colors besides wild.")
    if number := next((color for color in colors if color.isdecimal()), None):
        raise UserError(f"The house rule colors takes words, and {number} is a number.")
    return colors
