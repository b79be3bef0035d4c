"""Saved games on disk: finding, locking, reading and putting them away."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import filelock

from narrator.core.errors import UserError
from narrator.session.journal import VERSION, Header, History, decode
from narrator.storage.folders import saves_folder

_NAME = re.compile(r"(\d+)-([a-z-]+)\.jsonl")
_NUMBER = re.compile(r"\d+")
_KEEP_FINISHED = 20
_MAX_BYTES = 50_000_000
_UNREADABLE = (KeyError, TypeError, ValueError, OverflowError, RecursionError, UserError)


@dataclass(frozen=True)
class Save:
    path: Path
    game: str


@dataclass(frozen=True)
class Contents:
    header: Header
    history: History
    length: int  # of the part that could be read
    damaged: bool  # more is lost than a torn last line
    newer: bool


def last_unfinished() -> Save | None:
    """Saves are numbered, not dated: a Pi with no network does not know the time."""
    for _, save in sorted(_saves(saves_folder()), key=lambda found: -found[0]):
        with suppress(OSError):
            if save.path.stat().st_size:
                return save
    return None


def new_save(game: str) -> Save:
    """Never raises: a disk that cannot be written is found out by the journal."""
    folder = saves_folder()
    taken = (_NUMBER.match(path.name) for path in folder.glob("**/*-*.*"))
    numbers = count(max((int(number[0]) for number in taken if number), default=0) + 1)
    while True:
        path = folder / f"{next(numbers):04}-{game}.jsonl"
        with suppress(OSError):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                path.touch(mode=0o600, exist_ok=False)
            except FileExistsError:
                continue
        return Save(path, game)


@contextmanager
def claimed(save: Save) -> Iterator[None]:
    """The lock dies with its process, so a killed narrator never blocks the next."""
    lock = filelock.FileLock(save.path.with_suffix(".lock"), blocking=False, mode=0o600)
    try:
        lock.acquire()
    except filelock.Timeout:
        raise UserError("Another narrator is playing that game. Quit it first.") from None
    except OSError:
        pass  # nobody else can write to a read-only disk either
    try:
        yield
    finally:
        lock.release()
        if not save.path.exists():
            with suppress(OSError):
                Path(lock.lock_file).unlink()


def read(save: Save) -> Contents:
    """As much as can be read. A save with no readable first line is set aside, and refused."""
    try:
        with save.path.open("rb") as file:
            first, *lines = file.read(_MAX_BYTES).splitlines(keepends=True) or [b""]
    except OSError as error:
        raise UserError(f"Cannot read {save.path}: {error.strerror}.") from None
    newer = _is_newer(first)
    history = History()
    try:
        record = json.loads(first) if newer else decode(first)
        header = Header.read(record)
        history.add({"chance": record.get("chance", {})})
    except _UNREADABLE:
        if newer:
            raise UserError(f"A newer narrator saved {save.path}. Update to open it.") from None
        kept = set_aside(save)
        raise UserError(f"The saved game is damaged beyond recovery. It is now {kept}.") from None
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
            return Contents(header, history, length, damaged=True, newer=newer)
        length += len(line)
    return Contents(header, history, length, damaged=not first.endswith(b"\n"), newer=newer)


def set_aside(save: Save) -> Path:
    kept = save.path.with_suffix(".kept")
    for number in count(2):
        if not kept.exists():
            break
        kept = save.path.with_suffix(f".kept{number}")
    try:
        return save.path.rename(kept)
    except OSError:
        return save.path


def put_away(save: Save) -> None:
    """A finished game is no longer offered. Only the last few are kept."""
    folder = save.path.parent / "finished"
    with suppress(OSError):
        folder.mkdir(mode=0o700, exist_ok=True)
        save.path.replace(folder / save.path.name)
        for _, old in sorted(_saves(folder), key=lambda found: -found[0])[_KEEP_FINISHED:]:
            old.path.unlink()


def _saves(folder: Path) -> Iterator[tuple[int, Save]]:
    with suppress(OSError):
        for path in folder.iterdir():
            if name := _NAME.fullmatch(path.name):
                yield int(name[1]), Save(path, name[2])


def _is_newer(first: bytes) -> bool:
    try:
        return bool(json.loads(first)["version"] > VERSION)
    except _UNREADABLE:
        return False
