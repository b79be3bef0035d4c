"""The Hunters pick a player each night, and learn whether that is a Reaper."""

from collections.abc import Sequence

from narrator.core.lines import Line
from narrator.core.questions import Secret, YesOrNo
from narrator.core.seats import Seat
from narrator.games.ded.roles.role import Role
from narrator.games.ded.state import NightFacts, Side
from narrator.games.ded.steps import Learn, NightStep, Turn, choose


class ReaperHunter(Role):
    id = "reaper-hunter"
    number = 12

    def call(self, known: NightFacts) -> Sequence[NightStep]:
        return (
            choose(self.id, self._investigate),
            Learn(Line("ded.night.reaper-hunter.learn"), self._finding, then=self._remember),
        )

    def _investigate(self, turn: Turn, suspect: Seat) -> bool:
        town, card = turn.town, turn.town.cards[suspect]
        guilty = card.side is Side.REAPERS
        town.round.hunch = guilty or card.looks_guilty
        finding = "found" if guilty else "fooled" if card.looks_guilty else "cleared"
        town.record(f"hunter.{finding}", highlight=town.round.hunch, who=town.player(suspect))
        return True

    def _finding(self, turn: Turn) -> Secret:
        return YesOrNo(bool(turn.town.round.hunch))  # a pick that did not count hears no

    def _remember(self, turn: Turn) -> None:
        town = turn.town
        if suspect := town.round.answers[f"ded.night.{self.id}.choose"]:
            finding = "reaper" if town.round.hunch else "no-reaper"
            memo = Line(f"ded.hand.{finding}", who=town.player(suspect))
            for seat in turn.wakers:
                town.remind(seat, f"finding-{suspect}", memo)
