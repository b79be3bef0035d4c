"""The journal is the save file: JSON lines, each synced to disk before it is announced."""

import json
import math
import os
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from narrator.core.commands import Value
from narrator.core.game import Setup
from narrator.core.names import seat_players

VERSION = 1
_FORMAT = "narrator-journal"

Record = dict[str, Any]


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
            "game": self.game,
            "table": self.table,
            "seed": self.seed,
            "players": [player.entry for player in setup.players],
            "rules": dict(setup.rules),
            "hosted": setup.hosted,
            "can-deal": setup.can_deal,
            "memory": dict(setup.memory),
        }

    @classmethod
    def read(cls, record: Record) -> "Header":
        if record["format"] != _FORMAT:
            raise ValueError("not a journal")
        setup = Setup(
            seat_players([_of(str, name) for name in record["players"]]),
            _of(dict, record["rules"]),
            _of(bool, record["hosted"]),
            _of(bool, record["can-deal"]),
            {name: _of(str, value) for name, value in _of(dict, record["memory"]).items()},
        )
        seed = None if record["seed"] is None else _of(int, record["seed"])
        return cls(_of(str, record["game"]), setup, _of(str, record["table"]), seed)


@dataclass(frozen=True)
class Step:
    """An accepted command."""

    verb: str
    values: Mapping[str, Value]
    joined: bool = False  # given in one breath with the step before, and undone with it


@dataclass(frozen=True)
class TimerMark:
    allowed: float
    ran: float
    born: int  # how many steps there were when it started


@dataclass
class History:
    """What the records add up to, once undos are taken away."""

    steps: list[Step] = field(default_factory=list)
    outcomes: dict[str, int] = field(default_factory=dict)  # never undone
    timers: dict[str, TimerMark] = field(default_factory=dict)

    def add(self, record: Record) -> None:
        """Raises KeyError, TypeError or ValueError for a record that makes no sense."""
        chance = _of(dict, record.get("chance", {}))
        self.outcomes.update({label: _of(int, drawn) for label, drawn in chance.items()})
        if "do" in record:
            values = {name: _of(int | str, v) for name, v in _of(dict, record["with"]).items()}
            self.steps.append(Step(_of(str, record["do"]), values, record.get("joined", False)))
        elif "undo" in record:
            if not 0 < record["undo"] <= len(self.steps):
                raise ValueError("nothing to undo")
            del self.steps[-record["undo"] :]
            self.timers = {k: v for k, v in self.timers.items() if v.born <= len(self.steps)}
        elif "timer" in record:
            earlier = self.timers.get(record["timer"])
            allowed = math.inf if record["allowed"] is None else float(record["allowed"])
            born = earlier.born if earlier else len(self.steps)
            self.timers[record["timer"]] = TimerMark(allowed, float(record["ran"]), born)
        elif "chance" not in record:
            raise ValueError("unknown record")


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
    """Appends records. If the disk fails it warns once, and catches up when it can."""

    def __init__(self, path: Path, length: int, warn: Callable[[], None]) -> None:
        self._path = path
        self._length = length  # of the good part; a torn tail is written over
        self._warn = warn
        self._warned = False
        self._unwritten = b""

    def write(self, *records: Record) -> None:
        self._unwritten += b"".join(map(encode, records))
        try:
            self._flush()
        except OSError:
            if not self._warned:
                self._warned = True
                self._warn()

    def _flush(self) -> None:
        flags = os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0)
        with os.fdopen(os.open(self._path, flags, 0o600), "wb") as file:
            file.seek(self._length)
            file.write(self._unwritten)
            file.truncate()
            file.flush()
            os.fsync(file.fileno())
        if not self._length:
            _sync_folder(self._path.parent)
        self._length += len(self._unwritten)
        self._unwritten = b""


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


def _of(kind: Any, value: Any) -> Any:  # noqa: ANN401 (checks values from JSON)
    if not isinstance(value, kind):
        raise TypeError("wrong type")
    return value
