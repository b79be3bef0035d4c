"""Reading files as people save them, and writing ours whole or not at all."""

import math
import os
import re
import tempfile
import tomllib
from pathlib import Path
from typing import TypeVar

import msgspec
from charset_normalizer import from_bytes

from narrator.core.errors import UserError
from narrator.core.names import fold

T = TypeVar("T")

MAX_BYTES = 1_000_000

# tomllib's time grows with the square of a key's dotted parts.
_MOST_PARTS = 40
_KEY_PART = r"""[\w-]++|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+'"""
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+(?:{_KEY_PART})[ \t]*+){{{_MOST_PARTS}}}")

_UNKNOWN_KEY = re.compile(r"Object contains unknown field `(.*)`", re.DOTALL)

# cp1252 is what older Windows editors call ANSI.
_NARROW = ["utf_8", "cp1252"]
_WIDE = ["utf_16", "utf_32", "utf_16_le", "utf_16_be"]


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise UserError(f"{path} is over the limit of 1 MB.")
    # With no threshold, text full of emoji or accents is never taken for noise.
    encodings = _NARROW + (_WIDE if b"\0" in data else [])
    text = from_bytes(data, cp_isolation=encodings, threshold=math.inf).best()
    if text is None:
        raise UserError(f"{path} is not a text file. Save it as UTF-8.")
    return str(text).replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")


def read_toml(path: Path) -> dict[str, object]:
    text = read_text(path)
    if key := _LONG_KEY.search(text):
        line = text.count("\n", 0, key.start()) + 1
        raise UserError(f"{path}, line {line}: a key can have at most {_MOST_PARTS} dotted parts.")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise UserError(f"{path} is nested too deeply.") from None
    except ValueError as error:
        curly = set(text) & set("\u201c\u201d")
        hint = " Use straight quotes, not curly ones." if curly else ""
        raise UserError(f"{path} is not valid TOML: {error}.{hint}") from None


def read_toml_as(path: Path, kind: type[T]) -> T:
    """With keys in any case. A bad value is refused by its file, its key and the cause."""
    try:
        return msgspec.convert(_tidied(read_toml(path)), kind)
    except msgspec.ValidationError as error:
        cause, _, key = str(error).partition(" - at `$.")
        if unknown := _UNKNOWN_KEY.fullmatch(cause):
            raise _no_such_key(path, kind, key.rstrip("`"), unknown[1]) from None
        raise UserError(f"{path}{', ' * bool(key)}{key.rstrip('`')}: {cause[:200]}.") from None
    except RecursionError:
        raise UserError(f"{path} is nested too deeply.") from None


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step, readable only by its owner. Raises OSError."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".part")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(descriptor)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def _no_such_key(path: Path, kind: type, section: str, key: str) -> UserError:
    for part in filter(None, section.split(".")):
        kind = next(f.type for f in msgspec.structs.fields(kind) if f.encode_name == part)
    known = ", ".join(field.encode_name for field in msgspec.structs.fields(kind))
    where = f" in [{section}]" if section else ""
    return UserError(f"{path}: there is no key {key[:80]!r}{where}. The keys are: {known}.")


def _tidied(value: object) -> object:
    if isinstance(value, dict):
        return {fold(key): _tidied(inner) for key, inner in value.items()}
    return value.strip() if isinstance(value, str) else value
