"""What anybody may know about an unfinished game."""

from collections.abc import Mapping, Sequence

from narrator.core.errors import UserError
from narrator.core.game import GameSpec
from narrator.core.lines import Line
from narrator.core.seats import Player
from narrator.games.menu.machine import UnfinishedGame
from narrator.session.saves.folder import Save
from narrator.session.saves.reopening import reopen

_MOST_IN_MENU = 9
_MOST_NAMED = 4


def public_facts(save: Save, games: Mapping[str, GameSpec]) -> dict[str, object]:
    """Its entry in `saves --json`. Raises `UserError` for one that cannot be opened."""
    game = reopen(save, games).match.game
    players = [player.label for player in game.players]
    return {"id": save.id, "game": save.game, "players": players, **game.summary()}


def menu_entries(
    saves: Sequence[Save], games: Mapping[str, GameSpec]
) -> tuple[UnfinishedGame, ...]:
    """One that cannot be opened is listed too, so that it can be discarded."""
    return tuple(_entry(save, games) for save in saves[:_MOST_IN_MENU])


def _entry(save: Save, games: Mapping[str, GameSpec]) -> UnfinishedGame:
    title = Line(f"{save.game}.title")
    try:
        game = reopen(save, games).match.game
    except UserError:
        return UnfinishedGame(save.id, save.game, Line("menu.save.unreadable", game=title))
    who = _some_of(game.players)
    label = Line("menu.save.entry", game=title, round=str(game.summary()["round"]), who=who)
    return UnfinishedGame(save.id, save.game, label, who)


def _some_of(players: Sequence[Player]) -> Line:
    named = [player for player in players if player.name][:_MOST_NAMED]
    if not named:
        return Line("menu.save.unnamed", n=len(players))
    rest = [Line("menu.save.others", n=n)] if (n := len(players) - len(named)) else []
    return Line("menu.save.named", who=(*named, *rest))
