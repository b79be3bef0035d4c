"""If the Reapers kill the Tattletale, that night's pick shows their card, and stays in."""

from collections.abc import Iterable, Sequence

from narrator.core.lines import Line
from narrator.core.seats import Seat
from narrator.games.hidden_roles.role import Order, Role
from narrator.games.hidden_roles.secret_state import KILLED, Deaths, SecretState
from narrator.games.hidden_roles.state import NightFacts
from narrator.games.hidden_roles.steps import (
    NightStep,
    Turn,
    choose,
)


class Tattletale(Role):
    id = "tattletale"
    number = 36
    order = Order.LATE
    showing = "out.tattletale"
    reminds_host = True

    def call(self, night: NightFacts) -> Sequence[NightStep]:
        return (choose(self.game, self.id, self._watch),)

    def aftermath(self, state: SecretState, deaths: Deaths) -> Iterable[Line]:
        watched = state.round.picks.get(self.id)
        killed = [state.cards[seat].id for seat, cause in deaths.items() if cause == KILLED]
        if watched is None or watched in state.out or self.id not in killed:
            return ()
        card = state.shown[watched] = state.cards[watched].id
        return (self.line(self.showing, who=state.player(watched), card=state.role(card).name),)

    def _watch(self, turn: Turn, seat: Seat) -> bool:
        turn.state.round.picks[self.id] = seat
        turn.state.record("tattletale", who=turn.state.player(seat))
        return True
