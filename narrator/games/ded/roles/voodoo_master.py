"""Once a game the Voodoo Master swaps two other players' cards. Neither acts that night.

Whatever is kept on the `Card` changes hands with it. The state's marks stay with the person.
"""

from collections.abc import Sequence

from narrator.core.lines import Line
from narrator.core.seats import Seat
from narrator.games.hidden_roles.dealing import which_card
from narrator.games.hidden_roles.role import Order, Role
from narrator.games.hidden_roles.secret_state import (
    SecretState,
)
from narrator.games.hidden_roles.state import (
    NightFacts,
)
from narrator.games.hidden_roles.steps import (
    MoveCards,
    NightStep,
    Remark,
    TellEach,
    Together,
    Turn,
    choose_two,
)


class VoodooMaster(Role):
    id = "voodoo-master"
    number = 38
    order = Order.SWAP
    uses = 1

    def call(self, night: NightFacts) -> Sequence[NightStep]:
        by_hand = () if night.dealt else (MoveCards(Line("ded.night.voodoo-master.move")),)
        return (*choose_two(self.game, self.id, self._swap), *by_hand)

    def interlude(self, night: NightFacts) -> Sequence[NightStep]:
        warning = Remark(Line("ded.night.voodoo-master.warning"))
        if night.dealt:
            line = Line("ded.night.voodoo-master.roll-call")
            return (warning, TellEach(line, which_card, then=self._look))
        return (
            warning,
            Together(Line("ded.night.voodoo-master.check"), then=self._look),
            Remark(Line("ded.night.back-to-sleep"), 3),
        )

    def look_back(self, state: SecretState) -> None:
        if state.round.swapped:
            what = "swap" if state.changed_tonight else "same"
            state.record(f"{self.id}.{what}", highlight=True, who=state.names(state.round.swapped))
            state.round.history.insert(0, state.round.history.pop())  # it came first

    def _swap(self, turn: Turn, one: Seat, other: Seat) -> bool:
        state, cards = turn.state, turn.state.cards
        if one in turn.wakers or other in turn.wakers:
            return False
        state.round.swapped = (one, other)
        if cards[one].id != cards[other].id:
            state.exchange(one, other)
        return True

    def _look(self, turn: Turn) -> None:
        if not turn.state.claiming:
            turn.state.look_at_cards()
