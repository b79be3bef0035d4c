"""The Protégé is a Neighbor, to the Hunters too, until the first Reaper is out. Then a Reaper."""

from collections.abc import Iterable, Sequence

from narrator.core.lines import Line
from narrator.games.ded.roles.role import Role
from narrator.games.ded.square import (
    REAPER,
    Known,
    Side,
)
from narrator.games.ded.steps import (
    Aside,
    Step,
)
from narrator.games.ded.town import Deaths, Town


class Protege(Role):
    id = "protege"
    number = 32
    wins_unseen = True

    @property
    def epitaph(self) -> str:
        return self.id  # the card does not say which side its holder was on

    def interlude(self, known: Known) -> Sequence[Step]:
        return (Aside(Line("ded.night.protege.wait")),) if known.night == 1 else ()

    def aftermath(self, town: Town, deaths: Deaths) -> Iterable[Line]:
        waiting = [s for s in town.holders(self.id) if town.cards[s].side is not Side.REAPERS]
        if not (waiting and town.reaper_fell):
            return ()
        for seat in waiting:
            town.cards[seat].side, town.cards[seat].power = Side.REAPERS, REAPER
        town.record("protege", highlight=True, who=town.names(waiting))
        # No secret: the table has seen a Reaper's card, and has not seen the Protégé's.
        return (Line("ded.out.protege"),)
