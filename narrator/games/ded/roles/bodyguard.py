"""The Bodyguard protects another player, who dies too if the Reapers kill the Bodyguard."""

from collections.abc import Sequence

from narrator.core.seats import Seat
from narrator.games.hidden_roles.role import Order, Role
from narrator.games.hidden_roles.secret_state import KILLED, Cause, Deaths, SecretState
from narrator.games.hidden_roles.state import NightFacts
from narrator.games.hidden_roles.steps import NightStep, Turn, choose


class Bodyguard(Role):
    id = "bodyguard"
    number = 22
    order = Order.PROTECT
    causes_deaths = True

    def call(self, night: NightFacts) -> Sequence[NightStep]:
        return (choose(self.game, self.id, self._guard),)

    def saves(self, state: SecretState, victim: Seat) -> bool:
        return state.round.picks.get(self.id) == victim

    def drags(self, state: SecretState, seat: Seat, cause: Cause) -> Deaths:
        ward = state.round.picks.get(self.id)
        if ward and cause == KILLED and state.cards[seat].id == self.id:
            return {ward: Cause("unguarded")}
        return {}

    def _guard(self, turn: Turn, ward: Seat) -> bool:
        if ward in turn.wakers:
            return False
        turn.state.round.picks[self.id] = ward
        turn.state.record("protected", by=self.name, who=turn.state.player(ward))
        return True
