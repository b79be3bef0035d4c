"""Every game, by id."""

from narrator.core.game import GameSpec
from narrator.games import dead_grandma, ded, dying_message

GAMES: dict[str, GameSpec] = {
    spec.id: spec for spec in (ded.SPEC, dying_message.SPEC, dead_grandma.SPEC)
}
