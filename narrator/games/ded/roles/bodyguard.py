"""The Bodyguard protects another player, who dies too if the Reapers kill the Bodyguard."""

from collections.abc import Sequence

from narrator.core.seats import Seat
from narrator.games.ded.roles.role import Role
from narrator.games.ded.secret_state import Cause, Deaths, SecretState
from narrator.games.ded.state import NightFacts, card_name
from narrator.games.ded.steps import NightStep, Turn, choose


class Bodyguard(Role):
    id = "bodyguard"
    number = 22
    causes_deaths = True

    def call(self, night_facts: NightFacts) -> Sequence[NightStep]:
        return (choose(self.id, self._guard),)

    def saves(self, state: SecretState, victim: Seat) -> bool:
        return state.round.picks.get(self.id) == victim

    def drags(self, state: SecretState, seat: Seat, cause: Cause) -> Deaths:
        ward = state.round.picks.get(self.id)
        if ward and cause is Cause.KILLED and state.cards[seat].id == self.id:
            return {ward: Cause.UNGUARDED}
        return {}

    def _guard(self, turn: Turn, ward: Seat) -> bool:
        if ward in turn.wakers:
            return False
        turn.state.round.picks[self.id] = ward
        turn.state.record("protected", by=card_name(self.id), who=turn.state.player(ward))
        return True
