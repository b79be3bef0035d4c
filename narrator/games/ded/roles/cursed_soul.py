"""The Cursed Soul is out once three councils are over, and nothing saves them."""

from narrator.games.hidden_roles.role import Role
from narrator.games.hidden_roles.secret_state import Cause, Deaths, SecretState

_CURSED = Cause("cursed", is_public=True, story="story.curse")


class CursedSoul(Role):
    id = "cursed-soul"
    number = 25
    last_council = 3
    meets_host = True

    def after_council(self, state: SecretState) -> Deaths:
        if state.day != self.last_council:
            return {}
        return dict.fromkeys(state.holders(self.id), _CURSED)
