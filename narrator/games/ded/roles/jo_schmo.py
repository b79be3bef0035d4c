"""Jo Schmo has no power."""

from narrator.games.ded.roles.role import Role
from narrator.games.ded.state import SCHMO


class JoSchmo(Role):
    id = SCHMO
    number = 16
