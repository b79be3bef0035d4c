"""settings.json: what is remembered from one game, and one evening, to the next."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Final

import filelock

from narrator.core.events import Post
from narrator.migrations.people import migrate_settings
from narrator.storage.folders import settings_folder
from narrator.storage.json_file import JsonFile
from narrator.storage.settings_values import (
    TABLE_NAME,
    VOLUME,
    Settings,
    Standings,
    encode,
    read_settings,
)

__all__ = ["TABLE_NAME", "VOLUME", "Settings", "SettingsStore", "Standings"]

VERSION: Final = 2
_LOCK_SECONDS = 2
_BY_GAME = ("rules", "memory")


class SettingsStore:
    """The settings, which work on from memory whatever becomes of their file.

    It writes only its own changes, so another narrator's stay, and so do keys that it cannot read.
    """

    def __init__(self, post: Post, path: Path | None = None, *, on_disk: bool = True) -> None:
        path = path or settings_folder() / "settings.json"
        self._file = JsonFile(path, VERSION, "settings", post, migrate_settings)
        self.on_disk = on_disk
        self._saved, left_out = read_settings(self._file.read() if on_disk else {})
        self._file.leave_out(left_out)
        self.current = self._saved

    def update(self, **changes: Any) -> None:  # noqa: ANN401 (the fields of Settings)
        before, self.current = self.current, replace(self.current, **changes)
        if self.current == before or not self.on_disk:
            return
        folder = self._file.path.parent
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with filelock.FileLock(folder / ".settings.lock", _LOCK_SECONDS):
                self._save()
        except OSError:
            self._file.tell("unsaved")

    def remember(self, game: str, name: str, value: str) -> None:
        """Carry out a `Remember` cue."""
        memory = self.current.memory
        self.update(memory={**memory, game: {**memory.get(game, {}), name: value}})

    def _save(self) -> None:
        before, after = encode(self._saved), encode(self.current)
        on_disk = self._file.read() or before
        changes = {
            name: _merged(on_disk.get(name), before[name], value) if name in _BY_GAME else value
            for name, value in after.items()
            if value != before[name]
        }
        if self._file.write({**on_disk, **changes}):
            self._saved = self.current


def _merged(on_disk: object, before: Mapping[str, Any], after: object) -> object:
    """`on_disk`, with the changes from `before` to `after`. Each rule and memory counts apart."""
    if not (isinstance(on_disk, dict) and isinstance(after, Mapping)):
        return after
    kept = {name: value for name, value in on_disk.items() if name in after or name not in before}
    changed = {name: value for name, value in after.items() if value != before.get(name)}
    return kept | {n: _merged(on_disk.get(n), before.get(n, {}), v) for n, v in changed.items()}
