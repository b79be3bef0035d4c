"""timers.json: the table's own timers, so that they outlive a kill."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Final

from msgspec import Meta

from narrator.core.events import Post
from narrator.core.names import clean_name
from narrator.storage.folders import settings_folder
from narrator.storage.json_file import JsonFile

VERSION: Final = 1
LONGEST: Final = 12 * 3600  # seconds that can be asked for
MOST: Final = 10
_MOST_LEFT = 2**31  # a hidden timer is given more time whatever it has left, or that would tell


@dataclass
class StoredTimer:
    """One timer, in seconds. It has no time of day, since a Raspberry Pi has no clock to trust."""

    length: Annotated[int, Meta(gt=0, le=LONGEST)]
    left: Annotated[int, Meta(ge=0, le=_MOST_LEFT)]
    label: str = ""
    personal: bool = False  # the label is a player's name
    hidden: bool = False
    turn: Annotated[int, Meta(ge=0)] | None = None

    def __post_init__(self) -> None:
        self.label = clean_name(self.label)


class TimerFile:
    """The timers on disk. Whatever becomes of the file, they run on from memory."""

    def __init__(self, post: Post) -> None:
        self._file = JsonFile(settings_folder() / "timers.json", VERSION, "timer.file", post)
        self._saved: Sequence[StoredTimer] = []

    def load(self) -> Sequence[StoredTimer]:
        stored = self._file.read().get("timers", [])
        self._saved, _ = self._file.entries(stored, StoredTimer, "timer")
        return self._saved

    def save(self, timers: Sequence[StoredTimer]) -> None:
        if timers != self._saved and self._file.write({"timers": timers}):
            self._saved = timers
