"""The journal is the save file: JSON lines, each synced to disk before it is announced."""

import json
import os
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from narrator.core.game import Setup
from narrator.core.names import seat_players
from narrator.session.saves.history import Record, checked
from narrator.storage.files import write_whole

VERSION = 2
_FORMAT = "narrator-journal"


@dataclass(frozen=True)
class Header:
    game: str
    setup: Setup
    table: str
    seed: int | None

    def record(self) -> Record:
        setup = self.setup
        return {
            "format": _FORMAT,
            "version": VERSION,
            "edition": setup.edition,
            "game": self.game,
            "table": self.table,
            "seed": self.seed,
            "players": [player.entry for player in setup.players],
            "rules": dict(setup.rules),
            "hosted": setup.hosted,
            "can-deal": setup.can_deal,
            "masked": setup.masked,
            "memory": dict(setup.memory),
        }

    @classmethod
    def read(cls, record: Record) -> "Header":
        if record["format"] != _FORMAT:
            raise ValueError("not a journal")
        setup = Setup(
            seat_players([checked(str, name) for name in record["players"]]),
            checked(dict, record["rules"]),
            checked(bool, record["hosted"]),
            checked(bool, record["can-deal"]),
            {name: checked(str, value) for name, value in checked(dict, record["memory"]).items()},
            checked(int, record.get("edition", 1)),
            checked(bool, record.get("masked", False)),
        )
        seed = None if record["seed"] is None else checked(int, record["seed"])
        return cls(checked(str, record["game"]), setup, checked(str, record["table"]), seed)


def encode(record: Record) -> bytes:
    return json.dumps({**record, "crc": _checksum(record)}).encode() + b"\n"


def decode(line: bytes) -> Record:
    """Raises ValueError for a line that is torn or altered."""
    try:
        record = json.loads(line)
        if isinstance(record, dict) and record.pop("crc", None) == _checksum(record):
            return record
    except RecursionError:
        pass
    raise ValueError("damaged record")


class Journal:
    """Appends records. If the disk fails it warns once, and catches up when it can.

    With a `length` of 0, its first records replace the file in one step.
    """

    def __init__(self, path: Path, length: int, warn: Callable[[], None]) -> None:
        self._path = path
        self._length = length  # of the good part; a torn tail is written over
        self._warn = warn
        self._warned = False
        self._unwritten = b""

    @property
    def behind(self) -> bool:
        return bool(self._unwritten)

    def write(self, *records: Record) -> None:
        self._unwritten += b"".join(map(encode, records))
        try:
            self._append() if self._length else self._create()
        except OSError:
            if not self._warned:
                self._warned = True
                self._warn()
        else:
            self._length += len(self._unwritten)
            self._unwritten = b""

    def _create(self) -> None:
        write_whole(self._path, self._unwritten)
        _sync_folder(self._path.parent)

    def _append(self) -> None:
        with self._path.open("r+b") as file:
            file.seek(self._length)
            file.write(self._unwritten)
            file.truncate()
            file.flush()
            os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    """A new file is lost to a power cut until its folder is synced too."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _checksum(record: Record) -> int:
    return zlib.crc32(json.dumps(record, sort_keys=True).encode())
