"""The Cherub looks for an Archangel, takes over their power, and leaves them a Jo Schmo.

The call sounds the same before and after: it is a search until it succeeds, then a protection.
"""

from collections.abc import Sequence

from narrator.core.lines import Line
from narrator.core.seats import Seat
from narrator.games.ded.roles.archangel import Archangel, has_wings, note_wings, protect, wings
from narrator.games.hidden_roles.role import Order, Role
from narrator.games.hidden_roles.state import NightFacts
from narrator.games.hidden_roles.steps import Learn, NightStep, Turn, choose


class Cherub(Role):
    id = "cherub"
    number = 23
    order = Order.PROTECT

    def call(self, night: NightFacts) -> Sequence[NightStep]:
        return (
            choose(self.game, self.id, self._seek_or_protect),
            Learn(Line("ded.night.cherub.learn"), wings, then=note_wings),
        )

    def _seek_or_protect(self, turn: Turn, seat: Seat) -> bool:
        state = turn.state
        if any(has_wings(state, waker) for waker in turn.wakers):
            return protect(turn, seat, self.id)
        if has_wings(state, seat):
            state.cards[seat].power = state.ruleset.plain
            for waker in turn.wakers:
                state.cards[waker].power = Archangel.id
            state.record("cherub.found", highlight=True, who=state.player(seat))
        else:
            state.record("cherub.missed", who=state.player(seat))
        return True
