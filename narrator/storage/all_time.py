"""Everybody's games and wins over all evenings, by name."""

import json
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Final

from narrator.core.errors import UserError
from narrator.core.names import clean_name, fold
from narrator.storage.files import read_text, write_whole
from narrator.storage.folders import settings_folder

VERSION: Final = 1
_FILE = "standings.json"


@dataclass(frozen=True)
class Career:
    name: str
    games: int = 0
    wins: int = 0


class _Newer(ValueError):
    pass


def careers() -> dict[str, Career]:
    """By folded name. A file that cannot be used counts as empty."""
    with suppress(OSError, UserError, ValueError, RecursionError):
        return _read()
    return {}


def count_game(names: Iterable[str], winners: Collection[str], step: int = 1) -> None:
    """A `step` of -1 takes a game back. A damaged file is set aside, and a newer one left alone."""
    path = settings_folder() / _FILE
    with suppress(OSError, _Newer):  # the settings report a failing disk
        try:
            known = _read()
        except _Newer:
            raise
        except (UserError, ValueError, RecursionError):
            path.replace(path.with_stem(f"{path.stem}-damaged"))
            known = {}
        for name in names:
            old = known.get(fold(name), Career(name))
            wins = old.wins + step * (name in winners)
            known[fold(name)] = Career(name, max(old.games + step, 0), max(wins, 0))
        data = {"version": VERSION, "players": [asdict(career) for career in known.values()]}
        write_whole(path, json.dumps(data, indent=2, ensure_ascii=False).encode())


def _read() -> dict[str, Career]:
    path = settings_folder() / _FILE
    if not path.exists():
        return {}
    match json.loads(read_text(path)):
        case {"version": int(version)} if version > VERSION:
            raise _Newer
        case {"version": 1, "players": [*players]}:
            return {fold(career.name): career for career in map(_career, players)}
    raise ValueError("not standings")


def _career(entry: object) -> Career:
    match entry:
        case {"name": str(name), "games": int(games), "wins": int(wins)}:
            return Career(clean_name(name), games, wins)
    raise ValueError("not a player")
