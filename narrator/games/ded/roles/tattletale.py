"""If the Reapers kill the Tattletale, that night's pick shows their card, and stays in."""

from collections.abc import Iterable, Sequence

from narrator.core.lines import Line
from narrator.core.seats import Seat
from narrator.games.ded.roles.role import Role
from narrator.games.ded.secret_state import Cause, Deaths, SecretState
from narrator.games.ded.state import (
    NightFacts,
    card_name,
)
from narrator.games.ded.steps import (
    NightStep,
    Turn,
    choose,
)


class Tattletale(Role):
    id = "tattletale"
    number = 36
    reminds_host = True

    def call(self, night_facts: NightFacts) -> Sequence[NightStep]:
        return (choose(self.id, self._watch),)

    def aftermath(self, state: SecretState, deaths: Deaths) -> Iterable[Line]:
        watched = state.round.picks.get(self.id)
        killed = [state.cards[seat].id for seat, cause in deaths.items() if cause is Cause.KILLED]
        if watched is None or watched in state.out or self.id not in killed:
            return ()
        card = state.cards[watched].id
        state.show(watched, card)
        return (Line("ded.out.tattletale", who=state.player(watched), card=card_name(card)),)

    def _watch(self, turn: Turn, seat: Seat) -> bool:
        turn.state.round.picks[self.id] = seat
        turn.state.record("tattletale", who=turn.state.player(seat))
        return True
