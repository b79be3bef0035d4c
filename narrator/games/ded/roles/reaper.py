"""What other roles add to the Reapers' call."""

from collections.abc import Sequence

from narrator.core.lines import Line
from narrator.core.seats import Seat
from narrator.games.ded.roles import nosey_neighbor, rebel_reaper
from narrator.games.ded.roles.protege import Protege
from narrator.games.hidden_roles.killers import Killers
from narrator.games.hidden_roles.state import NightFacts
from narrator.games.hidden_roles.steps import NightStep, Turn


class Reapers(Killers):
    def opening(self, night: NightFacts) -> Line:
        if Protege.id in night.turned and Protege.id in night.cards_in_play:
            return Line("ded.night.protege.wake")
        return super().opening(night)

    def call(self, night: NightFacts) -> Sequence[NightStep]:
        return (*nosey_neighbor.accusation(night), *super().call(night))

    def one_by_one(self, night: NightFacts) -> Sequence[tuple[Line, NightStep]]:
        return rebel_reaper.search(night)

    def _attack(self, turn: Turn, victim: Seat) -> bool:
        """They find out about a wrong accusation at dawn, with everybody else."""
        return nosey_neighbor.wrongly_accused(turn.state) or super()._attack(turn, victim)
