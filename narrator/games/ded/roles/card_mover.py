"""What Granny and the Pickpocket share: once a game, another player's action card moves."""

from collections.abc import Sequence

from narrator.core.lines import Line
from narrator.core.questions import Secret, YesOrNo
from narrator.core.seats import Seat
from narrator.games.ded.roles.role import Role
from narrator.games.ded.roles.voodoo_master import VoodooMaster
from narrator.games.ded.state import NightFacts
from narrator.games.ded.steps import Learn, MoveCards, NightStep, Turn, choose


class CardMover(Role):
    moves_action_cards = True
    changes_action_cards = True

    def call(self, night_facts: NightFacts) -> Sequence[NightStep]:
        steps = [choose(self.id, self._use)]
        if VoodooMaster.id in night_facts.deck:
            # Whoever was handed this card in a swap cannot know whether its power is spent.
            steps.append(Learn(Line("ded.night.may-move"), self._counted))
        return [*steps, MoveCards(Line(f"ded.night.{self.id}.move"))]

    def _use(self, turn: Turn, seat: Seat) -> bool:
        if seat in turn.wakers:
            return False
        turn.spend()
        turn.state.round.picks[self.id] = seat
        turn.state.record(self.id, highlight=True, who=turn.state.player(seat))
        return True

    def _counted(self, turn: Turn) -> Secret:
        return YesOrNo(self.id in turn.state.round.picks, "ded.secret.counts")
