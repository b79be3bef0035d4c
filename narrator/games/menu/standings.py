"""Who has won most tonight."""

from collections.abc import Mapping

from narrator.core.lines import Line
from narrator.core.seats import Player


def standings_lines(games: int, wins: Mapping[Player, int]) -> list[Line]:
    """Those with equal wins are named together, best first."""
    if not any(wins.values()):
        return [Line("menu.standings.none")]
    lines = [Line("menu.standings.games", n=games)]
    for count in sorted(set(wins.values()) - {0}, reverse=True):
        level = tuple(player for player in wins if wins[player] == count)
        lines.append(Line("menu.standings.place", who=level, n=count))
    return lines
