"""The Rebel Reaper kills with the Reapers, but wins only as the last of them, and then alone."""

from collections.abc import Sequence

from narrator.core.lines import Line
from narrator.core.seats import Seat
from narrator.games.ded.roles.role import Role
from narrator.games.ded.secret_state import SecretState
from narrator.games.ded.state import REBEL, Ending, NightFacts, Side
from narrator.games.ded.steps import NightStep, Remark


class RebelReaper(Role):
    id = REBEL
    number = 34
    wins_unseen = True
    side = Side.REAPERS

    def interlude(self, night_facts: NightFacts) -> Sequence[NightStep]:
        return (Remark(Line("ded.night.rebel-reaper.join")),) if night_facts.night == 1 else ()

    def twist(self, state: SecretState, ending: Ending) -> Ending:
        left = [state.cards[seat].id for seat in state.on_side(Side.REAPERS)]
        return Ending.REBEL if ending is Ending.REAPERS and left == [self.id] else ending

    def wins(self, state: SecretState, seat: Seat, ending: Ending) -> bool:
        return ending is Ending.REBEL and seat not in state.out
