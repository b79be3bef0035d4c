"""The Protégé is a Neighbor, to the Hunters too, until the first Reaper is out. Then a Reaper."""

from collections.abc import Iterable, Sequence

from narrator.core.lines import Line
from narrator.core.roles import Side
from narrator.games.hidden_roles.role import Order, Role
from narrator.games.hidden_roles.secret_state import Deaths, SecretState
from narrator.games.hidden_roles.state import KnownState, NightFacts
from narrator.games.hidden_roles.steps import NightStep, Remark

_PROMOTED = Line("ded.out.protege")  # public by its rule, even where no card is shown


class Protege(Role):
    id = "protege"
    number = 32
    order = Order.BEFORE_KILLERS
    wins_unseen = True

    @property
    def epitaph(self) -> str:
        return self.id  # the card does not say which side its holder was on

    def interlude(self, night: NightFacts) -> Sequence[NightStep]:
        return (Remark(Line("ded.night.protege.wait")),) if night.night == 1 else ()

    def aftermath(self, state: SecretState, deaths: Deaths) -> Iterable[Line]:
        waiting = [s for s in state.holders(self.id) if state.cards[s].side is not Side.EVIL]
        if state.shooter or not (waiting and state.killer_fell):  # a shot comes first
            return ()
        for card in (state.cards[seat] for seat in waiting):
            card.side, card.power, card.looks_evil = Side.EVIL, state.ruleset.killer, True
        state.turned.add(self.id)
        state.record("protege", highlight=True, who=state.names(waiting))
        return (_PROMOTED,)

    def after_report(self, state: KnownState) -> Iterable[Line]:
        if self.id in state.turned or not state.killer_fell:
            return ()
        state.turned.add(self.id)
        return (_PROMOTED,)
