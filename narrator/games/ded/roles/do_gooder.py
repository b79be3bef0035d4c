"""Once a game the Do Gooder may kill. Unless that was a Reaper, the Do Gooder dies too."""

from collections.abc import Sequence

from narrator.core.seats import Seat
from narrator.games.ded.roles.role import Role
from narrator.games.ded.secret_state import Cause, Deaths, SecretState
from narrator.games.ded.state import NightFacts, Side
from narrator.games.ded.steps import NightStep, Turn, choose


class DoGooder(Role):
    id = "do-gooder"
    number = 26
    causes_deaths = True

    def call(self, night_facts: NightFacts) -> Sequence[NightStep]:
        offered = night_facts.do_gooder_nightly or night_facts.night == 1
        return (choose(self.id, self._aim, kills=True),) if offered else ()

    def strikes(self, state: SecretState) -> Deaths:
        target = state.round.picks.get(self.id)
        if target is None:
            return {}
        if state.cards[target].side is Side.REAPERS:
            return {target: Cause.SMITTEN}
        return dict.fromkeys(state.holders(self.id), Cause.REMORSE) | {target: Cause.SMITTEN}

    def _aim(self, turn: Turn, target: Seat) -> bool:
        turn.spend()
        turn.state.round.picks[self.id] = target
        return True
