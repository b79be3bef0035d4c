"""Every game, by id, in the order of the menu."""

from dataclasses import replace

from narrator.core.game import GameSpec
from narrator.core.roles import OwnRoles
from narrator.games import dead_grandma, ded, dying_message, mafia, werewolf

GAMES: dict[str, GameSpec] = {
    game.SPEC.id: game.SPEC for game in (ded, dying_message, dead_grandma, werewolf, mafia)
}


def games_with(own: OwnRoles) -> dict[str, GameSpec]:
    """With a group's own roles in each game that has hidden ones."""
    return {name: replace(g, own_roles=own) if g.roles else g for name, g in GAMES.items()}
