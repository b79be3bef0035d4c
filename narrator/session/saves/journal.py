"""The journal is the save file: JSON lines, each synced to disk before it is announced."""

import json
import os
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from msgspec import Struct, convert, to_builtins

from narrator.core.game import Setup
from narrator.core.house_rules import RuleValue
from narrator.core.names import seat_players
from narrator.core.roles import OwnRoles
from narrator.session.saves.history import Record
from narrator.storage.files import write_whole

VERSION = 3


class _StoredHeader(Struct, rename="kebab"):
    format: Literal["narrator-journal"]
    version: int
    id: str
    game: str
    table: str
    seed: int | None
    players: list[str]
    people: list[str]
    rules: Mapping[str, RuleValue]
    hosted: bool
    can_deal: bool
    masked: bool
    cards_at_set_up: bool
    memory: Mapping[str, str]
    own_roles: OwnRoles = ()


@dataclass(frozen=True)
class Header:
    """A journal's first line: all that its game starts from."""

    game: str
    setup: Setup
    table: str
    seed: int | None
    id: str = ""  # by which a phone is known to have been vouched for in this game

    def record(self) -> Record:
        setup, players = self.setup, [player.entry for player in self.setup.players]
        stored = _StoredHeader(
            format="narrator-journal",
            version=VERSION,
            id=self.id,
            game=self.game,
            table=self.table,
            seed=self.seed,
            players=players,
            people=[player.person for player in setup.players],
            rules=dict(setup.rules),
            hosted=setup.hosted,
            can_deal=setup.can_deal,
            masked=setup.masked,
            cards_at_set_up=setup.cards_at_set_up,
            memory=dict(setup.memory),
            own_roles=setup.own_roles,
        )
        record: Record = to_builtins(stored)
        return record

    @classmethod
    def read(cls, record: Record) -> "Header":
        """Raises ValueError, or `UserError` for a bad name."""
        s = convert(record, _StoredHeader)
        seated = zip(seat_players(s.players), s.people, strict=True)
        players = tuple(replace(player, person=person) for player, person in seated)
        setup = Setup(
            players,
            s.rules,
            s.hosted,
            s.can_deal,
            s.memory,
            s.masked,
            s.cards_at_set_up,
            s.own_roles,
        )
        return cls(s.game, setup, s.table, s.seed, s.id)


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
