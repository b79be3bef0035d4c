"""Reading a journal, as far as it can be read."""

import json
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile

from narrator.core.errors import UserError
from narrator.migrations.journal.migrate import migrate_journal
from narrator.session.saves.folder import Save
from narrator.session.saves.history import History, Record
from narrator.session.saves.journal import VERSION, Header, decode

_MAX_BYTES = 50_000_000
_UNREADABLE = (
    KeyError,
    TypeError,
    ValueError,
    IndexError,
    OverflowError,
    AttributeError,
    RecursionError,
    UserError,
)


class Unrecoverable(UserError):
    """Not even the first line can be read."""


@dataclass(frozen=True)
class Contents:
    """What a journal holds, in today's format whatever its `version`."""

    header: Header
    history: History
    version: int
    length: int  # in bytes, less a torn last line
    damaged: bool  # more is lost than a torn last line

    @property
    def newer(self) -> bool:
        return self.version > VERSION

    @property
    def migrated(self) -> bool:
        return self.version < VERSION

    @property
    def whole(self) -> bool:
        return not (self.damaged or self.newer)


def read(save: Save) -> Contents:
    try:
        with save.path.open("rb") as file:
            first, *lines = file.read(_MAX_BYTES).splitlines(keepends=True) or [b""]
    except OSError as error:
        raise UserError(f"Cannot read {save.path}: {error.strerror}.") from None
    version = _version(first)
    if lines and not lines[-1].endswith(b"\n"):
        lines.pop()  # torn, so it was never acknowledged
    decoded = [_decoded(line) for line in lines]
    records = [record for record in takewhile(bool, decoded) if record]
    whole = len(records) == len(lines) and first.endswith(b"\n")
    try:
        opening = json.loads(first) if version > VERSION else decode(first)
        if version < VERSION:
            opening, records = migrate_journal(opening, records)
        header, history = Header.read(opening), History()
        history.add({"chance": opening.get("chance", {})})
    except _UNREADABLE:
        if version > VERSION:
            raise UserError(f"A newer narrator saved {save.path}. Update to open it.") from None
        raise Unrecoverable(f"{save.path} is damaged beyond recovery.") from None
    try:
        for record in records:
            history.add(record)
    except ValueError:
        whole = False
    for record in () if whole else filter(None, decoded):  # a die that was rolled stays rolled
        with suppress(KeyError, ValueError):
            history.add({"chance": record["chance"]})
    return Contents(header, history, version, len(first) + sum(map(len, lines)), damaged=not whole)


def _decoded(line: bytes) -> Record | None:
    try:
        return decode(line)
    except ValueError:
        return None


def _version(first: bytes) -> int:
    try:
        return int(json.loads(first)["version"])
    except _UNREADABLE:
        return 0
