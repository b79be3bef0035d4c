"""An Archangel who protects the Holy Saint saves the victim too, unless that is an Archangel.

A Saint who discloses the role is put out by the table's ruling.
"""

from narrator.core.seats import Seat
from narrator.games.ded.roles.archangel import has_wings, protected
from narrator.games.hidden_roles.role import Role
from narrator.games.hidden_roles.secret_state import SecretState


class HolySaint(Role):
    id = "holy-saint"
    number = 29
    meets_host = True

    def saves(self, state: SecretState, victim: Seat) -> bool:
        blessed = any(state.cards[seat].id == self.id for seat in protected(state))
        return blessed and not has_wings(state, victim)
