"""Who is who: the people at the table and their standings, from one game to the next."""

import secrets
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from narrator.core.game import Game
from narrator.core.names import MAX_PLAYERS, fold, seat_named
from narrator.core.seats import Person, Player, in_seats, seat_of
from narrator.core.view import Standing
from narrator.storage.all_time import AllTime, Career
from narrator.storage.settings import SettingsStore, Standings

EVENING_GAP = 6 * 3600  # this long after its last game, an evening is over
_BEST_OF_ALL_TIME = 20


class Roster:
    """Tonight's players and their wins. Only here does a name that was given become a person."""

    def __init__(
        self, settings: SettingsStore, all_time: AllTime, clock: Callable[[], float] = time.time
    ) -> None:
        self._all_time = all_time
        self._settings = settings
        self._clock = clock

    # Who is here

    @property
    def players(self) -> tuple[Player, ...]:
        return self._settings.current.players

    @property
    def sitting_out(self) -> tuple[Person, ...]:
        return self._settings.current.sitting_out

    @property
    def playing(self) -> tuple[Player, ...]:
        """Those who will be in the next game."""
        return in_seats(p for p in self.players if p.person not in self.sitting_out)

    @property
    def is_from_another_evening(self) -> bool:
        return self._is_long_ago(self._settings.current.seated_at)

    def identified(self, players: Sequence[Player]) -> tuple[Player, ...]:
        """Each with an id: that of the person who now has their name, or else a new one."""
        names = self._names()
        by_name = {fold(name): person for person, name in names.items()}
        known: list[Player] = []
        for player in players:
            name, own = fold(player.name), player.person
            person = own or by_name.get(name) or ("" if name in names else name)
            if not person or seat_of(known if own else [*known, *players], person):
                person = secrets.token_hex(4)
            known.append(replace(player, person=person))
        return tuple(known)

    def seat(self, players: Sequence[Player], sitting_out: Sequence[Person] | None = None) -> None:
        """Somebody who leaves keeps their wins, if they have a name to come back to."""
        players, settings = self.identified(players), self._settings.current
        merged, wins = self._all_time.enrol(players), Counter[Person]()
        for person, count in self.standings.wins.items():
            wins[merged.get(person, person)] += count
        out = self.sitting_out if sitting_out is None else sitting_out
        stayed = [bool(seat_of(self.players, player.person)) for player in players]
        self._settings.update(
            players=players,
            sitting_out=tuple(person for person in out if seat_of(players, person)),
            seated_at=settings.seated_at if any(stayed) else int(self._clock()),
            standings=replace(self.standings, wins=dict(wins)),
            rehearsed=settings.rehearsed if all(stayed) or not self.players else (),
        )

    def seat_listed(self, players: Sequence[Player]) -> None:
        """For a list that was typed whole, in which a bare seat is whoever was in it before."""
        bare = {p.seat: p.person for p in self.players if not p.name}
        same = (p if p.name else replace(p, person=bare.get(p.seat, "")) for p in players)
        self.seat([*same], sitting_out=())

    def follow(self, before: Sequence[Player], after: Sequence[Player]) -> None:
        """Those who have left a game leave the table too, and its newcomers come to it."""
        left = {p.person for p in before} - {p.person for p in after}
        players, out = [p for p in self.players if p.person not in left], self.sitting_out
        for place, player in enumerate(after):
            if seat_of(before, player.person):
                continue
            out = tuple(person for person in out if person != player.person)
            there = seat_of(players, player.person) or seat_named(players, player.name)
            if not there and len(players) < MAX_PLAYERS:
                neighbour = seat_of(in_seats(players), after[place - 1].person) if place else 0
                players.insert(neighbour, player)
        self.seat(in_seats(players), out)

    def note_present(self) -> None:
        self._settings.update(seated_at=int(self._clock()))

    # Who has won

    @property
    def standings(self) -> Standings:
        standings = self._settings.current.standings
        return Standings() if self._is_long_ago(standings.at) else standings

    def wins(self) -> dict[Player, int]:
        """Tonight's, of those who are here or have a name. Whoever has gone has no seat."""
        gone = {person: Player(0, name, person=person) for person, name in self._names().items()}
        known = gone | {player.person: player for player in self.players}
        return {known[person]: n for person, n in self.standings.wins.items() if person in known}

    def table(self) -> tuple[Standing, ...]:
        """Those who are here or have won tonight, and the best of all time."""
        tonight, careers = self.standings.wins, self._all_time.careers()
        best = sorted(careers.values(), key=lambda career: -career.wins)[:_BEST_OF_ALL_TIME]
        labels = {career.person: career.name for career in best if career.games}
        labels |= {player.person: player.label for player in (*self.players, *self.wins())}
        rows = []
        for person, label in labels.items():
            career = careers.get(person, Career(person, ""))
            rows.append(Standing(label, tonight.get(person, 0), career.wins, career.games, person))
        return tuple(sorted(rows, key=lambda row: (-row.tonight, -row.wins)))

    def record(self, game: Game) -> None:
        self._count(game, 1)

    def strike(self, game: Game) -> None:
        """For a game whose ending has been undone."""
        self._count(game, -1)

    def clear_standings(self) -> None:
        self._settings.update(standings=Standings())

    def end_evening(self) -> None:
        self._settings.update(standings=Standings(), sitting_out=(), seated_at=0)

    def _count(self, game: Game, step: int) -> None:
        winners = [player.person for player in game.players if player.seat in game.winners]
        games, wins = self.standings.games + step, Counter(self.standings.wins)
        wins.update(dict.fromkeys(winners, step))
        self._settings.update(standings=Standings(max(games, 0), dict(+wins), int(self._clock())))
        self._all_time.count_game(game.players, winners, step)

    def _names(self) -> dict[Person, str]:
        names = {person: career.name for person, career in self._all_time.careers().items()}
        return names | {p.person: p.name for p in self.players if p.name and p.person}

    def _is_long_ago(self, moment: int) -> bool:
        return abs(self._clock() - moment) >= EVENING_GAP
