"""Every game's house rules, as a form on the host's phone."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from narrator.core.commands import Value
from narrator.core.game import GameSpec
from narrator.core.house_rules import HouseRule
from narrator.core.lines import Line
from narrator.core.phones import Button, Choice, Field
from narrator.session.saved_rules import RuleStore


class RulesForm:
    """A button for each house rule, whose field shows its saved value."""

    def __init__(
        self, shown: Callable[[Line], str], games: Iterable[GameSpec], saved: RuleStore
    ) -> None:
        self._shown = shown
        self._saved = saved
        self._rules = {f"{g.id}/{r.name}": (g, r) for g in games for r in g.house_rules}

    def buttons(self) -> list[Button]:
        return [
            Button(
                name,
                self._shown(Line(f"{spec.id}.house-rule.{rule.name}")),
                (self._field(spec, rule),),
                group=spec.id,
            )
            for name, (spec, rule) in self._rules.items()
        ]

    def set(self, button: str, given: Value) -> None:
        self._saved.set(*self._rules[button], given)

    def _field(self, spec: GameSpec, rule: HouseRule) -> Field:
        now, shown = self._saved.of(spec).get(rule.name, rule.default), self._shown
        field = Field("value", "", value=now)
        if isinstance(rule.default, bool):
            switch = tuple(Choice(s, shown(Line(f"menu.rules.{s}"))) for s in ("off", "on"))
            return replace(field, choices=switch, value="on" if now else "off")
        if isinstance(rule.default, int):
            return replace(field, bounds=(rule.low, rule.high))
        choices = tuple(Choice(c, shown(Line(f"{spec.id}.choice.{c}"))) for c in rule.choices)
        return replace(field, choices=choices, typed=not choices)
