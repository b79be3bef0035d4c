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

    def call(self, night_facts: NightFacts) -> Sequence[NightStep]:
        return (
            choose(self.id, self._investigate),
            Learn(Line("ded.night.reaper-hunter.learn"), self._finding, then=self._remember),
        )

    def _investigate(self, turn: Turn, suspect: Seat) -> bool:
        state, card = turn.state, turn.state.cards[suspect]
        guilty = card.side is Side.REAPERS
        state.round.hunch = guilty or card.looks_guilty
        finding = "found" if guilty else "fooled" if card.looks_guilty else "cleared"
        state.record(f"hunter.{finding}", highlight=state.round.hunch, who=state.player(suspect))
        return True

    def _finding(self, turn: Turn) -> Secret:
        state, suspect = turn.state, self._suspect(turn)
        guilty = bool(state.round.hunch)  # a pick that did not count hears no
        return YesOrNo(guilty, "ded.secret.reaper", state.player(suspect) if suspect else None)

    def _suspect(self, turn: Turn) -> Seat:
        return turn.state.round.answers[f"ded.night.{self.id}.choose"]

    def _remember(self, turn: Turn) -> None:
        state = turn.state
        if suspect := self._suspect(turn):
            finding = "reaper" if state.round.hunch else "no-reaper"
            memo = Line(f"ded.hand.{finding}", who=state.player(suspect))
            for seat in turn.wakers:
                state.remind(seat, f"finding-{suspect}", memo)
