"""The Nosey Neighbor may peek. The Reapers may accuse one player of that each night.

If they are right, that player is killed besides their victim, and protection is no help.
If they are wrong, they get no victim.
"""

from collections.abc import Iterable, Sequence

from narrator.core.lines import Line
from narrator.core.seats import NOBODY, Seat
from narrator.games.hidden_roles.role import Order, Role
from narrator.games.hidden_roles.secret_state import SecretState
from narrator.games.hidden_roles.state import NightFacts
from narrator.games.hidden_roles.steps import NightStep, Remark, Turn, choose

_GUESS = "nosey-guess"


class NoseyNeighbor(Role):
    id = "nosey-neighbor"
    number = 14
    order = Order.BEFORE_KILLERS
    causes_deaths = True

    def interlude(self, night: NightFacts) -> Sequence[NightStep]:
        return (Remark(Line("ded.night.nosey-neighbor.peek")),) if night.night == 1 else ()

    def attacked(self, state: SecretState) -> Iterable[Seat]:
        return caught(state)


def accusation(night: NightFacts) -> Sequence[NightStep]:
    """The first question of the Reapers' call."""
    asked = NoseyNeighbor.id in night.cards_in_play and night.has_kills
    return (choose(night.ruleset.id, _GUESS, _accuse, kills=True),) if asked else ()


def caught(state: SecretState) -> set[Seat]:
    return {state.round.picks.get(_GUESS, NOBODY)} & set(state.holders(NoseyNeighbor.id))


def wrongly_accused(state: SecretState) -> bool:
    return _GUESS in state.round.picks and not caught(state)


def _accuse(turn: Turn, seat: Seat) -> bool:
    state = turn.state
    state.round.picks[_GUESS] = seat
    verdict = "caught" if caught(state) else "wrong"
    state.record(f"nosey.{verdict}", highlight=True, who=state.player(seat))
    return True
