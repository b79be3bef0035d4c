"""Saved games on disk: finding, locking and putting them away."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import filelock

from narrator.core.errors import UserError
from narrator.core.names import fold
from narrator.storage.files import write_whole
from narrator.storage.folders import saves_folder

_NAME = re.compile(r"(\d+)-([a-z-]+)\.jsonl")
_NUMBER = re.compile(r"\d+")
_KEEP = 20  # finished games, and as many discarded ones
_FINISHED, _DISCARDED = "finished", "discarded"


@dataclass(frozen=True)
class Save:
    """Saves are numbered, not dated: a Pi with no network does not know the time."""

    path: Path
    game: str
    number: int

    @property
    def id(self) -> str:
        return str(self.number)


def unfinished() -> list[Save]:
    """Newest first."""
    return [save for save in _saves(saves_folder()) if _has_begun(save)]


def find(given: str | None) -> Save:
    """By its id or its file's name. With neither, the newest."""
    saves = unfinished()
    if not saves:
        raise UserError("There is no unfinished game to resume.")
    for save in saves:
        names = (save.id, f"{save.number:04}", save.path.stem, save.path.name)
        if given is None or fold(given) in names:
            return save
    raise UserError(f"There is no unfinished game {given!r}. `narrator saves` lists them.")


def new_save(game: str) -> Save:
    """Never raises: a disk that cannot be written is found out by the journal."""
    folder = saves_folder()
    taken = (_NUMBER.match(path.name) for path in folder.glob("**/*-*.*"))
    numbers = count(max((int(number[0]) for number in taken if number), default=0) + 1)
    while True:
        number = next(numbers)
        path = folder / f"{number:04}-{game}.jsonl"
        with suppress(OSError):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                path.touch(mode=0o600, exist_ok=False)
            except FileExistsError:
                continue
        return Save(path, game, number)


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


def set_aside(save: Save) -> Path:
    """A damaged file is kept for good, under a name that is not listed."""
    kept = save.path.with_suffix(".kept")
    for number in count(2):
        if not kept.exists():
            break
        kept = save.path.with_suffix(f".kept{number}")
    try:
        return save.path.rename(kept)
    except OSError:
        return save.path


def keep_original(save: Save) -> None:
    """A copy of a file that is about to be migrated. The first copy is never replaced."""
    copy = save.path.parent / "originals" / save.path.name
    with suppress(OSError):
        if not copy.exists():
            write_whole(copy, save.path.read_bytes())


def finish(save: Save) -> None:
    with suppress(OSError):
        _move(save, _FINISHED)


def unfinish(save: Save) -> None:
    with suppress(OSError):
        (save.path.parent / _FINISHED / save.path.name).replace(save.path)


def discard(save: Save) -> None:
    with claimed(save):
        try:
            _move(save, _DISCARDED)
        except OSError as error:
            raise UserError(f"Cannot move {save.path}: {error.strerror}.") from None


def _move(save: Save, name: str) -> None:
    folder = save.path.parent / name
    folder.mkdir(mode=0o700, exist_ok=True)
    for old in _saves(folder)[_KEEP - 1 :]:
        old.path.unlink()
    save.path.replace(folder / save.path.name)


def _has_begun(save: Save) -> bool:
    try:
        return save.path.stat().st_size > 0
    except OSError:
        return False


def _saves(folder: Path) -> list[Save]:
    found = []
    with suppress(OSError):
        for path in folder.iterdir():
            if name := _NAME.fullmatch(path.name):
                found.append(Save(path, name[2], int(name[1])))
    return sorted(found, key=lambda save: -save.number)
