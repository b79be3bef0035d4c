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

    def interlude(self, known: NightFacts) -> Sequence[NightStep]:
        return (Remark(Line("ded.night.nosey-neighbor.peek")),) if known.night == 1 else ()


def accusation(known: NightFacts) -> Sequence[NightStep]:
    """The first question of the Reapers' call."""
    return (choose(_GUESS, _accuse),) if NoseyNeighbor.id in known.living_cards else ()


def caught(town: SecretState) -> set[Seat]:
    return {town.round.picks.get(_GUESS, NOBODY)} & set(town.holders(NoseyNeighbor.id))


def wrongly_accused(town: SecretState) -> bool:
    return _GUESS in town.round.picks and not caught(town)


def _accuse(turn: Turn, seat: Seat) -> bool:
    town = turn.town
    town.round.picks[_GUESS] = seat
    verdict = "caught" if caught(town) else "wrong"
    town.record(f"nosey.{verdict}", highlight=True, who=town.player(seat))
    return True
