"""What a scenario of ded. has besides those of every hidden-role game."""

from collections.abc import Mapping
from typing import Any

from narrator.core.commands import Command
from narrator.core.game import Game
from narrator.games.ded.roles.bitter_ex import TARGET_DRAW, BitterEx
from narrator.games.hidden_roles.machine import HiddenRoles
from narrator.games.hidden_roles.script import HiddenRolesScript
from narrator.games.scenario_fields import ScenarioField


class DedScript(HiddenRolesScript):
    @property
    def outcomes(self) -> Mapping[str, int]:
        return {TARGET_DRAW: target.seat() - 1} if (target := self._target) else {}

    def answer(self, game: Game) -> Command | None:
        assert isinstance(game, HiddenRoles)
        target = self._target
        if target and (target.seat(), BitterEx.id) in game.data.claims:  # which follow any swap
            raise target.error("the Bitter Ex's target must be another player.")
        return super().answer(game)

    def report(self, game: Game) -> dict[str, Any]:
        report = super().report(game)
        for played in report["rounds"]:
            played["hunter"] = played["found"].get("reaper-hunter")
        return report

    @property
    def _target(self) -> ScenarioField | None:
        return self.plans[0].night.get(BitterEx.id) if self.plans else None
