"""Who has won most tonight."""

from collections.abc import Mapping, Sequence

from narrator.core.lines import Fact, Line
from narrator.core.seats import Player


def standings_lines(games: int, wins: Mapping[str, int], players: Sequence[Player]) -> list[Line]:
    """Those with equal wins are named together, best first. `wins` is by `Player.label`."""
    if not any(wins.values()):
        return [Line("menu.standings.none")]
    seated: dict[str, Fact] = {player.label: player for player in players}
    lines = [Line("menu.standings.games", n=games)]
    for count in sorted(set(wins.values()) - {0}, reverse=True):
        level = tuple(seated.get(name, name) for name in wins if wins[name] == count)
        lines.append(Line("menu.standings.place", who=level, n=count))
    return lines
