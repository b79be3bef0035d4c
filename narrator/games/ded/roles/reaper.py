"""The Reapers pick one victim a night: any living player."""

from collections.abc import Sequence

from narrator.core.lines import Line
from narrator.core.seats import Seat
from narrator.games.ded.roles import nosey_neighbor
from narrator.games.ded.roles.protege import Protege
from narrator.games.ded.roles.role import Role
from narrator.games.ded.secret_state import SecretState
from narrator.games.ded.state import REAPER, NightFacts, Side, card_noun
from narrator.games.ded.steps import NightStep, Turn, choose


class Reaper(Role):
    id = REAPER
    number = 11
    side = Side.REAPERS

    def is_in_play(self, night_facts: NightFacts) -> bool:
        return True

    def title(self, night_facts: NightFacts) -> Line:
        return card_noun(self.id, 2)  # always plural: the Rebel and the Protégé answer to it too

    def opening(self, night_facts: NightFacts) -> Line:
        if night_facts.reaper_fell and Protege.id in night_facts.living_cards:
            return Line("ded.night.protege.wake")
        return super().opening(night_facts)

    def wakers(self, state: SecretState) -> tuple[Seat, ...]:
        return state.on_side(Side.REAPERS)

    def call(self, night_facts: NightFacts) -> Sequence[NightStep]:
        return (*nosey_neighbor.accusation(night_facts), choose(self.id, self._reap, kills=True))

    def _reap(self, turn: Turn, victim: Seat) -> bool:
        if not nosey_neighbor.wrongly_accused(turn.state):
            turn.state.round.picks[self.id] = victim
        return True  # they find out about a wrong accusation at dawn, with everybody else
