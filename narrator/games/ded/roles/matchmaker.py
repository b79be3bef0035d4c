"""On the first night the Matchmaker links two players. When one goes out, so does the other."""

from collections.abc import Sequence

from narrator.core.lines import Line
from narrator.core.questions import Secret, YesOrNo
from narrator.core.seats import Seat
from narrator.games.ded.roles.role import Role
from narrator.games.ded.roles.voodoo_master import VoodooMaster
from narrator.games.ded.secret_state import Cause, Deaths, SecretState
from narrator.games.ded.state import NightFacts
from narrator.games.ded.steps import NightStep, Remark, TellEach, Turn, choose_two

_LINK = "link"


class Matchmaker(Role):
    id = "matchmaker"
    number = 30
    causes_deaths = True

    def call(self, night_facts: NightFacts) -> Sequence[NightStep]:
        if night_facts.night > 1:
            return ()
        swaps = "-unless-changed" if VoodooMaster.id in night_facts.living_cards else ""
        touch = Line(f"ded.night.matchmaker.tap{swaps}")
        telling = TellEach(Line("ded.night.matchmaker.roll-call"), self._is_linked, touch)
        return (*choose_two(self.id, self._link), telling)

    def interlude(self, night_facts: NightFacts) -> Sequence[NightStep]:
        if night_facts.night > 1:
            return ()
        return (
            Remark(Line("ded.night.matchmaker.meet"), 3, then=self._introduce),
            Remark(Line("ded.night.matchmaker.part")),
        )

    def drags(self, state: SecretState, seat: Seat, cause: Cause) -> Deaths:
        pair = state.marks.get(_LINK, ())
        return dict.fromkeys(pair, Cause.HEARTBREAK) if seat in pair else {}

    def _link(self, turn: Turn, one: Seat, other: Seat) -> bool:
        turn.state.marks[_LINK] = (one, other)
        turn.state.record("matchmaker", highlight=True, who=turn.state.names((one, other)))
        return True

    def _is_linked(self, state: SecretState, seat: Seat) -> Secret:
        return YesOrNo(seat in state.marks.get(_LINK, ()), "ded.secret.linked")

    def _introduce(self, turn: Turn) -> None:
        state = turn.state
        pair = state.marks.get(_LINK, ())
        for seat, partner in zip(pair, reversed(pair), strict=True):
            state.remind(seat, _LINK, Line("ded.hand.linked", who=state.player(partner)))
