"""Once a game the Hellion has all unplayed action cards dealt again, at dawn, after any deaths."""

from collections.abc import Sequence

from narrator.core.lines import Line
from narrator.games.hidden_roles.role import Order, Role
from narrator.games.hidden_roles.secret_state import SecretState
from narrator.games.hidden_roles.state import NightFacts
from narrator.games.hidden_roles.steps import Decide, NightStep, Turn


class Hellion(Role):
    id = "hellion"
    number = 28
    order = Order.LATE
    uses = 1
    needs_action_cards = True
    reminds_host = True
    changes_action_cards = True

    def call(self, night: NightFacts) -> Sequence[NightStep]:
        return (Decide(Line("ded.night.hellion.decide"), self._riot, topic=self.id),)

    def morning_chore(self, state: SecretState) -> Line | None:
        return Line("ded.dawn.hellion") if self.id in state.round.picks else None

    def _riot(self, turn: Turn) -> bool:
        turn.state.round.picks[self.id] = turn.wakers[0]
        turn.state.record("hellion", who=turn.state.names(turn.wakers))
        return True
