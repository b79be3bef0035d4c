"""What is remembered from one game, and one evening, to the next."""

from dataclasses import replace
from itertools import count
from json import JSONDecodeError
from pathlib import Path
from typing import Any, Final

import filelock

from narrator.core.errors import UserError
from narrator.core.events import Fault, Part, Post
from narrator.core.lines import Line
from narrator.storage.files import read_text, write_whole
from narrator.storage.folders import settings_folder
from narrator.storage.settings_json import merged, parse, serialise
from narrator.storage.settings_values import (
    TABLE_NAME,
    VOLUME,
    Settings,
    SettingsReader,
    Standings,
    encode,
)

__all__ = ["TABLE_NAME", "VOLUME", "Settings", "SettingsStore", "Standings"]

VERSION: Final = 1
_LOCK_SECONDS = 2
_MOST_NAMED = 3  # of the keys that were left out


class SettingsStore:
    """Never raises for a bad file or disk: it posts one `Fault`, and works on from memory.

    It writes only its own changes, so another narrator's stay, and so do keys that it cannot read.
    """

    def __init__(self, post: Post, path: Path | None = None, *, on_disk: bool = True) -> None:
        self._post = post
        self._path = path or settings_folder() / "settings.json"
        self._may_write = on_disk
        self._warned = False
        self.current = self._saved = self._load() if on_disk else Settings()

    def update(self, **changes: Any) -> None:  # noqa: ANN401 (the fields of Settings)
        changed = replace(self.current, **changes)
        if changed == self.current:
            return
        self.current = changed
        if not self._may_write:
            return
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with filelock.FileLock(self._path.with_name(".settings.lock"), _LOCK_SECONDS):
                self._save()
        except OSError:
            self._warn(Line("settings.unsaved"))

    def remember(self, game: str, name: str, value: str) -> None:
        """Carry out a `Remember` cue."""
        memory = self.current.memory
        self.update(memory={**memory, game: {**memory.get(game, {}), name: value}})

    def _load(self) -> Settings:
        reader = SettingsReader()
        settings = reader.settings(self._read() or {})
        if keys := tuple(reader.left_out[:_MOST_NAMED]):
            self._post(Fault(Part.DISK, Line("settings.left-out", keys=keys), str(self._path)))
        return settings

    def _save(self) -> None:
        before, after = encode(self._saved), encode(self.current)
        on_disk = self._read() or before
        if self._may_write:
            write_whole(
                self._path, serialise({"version": VERSION} | merged(on_disk, before, after))
            )
            self._saved = self.current

    def _read(self) -> dict[str, Any] | None:
        """None if there is no file that can be used."""
        try:
            if not self._path.exists():
                return None
            stored = parse(read_text(self._path))
        except JSONDecodeError as error:
            self._set_aside("settings.bad-line", line=error.lineno)
            return None
        except (UserError, OSError, ValueError, RecursionError):
            self._set_aside("settings.damaged")
            return None
        version = str(stored.pop("version", VERSION)).strip()
        if not version.isdecimal() or float(version) <= VERSION:
            return stored
        self._may_write = False
        self._warn(Line("settings.newer", file=self._path.name))
        return None

    def _set_aside(self, key: str, **facts: int) -> None:
        kept = self._path
        try:
            names = (kept.with_stem(f"{kept.stem}-damaged-{n}") for n in count(1))
            kept = kept.rename(next(name for name in names if not name.exists()))
        except OSError:
            self._may_write = False
        self._post(Fault(Part.DISK, Line(key, file=kept.name, **facts)))

    def _warn(self, line: Line) -> None:
        if not self._warned:
            self._warned = True
            self._post(Fault(Part.DISK, line))
