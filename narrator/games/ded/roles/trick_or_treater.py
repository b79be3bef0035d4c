"""The Trick-or-Treater is innocent, but looks like a Reaper to the Hunters."""

from narrator.games.ded.roles.role import Role


class TrickOrTreater(Role):
    id = "trick-or-treater"
    number = 37
    looks_guilty = True
    meets_host = True
