"""The Protégé is a Neighbor, to the Hunters too, until the first Reaper is out. Then a Reaper."""

from collections.abc import Iterable, Sequence

from narrator.core.lines import Line
from narrator.games.ded.roles.role import Role
from narrator.games.ded.secret_state import Deaths, SecretState
from narrator.games.ded.state import (
    REAPER,
    NightFacts,
    Side,
)
from narrator.games.ded.steps import (
    NightStep,
    Remark,
)


class Protege(Role):
    id = "protege"
    number = 32
    wins_unseen = True

    @property
    def epitaph(self) -> str:
        return self.id  # the card does not say which side its holder was on

    def interlude(self, known: NightFacts) -> Sequence[NightStep]:
        return (Remark(Line("ded.night.protege.wait")),) if known.night == 1 else ()

    def aftermath(self, town: SecretState, deaths: Deaths) -> Iterable[Line]:
        waiting = [s for s in town.holders(self.id) if town.cards[s].side is not Side.REAPERS]
        if not (waiting and town.reaper_fell):
            return ()
        for seat in waiting:
            town.cards[seat].side, town.cards[seat].power = Side.REAPERS, REAPER
        town.record("protege", highlight=True, who=town.names(waiting))
        # No secret: the table has seen a Reaper's card, and has not seen the Protégé's.
        return (Line("ded.out.protege"),)
