"""The Sole Survivor is on no side, and also wins by being alive at the end."""

from narrator.core.seats import Seat
from narrator.games.ded.roles.role import Role
from narrator.games.ded.square import Ending, Side
from narrator.games.ded.town import Town


class SoleSurvivor(Role):
    id = "sole-survivor"
    number = 35
    side = Side.NEITHER

    def wins(self, town: Town, seat: Seat, ending: Ending) -> bool:
        return seat not in town.out
