"""What anybody may know about an unfinished game."""

from collections.abc import Mapping, Sequence

from narrator.core.errors import UserError
from narrator.core.game import GameSpec
from narrator.core.lines import Line
from narrator.games.menu.machine import UnfinishedGame
from narrator.session.saves.folder import Save
from narrator.session.saves.reopening import reopen

_MOST_IN_MENU = 9


def public_facts(save: Save, games: Mapping[str, GameSpec]) -> dict[str, object]:
    """Its entry in `saves --json`. Raises `UserError` for one that cannot be opened."""
    game = reopen(save, games).match.game
    players = [player.label for player in game.players]
    return {"id": save.id, "game": save.game, "players": players, **game.summary()}


def menu_entries(
    saves: Sequence[Save], games: Mapping[str, GameSpec]
) -> tuple[UnfinishedGame, ...]:
    """One that cannot be opened is listed too, so that it can be discarded."""
    return tuple(UnfinishedGame(s.id, s.game, _label(s, games)) for s in saves[:_MOST_IN_MENU])


def _label(save: Save, games: Mapping[str, GameSpec]) -> Line:
    title = Line(f"{save.game}.title")
    try:
        game = reopen(save, games).match.game
    except UserError:
        return Line("menu.save.unreadable", game=title)
    return Line(
        "menu.save.label", game=title, n=len(game.players), round=str(game.summary()["round"])
    )
