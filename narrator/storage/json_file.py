"""The small JSON files that the narrator keeps, and that people may edit."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from narrator.core.errors import UserError
from narrator.core.events import Fault, Part, Post
from narrator.core.lines import Fact, Line
from narrator.core.names import fold
from narrator.storage.files import read_text, write_whole

T = TypeVar("T")

_STRING_OR_LAST_COMMA = re.compile(r'("(?:\\.|[^"\\])*+"?)|,(?=\s*+[}\]])')
_MOST_NAMED = 3  # of the keys that were left out


class JsonFile:
    """A file of one format and version. A bad file or disk never raises: it is told once.

    A damaged file is kept under a new name, and a newer one is left alone. The faults are the lines
    `LINES.bad-line`, `.damaged`, `.left-out`, `.newer` and `.unsaved`.
    """

    def __init__(
        self,
        path: Path,
        version: int,
        lines: str,
        post: Post,
        migrate: Callable[[dict[str, Any]], dict[str, Any]] = dict,
    ) -> None:
        """`migrate` brings the contents of any earlier version up to date."""
        self.path = path
        self._migrate = migrate
        self._version = version
        self._lines = lines
        self._post = post
        self._may_write = True
        self._told: set[str] = set()

    def read(self) -> dict[str, Any]:
        """Keys in any case and a comma too many are forgiven. A file of no use reads as empty."""
        try:
            text = read_text(self.path) if self.path.exists() else "{}"
            stored = with_folded_keys(json.loads(_STRING_OR_LAST_COMMA.sub(r"\1", text)))
        except json.JSONDecodeError as error:
            return self.set_aside("bad-line", line=error.lineno)
        except (UserError, OSError, ValueError, RecursionError):
            return self.set_aside("damaged")
        version = str(stored.pop("version", 1)).strip()
        if not version.isdecimal() or float(version) < self._version:
            return self._migrate(stored)
        if float(version) == self._version:
            return stored
        self._may_write = False
        self.tell("newer", file=self.path.name)
        return {}

    def write(self, stored: Mapping[str, object]) -> bool:
        """Whether the file now holds it."""
        whole = msgspec.to_builtins({"version": self._version, **stored})
        text = json.dumps(whole, indent=2, ensure_ascii=False) + "\n"
        try:
            if self._may_write:
                write_whole(self.path, text.encode(errors="replace"))
        except OSError:
            self.tell("unsaved")
            return False
        return self._may_write

    def entries(self, stored: object, kind: type[T], noun: str) -> tuple[list[T], list[object]]:
        """A list's entries, and apart from them those that cannot be read, which are named."""
        read, unreadable = [], {}
        for number, entry in enumerate(stored if isinstance(stored, list) else [stored], start=1):
            try:
                read.append(as_type(with_folded_keys(entry), kind))
            except (UserError, ValueError):
                unreadable[f"{noun} {number}"] = entry
        self.leave_out(unreadable)
        return read, [*unreadable.values()]

    def leave_out(self, keys: Iterable[str]) -> None:
        named = ("".join(filter(str.isprintable, key[:40])) for key in keys)
        if shown := tuple(named)[:_MOST_NAMED]:
            self.tell("left-out", str(self.path), keys=shown)

    def tell(self, fault: str, detail: str = "", /, **facts: Fact) -> None:
        if fault not in self._told:
            self._told.add(fault)
            self._post(Fault(Part.DISK, Line(f"{self._lines}.{fault}", **facts), detail))

    def set_aside(self, fault: str, **facts: Fact) -> dict[str, Any]:
        kept, self._may_write = self.path, False
        with suppress(OSError):
            names = (kept.with_stem(f"{kept.stem}-damaged-{n}") for n in count(1))
            kept = kept.rename(next(name for name in names if not name.exists()))
            self._may_write = True
        self.tell(fault, file=kept.name, **facts)
        return {}


def as_type(value: object, kind: type[T]) -> T:
    """Forgives "5" and 5.0 for 5. Raises ValueError."""
    return msgspec.convert(value, kind, strict=False)


def with_folded_keys(value: object) -> dict[str, Any]:
    """Raises ValueError for anything but an object."""
    return {fold(key): inner for key, inner in as_type(value, dict[str, Any]).items()}
