"""On the first night a matchmaker links two players. When one goes out, so does the other."""

from collections.abc import Sequence

from narrator.core.questions import Secret, YesOrNo
from narrator.core.seats import Seat
from narrator.games.hidden_roles.role import Order, Role
from narrator.games.hidden_roles.secret_state import Cause, Deaths, SecretState
from narrator.games.hidden_roles.state import NightFacts
from narrator.games.hidden_roles.steps import NightStep, Remark, TellEach, Turn, choose_two

_LINK = "link"
_HEARTBREAK = Cause("heartbreak")


class Matchmaker(Role):
    order = Order.OPENING
    causes_deaths = True

    def __init__(self, game: str, role_id: str, number: int) -> None:
        super().__init__(game)
        self.id, self.number = role_id, number

    def call(self, night: NightFacts) -> Sequence[NightStep]:
        if night.night > 1:
            return ()
        swaps = any(role.order is Order.SWAP for role in night.ruleset.roles_in(night.deck))
        touch = self.line(f"night.{self.id}.tap{'-unless-changed' * swaps}")
        telling = TellEach(self.line(f"night.{self.id}.roll-call"), self._is_linked, touch)
        return (*choose_two(self.game, self.id, self._link), telling)

    def interlude(self, night: NightFacts) -> Sequence[NightStep]:
        if night.night > 1:
            return ()
        return (
            Remark(self.line(f"night.{self.id}.meet"), 3, then=self._introduce),
            Remark(self.line(f"night.{self.id}.part")),
        )

    def drags(self, state: SecretState, seat: Seat, cause: Cause) -> Deaths:
        pair = state.marks.get(_LINK, ())
        return dict.fromkeys(pair, _HEARTBREAK) if seat in pair else {}

    def _link(self, turn: Turn, one: Seat, other: Seat) -> bool:
        turn.state.marks[_LINK] = (one, other)
        turn.state.record(self.id, highlight=True, who=turn.state.names((one, other)))
        return True

    def _is_linked(self, state: SecretState, seat: Seat) -> Secret:
        return YesOrNo(seat in state.marks.get(_LINK, ()), f"{self.game}.secret.linked")

    def _introduce(self, turn: Turn) -> None:
        state = turn.state
        pair = state.marks.get(_LINK, ())
        for seat, partner in zip(pair, reversed(pair), strict=True):
            state.remind(seat, _LINK, self.line("hand.linked", who=state.player(partner)))
