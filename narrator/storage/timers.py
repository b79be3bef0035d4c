"""timers.json: the table's own timers, so that they outlive a kill."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Final

from narrator.core.errors import UserError
from narrator.core.events import Fault, Part, Post
from narrator.core.lines import Line
from narrator.core.names import clean_name
from narrator.storage.files import read_text, write_whole
from narrator.storage.folders import settings_folder

VERSION: Final = 1
LONGEST: Final = 12 * 3600  # seconds
MOST: Final = 10


@dataclass(frozen=True)
class StoredTimer:
    """Seconds, and no time of day, since a Raspberry Pi has no clock to trust."""

    length: int
    left: int
    label: str = ""
    personal: bool = False  # the label is a player's name
    hidden: bool = False
    turn: int | None = None


class TimerFile:
    """Never raises for a bad file or disk: it posts one `Fault`, and timers run on from memory."""

    def __init__(self, post: Post) -> None:
        self._post = post
        self._path = settings_folder() / "timers.json"
        self._saved: Sequence[StoredTimer] = []
        self._may_write = True
        self._warned = False

    def load(self) -> Sequence[StoredTimer]:
        try:
            self._saved = self._read() if self._path.exists() else []
        except (UserError, OSError, ValueError, TypeError, KeyError, RecursionError):
            kept = self._path.with_stem("timers-damaged")
            with suppress(OSError):
                self._path.replace(kept)
            self._post(Fault(Part.DISK, Line("timer.file.damaged", file=kept.name)))
        return self._saved

    def save(self, timers: Sequence[StoredTimer]) -> None:
        if timers == self._saved or not self._may_write:
            return
        stored = {"version": VERSION, "timers": [asdict(timer) for timer in timers]}
        try:
            write_whole(self._path, f"{json.dumps(stored, indent=2)}\n".encode())
            self._saved = timers
        except OSError:
            if not self._warned:
                self._warned = True
                self._post(Fault(Part.DISK, Line("timer.file.unsaved")))

    def _read(self) -> list[StoredTimer]:
        stored = json.loads(read_text(self._path))
        if stored["version"] > VERSION:
            self._may_write = False
            self._post(Fault(Part.DISK, Line("timer.file.newer", file=self._path.name)))
            return []
        return [_checked(StoredTimer(**fields)) for fields in stored["timers"]]


def _checked(timer: StoredTimer) -> StoredTimer:
    whole = all(isinstance(n, int) and n >= 0 for n in (timer.length, timer.left, timer.turn or 0))
    named = isinstance(timer.label, str) and timer.label == clean_name(timer.label)
    if not (whole and named and timer.length > 0 and max(timer.length, timer.left) <= LONGEST):
        raise ValueError("not a timer")
    return timer
