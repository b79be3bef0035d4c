"""What is remembered from one game, and one evening, to the next."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from itertools import count
from pathlib import Path
from typing import Any, Final, TypeVar

from narrator.core.errors import UserError
from narrator.core.events import Fault, Part, Post
from narrator.core.house_rules import HouseRule, RuleValue
from narrator.core.lines import Line
from narrator.core.names import fold, seat_players
from narrator.core.seats import Player
from narrator.storage.files import read_text, write_whole
from narrator.storage.folders import settings_folder

T = TypeVar("T")

VERSION: Final = 1
VOLUME: Final = HouseRule("volume", 7, low=1, high=10)
TABLE_NAME: Final = HouseRule("table", "keypad", choices=("keypad", "phones", "host"))


@dataclass(frozen=True)
class Standings:
    games: int = 0
    wins: Mapping[str, int] = field(default_factory=dict)  # by `Player.label`
    at: int = 0  # when the last game ended, in Unix time


@dataclass(frozen=True)
class Settings:
    players: tuple[Player, ...] = ()
    volume: int = 7
    voice: str = "death"
    table: str = "keypad"
    speaker: str = ""  # a device's name; blank is the system's default
    microphone: str = ""
    rules: Mapping[str, Mapping[str, RuleValue]] = field(default_factory=dict)  # by game
    memory: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by game
    standings: Standings = Standings()
    rehearsed: tuple[str, ...] = ()  # the kinds of masked speech that these players have practised


class SettingsStore:
    """Never raises for a bad file or disk: it posts one `Fault`, and works on from memory."""

    def __init__(self, post: Post, path: Path | None = None, *, on_disk: bool = True) -> None:
        self._post = post
        self._path = path or settings_folder() / "settings.json"
        self._may_write = on_disk
        self._warned = False
        self.current = self._load() if on_disk else Settings()

    def update(self, **changes: Any) -> None:  # noqa: ANN401 (the fields of Settings)
        changed = replace(self.current, **changes)
        if changed == self.current:
            return
        self.current = changed
        if not self._may_write:
            return
        try:
            write_whole(self._path, _encode(changed))
        except OSError:
            self._warn(Line("settings.unsaved"))

    def remember(self, game: str, name: str, value: str) -> None:
        """Carry out a `Remember` cue."""
        memory = self.current.memory
        self.update(memory={**memory, game: {**memory.get(game, {}), name: value}})

    def _load(self) -> Settings:
        try:
            if not self._path.exists():
                return Settings()
            stored = _by_name(json.loads(read_text(self._path)))
            if _whole(stored.pop("version")) <= VERSION:
                return _decode(stored)
        except (UserError, OSError, ValueError, KeyError, RecursionError):
            self._set_aside()
        else:
            self._may_write = False
            self._warn(Line("settings.newer", file=self._path.name))
        return Settings()

    def _set_aside(self) -> None:
        kept = self._path
        try:
            names = (kept.with_stem(f"{kept.stem}-damaged-{n}") for n in count(1))
            kept = kept.rename(next(name for name in names if not name.exists()))
        except OSError:
            self._may_write = False
        self._post(Fault(Part.DISK, Line("settings.damaged", file=kept.name)))

    def _warn(self, line: Line) -> None:
        if not self._warned:
            self._warned = True
            self._post(Fault(Part.DISK, line))


def _encode(settings: Settings) -> bytes:
    stored = {
        "version": VERSION,
        **vars(settings),
        "players": [player.entry for player in settings.players],
        "standings": vars(settings.standings),
    }
    return (json.dumps(stored, indent=2, ensure_ascii=False) + "\n").encode(errors="replace")


def _decode(stored: Mapping[str, object]) -> Settings:
    readers: dict[str, Callable[[object], Any]] = {
        "players": lambda names: seat_players(_texts(names)),
        "volume": VOLUME.read,
        "table": TABLE_NAME.read,
        "rules": lambda games: _each(games, lambda rules: _each(rules, _rule_value)),
        "memory": lambda games: _each(games, lambda notes: _each(notes, _text)),
        "standings": _standings,
        "rehearsed": _texts,
    }
    known = {each.name: readers.get(each.name, _text) for each in fields(Settings)}
    return Settings(**{name: known[name](value) for name, value in stored.items()})


def _standings(value: object) -> Standings:
    stored = _by_name(value)
    return Standings(_whole(stored["games"]), _each(stored["wins"], _whole), _whole(stored["at"]))


def _by_name(value: object) -> dict[str, object]:
    return {fold(name): inner for name, inner in _as(dict, value).items()}


def _each(value: object, read: Callable[[object], T]) -> dict[str, T]:
    return {name.strip(): read(inner) for name, inner in _as(dict, value).items()}


def _rule_value(value: object) -> RuleValue:
    return value if isinstance(value, int) else _text(value)


def _texts(value: object) -> tuple[str, ...]:
    return tuple(_text(each) for each in _as(list, value))


def _text(value: object) -> str:
    return _as(str, value).strip()


def _whole(value: object) -> int:
    return int(str(value))


def _as(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise ValueError(f"expected a {kind.__name__}")
    return value
