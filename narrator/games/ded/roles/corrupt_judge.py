"""No action card works while the Corrupt Judge lives, not even the Judge's own."""

from narrator.core.seats import Seat
from narrator.games.hidden_roles.role import Role
from narrator.games.hidden_roles.secret_state import SecretState


class CorruptJudge(Role):
    id = "corrupt-judge"
    number = 24
    meets_host = True
    needs_action_cards = True

    def locks(self, state: SecretState, seat: Seat) -> bool:
        return bool(state.holders(self.id))
