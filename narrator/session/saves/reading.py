"""Reading a journal, as far as it can be read."""

import json
from contextlib import suppress
from dataclasses import dataclass

from narrator.core.errors import UserError
from narrator.core.game import EDITION
from narrator.session.saves.folder import Save
from narrator.session.saves.history import History
from narrator.session.saves.journal import VERSION, Header, decode

_MAX_BYTES = 50_000_000
_UNREADABLE = (KeyError, TypeError, ValueError, OverflowError, RecursionError, UserError)


class Unrecoverable(UserError):
    """Not even the first line can be read."""


@dataclass(frozen=True)
class Contents:
    header: Header
    history: History
    version: int
    length: int  # of the part that could be read
    damaged: bool  # more is lost than a torn last line

    @property
    def newer(self) -> bool:
        return self.version > VERSION or self.header.setup.edition > EDITION

    @property
    def whole(self) -> bool:
        return not (self.damaged or self.newer)


def read(save: Save) -> Contents:
    try:
        with save.path.open("rb") as file:
            first, *lines = file.read(_MAX_BYTES).splitlines(keepends=True) or [b""]
    except OSError as error:
        raise UserError(f"Cannot read {save.path}: {error.strerror}.") from None
    version, history = _version(first), History()
    try:
        record = json.loads(first) if version > VERSION else decode(first)
        header = Header.read(record)
        history.add({"chance": record.get("chance", {})})
    except _UNREADABLE:
        if version > VERSION:
            raise UserError(f"A newer narrator saved {save.path}. Update to open it.") from None
        raise Unrecoverable(f"{save.path} is damaged beyond recovery.") from None
    length = len(first)
    for place, line in enumerate(lines):
        try:
            if not line.endswith(b"\n"):
                break  # torn, so it was never acknowledged
            history.add(decode(line))
        except _UNREADABLE:
            for later in lines[place + 1 :]:  # a die that was rolled stays rolled
                with suppress(*_UNREADABLE):
                    history.add({"chance": decode(later)["chance"]})
            return Contents(header, history, version, length, damaged=True)
        length += len(line)
    return Contents(header, history, version, length, damaged=not first.endswith(b"\n"))


def _version(first: bytes) -> int:
    try:
        return int(json.loads(first)["version"])
    except _UNREADABLE:
        return 0
