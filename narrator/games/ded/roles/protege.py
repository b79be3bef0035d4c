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

    def interlude(self, night_facts: NightFacts) -> Sequence[NightStep]:
        return (Remark(Line("ded.night.protege.wait")),) if night_facts.night == 1 else ()

    def aftermath(self, state: SecretState, deaths: Deaths) -> Iterable[Line]:
        waiting = [s for s in state.holders(self.id) if state.cards[s].side is not Side.REAPERS]
        if not (waiting and state.reaper_fell):
            return ()
        for seat in waiting:
            state.cards[seat].side, state.cards[seat].power = Side.REAPERS, REAPER
        state.record("protege", highlight=True, who=state.names(waiting))
        # No secret: the table has seen a Reaper's card, and has not seen the Protégé's.
        return (Line("ded.out.protege"),)
