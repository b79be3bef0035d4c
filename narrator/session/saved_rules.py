"""The house rules that are remembered from one evening to the next."""

from collections.abc import Mapping
from contextlib import suppress

from narrator.core.commands import Value
from narrator.core.errors import UserError
from narrator.core.game import GameSpec
from narrator.core.house_rules import HouseRule, RuleValue
from narrator.games.menu.rules import check_playable
from narrator.storage.settings import SettingsStore


class RuleStore:
    """Each game's house rules that are not at their defaults, kept in the settings."""

    def __init__(self, settings: SettingsStore) -> None:
        self._settings = settings

    def of(self, spec: GameSpec) -> dict[str, RuleValue]:
        """Only the valid: they may come from another version, or have been edited by hand."""
        saved, valid = self._settings.current.rules.get(spec.id, {}), {}
        for rule in spec.house_rules:
            with suppress(KeyError, UserError):
                valid[rule.name] = rule.read(saved[rule.name])
        return valid

    def keep(self, spec: GameSpec, rules: Mapping[str, RuleValue]) -> None:
        self._settings.update(rules={**self._settings.current.rules, spec.id: rules})

    def set(self, spec: GameSpec, rule: HouseRule, given: Value) -> None:
        """Empty text is the usual value. Raises `UserError`, and then changes nothing."""
        value = rule.default if given == "" else rule.read(given)
        check_playable(spec, rule.name, value, self._settings.current.memory.get(spec.id, {}))
        others = {name: old for name, old in self.of(spec).items() if name != rule.name}
        self.keep(spec, others if value == rule.default else {**others, rule.name: value})
