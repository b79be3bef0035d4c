"""The killers pick one victim a night: any living player. All the evil side wakes with them."""

from collections.abc import Sequence

from narrator.core.lines import Line
from narrator.core.roles import RoleDefinition, Side
from narrator.core.seats import Seat
from narrator.games.hidden_roles.defined_role import DefinedRole
from narrator.games.hidden_roles.role import Order
from narrator.games.hidden_roles.secret_state import SecretState
from narrator.games.hidden_roles.state import NightFacts
from narrator.games.hidden_roles.steps import Choose, Meet, NightStep, Remark, Turn


class Killers(DefinedRole):
    def __init__(self, game: str, definition: RoleDefinition) -> None:
        super().__init__(game, definition)
        self.order = Order.KILLERS

    def is_in_play(self, night: NightFacts) -> bool:
        return True

    def title(self, night: NightFacts) -> Line:
        return self.noun(2)  # always plural, since other roles answer to it too

    def wakers(self, state: SecretState) -> tuple[Seat, ...]:
        return state.on_side(Side.EVIL)

    def for_host(self, topic: str) -> Line:
        return self._line(f"host.call.{topic}", "killers.host")

    def prelude(self, night: NightFacts) -> Sequence[Remark]:
        roles = night.ruleset.roles_in(night.cards_in_play) if night.night == 1 else ()
        lines = [role.joining() for role in roles if role.side is Side.EVIL and role is not self]
        lines += [] if night.has_kills else [self.line("night.no-kill")]
        return [Remark(line) for line in lines]

    def call(self, night: NightFacts) -> Sequence[NightStep]:
        if not night.has_kills:
            return (Meet(self.line("night.meet")),)
        line = self._line(f"night.{self.id}.choose", "killers.choose")
        return (Choose(line, self._attack, kills=True, topic=self.id),)

    def _attack(self, turn: Turn, victim: Seat) -> bool:
        turn.state.round.picks[self.id] = victim
        return True
