"""The people at the table and their standings, from one game to the next."""

import time
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace

from narrator.core.game import Game
from narrator.core.lines import Line
from narrator.core.names import fold
from narrator.core.seats import Player
from narrator.core.view import Standing
from narrator.games.menu.standings import standings_lines
from narrator.storage.all_time import AllTime, Career
from narrator.storage.settings import SettingsStore, Standings

EVENING_GAP = 6 * 3600  # this long after its last game, an evening is over
_BEST_OF_ALL_TIME = 20


class Roster:
    """Tonight's players and their wins."""

    def __init__(
        self, settings: SettingsStore, all_time: AllTime, clock: Callable[[], float] = time.time
    ) -> None:
        self._all_time = all_time
        self._settings = settings
        self._clock = clock

    @property
    def players(self) -> tuple[Player, ...]:
        return self._settings.current.players

    @property
    def standings(self) -> Standings:
        standings = self._settings.current.standings
        return standings if abs(self._clock() - standings.at) < EVENING_GAP else Standings()

    def standings_lines(self) -> list[Line]:
        return standings_lines(self.standings.games, self.standings.wins, self.players)

    def table(self) -> tuple[Standing, ...]:
        """Those who are here or have won tonight, and the best of all time."""
        tonight, careers = self.standings.wins, self._all_time.careers()
        best = sorted(careers.values(), key=lambda career: -career.wins)[:_BEST_OF_ALL_TIME]
        labels = [*(career.name for career in best), *(p.label for p in self.players), *tonight]
        rows = []
        for folded, label in {fold(label): label for label in labels}.items():
            career = careers.get(folded, Career(label))
            rows.append(Standing(label, tonight.get(label, 0), career.wins, career.games))
        return tuple(sorted(rows, key=lambda row: (-row.tonight, -row.wins)))

    def seat(self, players: tuple[Player, ...], renamed: Mapping[str, str] | None = None) -> None:
        """`renamed` is from old labels to new. Without it, the same label is the same person.

        Somebody who leaves keeps their wins if they have a name to come back to.
        """
        standings = self.standings
        labels = {fold(player.label): player.label for player in players}
        remembered = [*standings.wins, *(player.label for player in self.players)]
        bare = {player.label for player in self.players if not player.name}
        same = {old: labels[fold(old)] for old in remembered if fold(old) in labels}
        if renamed is not None:
            same = {old: new for old, new in same.items() if old not in bare} | dict(renamed)
        wins: Counter[str] = Counter()
        for old, count in standings.wins.items():
            if old in same or old not in bare:
                wins[same.get(old, old)] += count
        newcomers = set(labels.values()) - set(same.values())
        self._settings.update(
            players=players,
            standings=replace(standings, wins=dict(wins)),
            rehearsed=() if newcomers else self._settings.current.rehearsed,
        )

    def record(self, game: Game) -> None:
        standings = self.standings
        wins = Counter(standings.wins) + Counter(game.players[s - 1].label for s in game.winners)
        self._settings.update(
            standings=Standings(standings.games + 1, dict(wins), int(self._clock()))
        )
        self._count_for_all_time(game, 1)

    def strike(self, game: Game) -> None:
        """For a game whose ending has been undone."""
        standings = self.standings
        wins = Counter(standings.wins) - Counter(game.players[s - 1].label for s in game.winners)
        games = max(standings.games - 1, 0)
        self._settings.update(standings=replace(standings, games=games, wins=dict(wins)))
        self._count_for_all_time(game, -1)

    def clear_standings(self) -> None:
        self._settings.update(standings=Standings())

    def _count_for_all_time(self, game: Game, step: int) -> None:
        """A bare seat is somebody else on another night."""
        if names := [player.name for player in game.players if player.name]:
            winners = [player.name for player in game.players if player.seat in game.winners]
            self._all_time.count_game(names, winners, step)
