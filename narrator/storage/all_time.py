"""standings.json: everybody who has had a name here, with their games and wins of all time."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Final

from narrator.core.events import Post
from narrator.core.names import clean_name, fold
from narrator.core.seats import Person, Player
from narrator.migrations.people import migrate_standings
from narrator.storage.folders import settings_folder
from narrator.storage.json_file import JsonFile

VERSION: Final = 2


@dataclass
class Career:
    """One person's record, under the name that they have now."""

    person: Person
    name: str
    games: int = 0
    wins: int = 0

    def __post_init__(self) -> None:
        self.name = clean_name(self.name)


class AllTime:
    """The file is read afresh each time, so another narrator's games count too."""

    def __init__(self, post: Post, *, on_disk: bool = True) -> None:
        path = settings_folder() / "standings.json"
        self._file = JsonFile(path, VERSION, "standings.file", post, migrate_standings)
        self._on_disk = on_disk

    def careers(self) -> dict[Person, Career]:
        careers, _ = self._read()
        return careers

    def enrol(self, players: Iterable[Player]) -> dict[Person, Person]:
        """Keeps their names. Whoever takes the name of somebody absent is that somebody.

        Their careers become one. Returns the ids that have gone, each with the one that stays.
        """
        careers, unreadable = self._read()
        named = {player.person: player.name for player in players if player.name}
        if all(person in careers and careers[person].name == named[person] for person in named):
            return {}
        for person, name in named.items():
            careers.setdefault(person, Career(person, name)).name = name
        owners = {fold(name): person for person, name in named.items()}
        absent = (career for career in careers.values() if career.person not in named)
        merged = {c.person: owners[fold(c.name)] for c in absent if fold(c.name) in owners}
        for gone, kept in merged.items():
            careers[kept].games += careers[gone].games
            careers[kept].wins += careers.pop(gone).wins
        self._write(careers.values(), unreadable)
        return merged

    def count_game(
        self, players: Iterable[Player], winners: Collection[Person], step: int = 1
    ) -> None:
        """A `step` of -1 takes a game back. A bare seat is somebody else on another night."""
        careers, unreadable = self._read()
        for player in players:
            if player.name or player.person in careers:
                career = careers.setdefault(player.person, Career(player.person, player.name))
                career.games = max(career.games + step, 0)
                career.wins = max(career.wins + step * (player.person in winners), 0)
        if careers:
            self._write(careers.values(), unreadable)

    def _read(self) -> tuple[dict[Person, Career], list[object]]:
        stored = self._file.read().get("players", []) if self._on_disk else []
        careers, unreadable = self._file.entries(stored, Career, "player")
        return {career.person: career for career in careers}, unreadable

    def _write(self, careers: Iterable[Career], unreadable: list[object]) -> None:
        if self._on_disk:
            self._file.write({"players": [*unreadable, *careers]})
