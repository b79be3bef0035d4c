"""Reading files as people save them, and writing ours whole or not at all."""

import codecs
import os
import tempfile
import tomllib
from pathlib import Path

from narrator.core.errors import UserError

MAX_BYTES = 1_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise UserError(f"{path} is over the limit of 1 MB.")
    try:
        text = _decode(data)
    except UnicodeError:
        raise UserError(f"{path} is not a text file. Save it as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")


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


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252")  # what older Windows editors call ANSI
