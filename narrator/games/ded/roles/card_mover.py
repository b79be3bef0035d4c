"""What Granny and the Pickpocket share: once a game, another player's action card moves."""

from collections.abc import Sequence

from narrator.core.lines import Line
from narrator.core.questions import Secret, YesOrNo
from narrator.core.seats import Seat
from narrator.games.hidden_roles.role import Order, Role
from narrator.games.hidden_roles.state import NightFacts
from narrator.games.hidden_roles.steps import Learn, MoveCards, NightStep, Turn, choose


class CardMover(Role):
    order = Order.LATE
    uses = 1
    needs_action_cards = True
    moves_action_cards = True
    changes_action_cards = True

    def call(self, night: NightFacts) -> Sequence[NightStep]:
        steps = [choose(self.game, self.id, self._use)]
        if any(
            role.order in (Order.SWAP, Order.BLOCK) for role in night.ruleset.roles_in(night.deck)
        ):
            # After a block or a swap, its holder cannot know whether the choice counted.
            steps.append(Learn(Line("ded.night.may-move"), self._counted))
        return [*steps, MoveCards(Line(f"ded.night.{self.id}.move"))]

    def _use(self, turn: Turn, seat: Seat) -> bool:
        if seat in turn.wakers:
            return False
        turn.state.round.picks[self.id] = seat
        turn.state.record(self.id, highlight=True, who=turn.state.player(seat))
        return True

    def _counted(self, turn: Turn) -> Secret:
        return YesOrNo(self.id in turn.state.round.picks, "ded.secret.counts")
