"""The Cursed Soul is out once three councils are over, and nothing saves them."""

from narrator.games.ded.roles.role import Role
from narrator.games.ded.secret_state import Cause, Deaths, SecretState

LAST_COUNCIL = 3


class CursedSoul(Role):
    id = "cursed-soul"
    number = 25
    meets_host = True

    def after_council(self, state: SecretState) -> Deaths:
        if state.day != LAST_COUNCIL:
            return {}
        return dict.fromkeys(state.holders(self.id), Cause.CURSED)
