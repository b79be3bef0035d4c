"""On the first night the Punk picks a player, whose action card fails while the Punk lives."""

from collections.abc import Sequence

from narrator.core.seats import Seat
from narrator.games.hidden_roles.role import Order, Role
from narrator.games.hidden_roles.secret_state import SecretState
from narrator.games.hidden_roles.state import NightFacts
from narrator.games.hidden_roles.steps import NightStep, Turn, choose


class Punk(Role):
    id = "punk"
    number = 33
    order = Order.OPENING
    needs_action_cards = True

    def call(self, night: NightFacts) -> Sequence[NightStep]:
        return (choose(self.game, self.id, self._lock),) if night.night == 1 else ()

    def locks(self, state: SecretState, seat: Seat) -> bool:
        return seat in state.marks.get(self.id, ()) and bool(state.holders(self.id))

    def _lock(self, turn: Turn, seat: Seat) -> bool:
        turn.state.marks[self.id] = (seat,)
        turn.state.record("punk", who=turn.state.player(seat))
        return True
