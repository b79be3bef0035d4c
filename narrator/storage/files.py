"""Reading files as people save them, and writing ours whole or not at all."""

import math
import os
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

# cp1252 is what older Windows editors call ANSI.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "utf_16_le", "utf_16_be", "cp1252"]


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise UserError(f"{path} is over the limit of 1 MB.")
    # With no threshold, text full of emoji or accents is never taken for noise.
    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best()
    if text is None:
        raise UserError(f"{path} is not a text file. Save it as UTF-8.")
    return str(text).replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")


def read_toml(path: Path) -> dict[str, object]:
    text = read_text(path)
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


def _tidied(value: object) -> object:
    if isinstance(value, dict):
        return {fold(key): _tidied(inner) for key, inner in value.items()}
    return value.strip() if isinstance(value, str) else value
