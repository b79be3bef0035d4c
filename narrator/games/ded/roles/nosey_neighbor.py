"""The Nosey Neighbor may peek. The Reapers may accuse one player of that each night.

If they are right, that player is killed besides their victim, and protection is no help.
If they are wrong, they get no victim.
"""

from collections.abc import Sequence

from narrator.core.lines import Line
from narrator.core.seats import NOBODY, Seat
from narrator.games.ded.roles.role import Role
from narrator.games.ded.secret_state import SecretState
from narrator.games.ded.state import NightFacts
from narrator.games.ded.steps import NightStep, Remark, Turn, choose

_GUESS = "nosey-guess"


class NoseyNeighbor(Role):
    id = "nosey-neighbor"
    number = 14
    causes_deaths = True

    def interlude(self, night_facts: NightFacts) -> Sequence[NightStep]:
        return (Remark(Line("ded.night.nosey-neighbor.peek")),) if night_facts.night == 1 else ()


def accusation(night_facts: NightFacts) -> Sequence[NightStep]:
    """The first question of the Reapers' call."""
    return (
        (choose(_GUESS, _accuse, kills=True),)
        if NoseyNeighbor.id in night_facts.living_cards
        else ()
    )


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
