"""The Sole Survivor is on no side, and also wins by being alive at the end."""

from narrator.core.seats import Seat
from narrator.games.ded.roles.role import Role
from narrator.games.ded.secret_state import SecretState
from narrator.games.ded.state import Ending, Side


class SoleSurvivor(Role):
    id = "sole-survivor"
    number = 35
    side = Side.NEITHER

    def wins(self, state: SecretState, seat: Seat, ending: Ending) -> bool:
        return seat not in state.out
