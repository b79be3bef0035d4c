"""The Bitter Ex is given a target, and also wins by living to see that player sentenced."""

from collections.abc import Iterable, Sequence

from narrator.core.chance import Chance
from narrator.core.lines import Line, verbatim
from narrator.core.questions import OneOf, Secret
from narrator.core.seats import Seat
from narrator.games.hidden_roles.role import Order, Role
from narrator.games.hidden_roles.secret_state import SENTENCED, Deaths, SecretState
from narrator.games.hidden_roles.state import NightFacts
from narrator.games.hidden_roles.steps import (
    Learn,
    NightStep,
    Turn,
)

TARGET_DRAW = "bitter-ex"  # a label in `Chance`: the target's seat, less one
_AVENGED = "avenged"


class BitterEx(Role):
    id = "bitter-ex"
    number = 21
    order = Order.OPENING
    wins_unseen = True

    def draw(self, state: SecretState, chance: Chance) -> None:
        if state.day == 1:
            self._target(state, chance)

    def call(self, night: NightFacts) -> Sequence[NightStep]:
        if night.night > 1:
            return ()
        line = Line("ded.night.bitter-ex.learn")
        return (Learn(line, self._secret, topic=self.id, then=self._assign),)

    def aftermath(self, state: SecretState, deaths: Deaths) -> Iterable[Line]:
        for target in state.marks.get(self.id, ()):
            if deaths.get(target) == SENTENCED:
                # An Ex who only followed the target out was alive for the sentence.
                followed = [s for s in deaths if s != target and state.cards[s].id == self.id]
                if exes := (*state.holders(self.id), *followed):
                    state.marks[_AVENGED] = exes
                    state.record("bitter-ex.avenged", highlight=True, who=state.names(exes))
        return ()

    def also_winning(self, state: SecretState) -> Iterable[Seat]:
        return state.marks.get(_AVENGED, ())

    def _target(self, state: SecretState, chance: Chance) -> Seat:
        """Drawn from all seats, so that a scenario can fix it, and again in case it is the Ex."""
        others = [seat for seat in state.living if state.cards[seat].id != self.id]
        label = f"{TARGET_DRAW}-{state.redeals}" if state.redeals else TARGET_DRAW
        drawn, again = chance.pick(label, state.seats), chance.pick(f"{label}/2", others)
        return drawn if drawn in others else again

    def _secret(self, turn: Turn) -> Secret:
        target = self._target(turn.state, turn.chance)
        return OneOf(target - 1, tuple(map(verbatim, turn.state.players)), "seat")

    def _assign(self, turn: Turn) -> None:
        state, target = turn.state, self._target(turn.state, turn.chance)
        if turn.able(self.id):
            state.marks[self.id] = (target,)
            state.record("bitter-ex.target", who=state.player(target))
            for seat in turn.wakers:
                state.remind(seat, self.id, Line("ded.hand.target", who=state.player(target)))
