"""Once a game the Do Gooder may kill. Unless that was a Reaper, the Do Gooder dies too."""

from collections.abc import Sequence

from narrator.core.roles import Side
from narrator.core.seats import Seat
from narrator.games.hidden_roles.role import Order, Role
from narrator.games.hidden_roles.secret_state import Cause, Deaths, SecretState
from narrator.games.hidden_roles.state import NightFacts
from narrator.games.hidden_roles.steps import NightStep, Turn, choose

_SMITTEN, _REMORSE = Cause("smitten"), Cause("remorse")


class DoGooder(Role):
    id = "do-gooder"
    number = 26
    order = Order.KILL
    uses = 1
    causes_deaths = True

    def call(self, night: NightFacts) -> Sequence[NightStep]:
        nightly = "do-gooder-nightly" in night.switches
        offered = night.has_kills and (nightly or night.night == night.first_with_kills)
        return (choose(self.game, self.id, self._aim, kills=True),) if offered else ()

    def strikes(self, state: SecretState) -> Deaths:
        target = state.round.picks.get(self.id)
        if target is None:
            return {}
        if state.cards[target].side is Side.EVIL:
            return {target: _SMITTEN}
        return dict.fromkeys(state.holders(self.id), _REMORSE) | {target: _SMITTEN}

    def _aim(self, turn: Turn, target: Seat) -> bool:
        turn.state.round.picks[self.id] = target
        return True
