"""standings.json: everybody's games and wins over all evenings, by name."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Final

from narrator.core.events import Post
from narrator.core.names import clean_name, fold
from narrator.storage.folders import settings_folder
from narrator.storage.json_file import JsonFile

VERSION: Final = 1


@dataclass
class Career:
    """One person's record."""

    name: str
    games: int = 0
    wins: int = 0

    def __post_init__(self) -> None:
        self.name = clean_name(self.name)


class AllTime:
    """The file is read afresh each time, so another narrator's games count too."""

    def __init__(self, post: Post) -> None:
        self._file = JsonFile(settings_folder() / "standings.json", VERSION, "standings.file", post)

    def careers(self) -> dict[str, Career]:
        """By folded name."""
        careers, _ = self._read()
        return careers

    def count_game(self, names: Iterable[str], winners: Collection[str], step: int = 1) -> None:
        """A `step` of -1 takes a game back."""
        careers, unreadable = self._read()
        for name in names:
            old = careers.get(fold(name), Career(name))
            wins = old.wins + step * (name in winners)
            careers[fold(name)] = Career(name, max(old.games + step, 0), max(wins, 0))
        self._file.write({"players": [*unreadable, *careers.values()]})

    def _read(self) -> tuple[dict[str, Career], list[object]]:
        stored = self._file.read().get("players", [])
        careers, unreadable = self._file.entries(stored, Career, "player")
        return {fold(career.name): career for career in careers}, unreadable
