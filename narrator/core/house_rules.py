"""The settings that a table may change in a game."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TypeAlias

from narrator.core.errors import UserError
from narrator.core.names import fold

RuleValue: TypeAlias = bool | int | str

_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class HouseRule:
    """A switch, a number from `low` to `high`, one of `choices`, or text that the game checks.

    Its spoken name is the line `GAME.house-rule.NAME`, and a choice's is `GAME.choice.CHOICE`.
    """

    name: str
    default: RuleValue
    _: KW_ONLY
    low: int = 0
    high: int = 3600
    choices: tuple[str, ...] = ()

    def read(self, given: object) -> RuleValue:
        text = ",".join(map(str, given)) if isinstance(given, list) else str(given).strip()
        word = fold(text)
        if isinstance(self.default, bool):
            if word in _SWITCH:
                return _SWITCH[word]
            wanted = "true or false"
        elif isinstance(self.default, int):
            if word.isdecimal() and len(word) < 10 and self.low <= int(word) <= self.high:
                return int(word)
            wanted = f"a whole number from {self.low} to {self.high}"
        elif not self.choices:
            return text
        elif word in self.choices:
            return word
        else:
            wanted = "one of " + ", ".join(self.choices)
        raise UserError(f"The house rule {self.name} must be {wanted}, not {text[:40]!r}.")


def read_rules(offered: Sequence[HouseRule], given: Mapping[str, object]) -> dict[str, RuleValue]:
    """Every rule's value: the given ones checked, and the rest at their defaults."""
    by_name = {rule.name: rule for rule in offered}
    values = {rule.name: rule.default for rule in offered}
    for name, value in given.items():
        rule = by_name.get(fold(name).replace("_", "-"))
        if rule is None:
            raise UserError(f"There is no house rule {name!r}. There are: {', '.join(by_name)}.")
        values[rule.name] = rule.read(value)
    return values
