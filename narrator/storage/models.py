"""Speech models: fetched on first use, checked at every use, and mended when damaged."""

import os
import shutil
import sys
import tempfile
import tomllib
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from typing import Any

from narrator.core.errors import UserError
from narrator.storage.download import DownloadFailed, Pinned, download
from narrator.storage.folders import models_folder, shipped

_ACOUSTIC_MODEL = "am/final.mdl"  # every Vosk model has one


class ModelUnavailable(UserError):
    """The message names the model, what is wrong and the cure."""


def recogniser_model(given: Path | None = None) -> Path:
    """The folder of a Vosk model: the folder or zip given, NARRATOR_MODEL's, or the usual one."""
    named = given or os.environ.get("NARRATOR_MODEL", "").strip()
    if not named:
        return _usual_recogniser()
    path = Path(named).expanduser()
    if path.is_file():
        return _unpacked(path)
    if not path.is_dir():
        raise ModelUnavailable(f"There is no speech model at {path}. Name a Vosk folder or zip.")
    # Unzipping often wraps the model in a second folder.
    for found in [path / _ACOUSTIC_MODEL, *sorted(path.glob(f"*/{_ACOUSTIC_MODEL}"))]:
        if found.is_file():
            return found.parent.parent
    raise ModelUnavailable(
        f"{path} is not a whole Vosk model: it has no {_ACOUSTIC_MODEL}. Unpack it again."
    )


def voice_model(name: str) -> Path:
    """A Piper voice's .onnx file, with its .onnx.json beside it."""
    path = models_folder() / f"{name}.onnx"
    known = _manifest()["voices"]
    if name in known:
        for pinned in _files(known[name]):
            _fetched(pinned)
    elif not (path.is_file() and path.with_suffix(".onnx.json").is_file()):
        raise ModelUnavailable(
            f"There is no Piper voice called {name}. Choose {' or '.join(known)}, "
            f"or put {name}.onnx and {name}.onnx.json in {path.parent}."
        )
    return path


def model_files(name: str) -> dict[str, Path]:
    """The files of one of the manifest's models, by their names, in a folder of its own."""
    return {pinned.name: _fetched(pinned, name) for pinned in _files(_manifest()[name])}


def _manifest() -> dict[str, Any]:
    return tomllib.loads((shipped("models") / "manifest.toml").read_text(encoding="utf-8"))


def _files(model: dict[str, Any]) -> list[Pinned]:
    return [Pinned(model["repository"], model["revision"], **file) for file in model["files"]]


def _usual_recogniser() -> Path:
    # The zip is kept, so that a box with no network can mend the folder from it.
    (pinned,) = _files(_manifest()["recogniser"])
    try:
        return _unpacked(models_folder() / pinned.name)
    except ModelUnavailable:
        return _unpacked(_fetched(pinned))


def _fetched(pinned: Pinned, folder: str = "") -> Path:
    path = models_folder() / folder / pinned.name
    if pinned.matches(path):
        return path
    damaged = path.exists()
    if damaged:
        print(f"{path} is damaged. Downloading it again.", file=sys.stderr)
    try:
        download(pinned, path)
    except DownloadFailed as reason:
        problem = f"{path} is damaged, and" if damaged else pinned.name
        raise ModelUnavailable(
            f"{problem} could not be downloaded: {reason}. Go online and run "
            f"'narrator prepare', or save {pinned.urls[0]} in {path.parent}."
        ) from None
    return path


def _unpacked(archive: Path) -> Path:
    folder = models_folder() / archive.stem
    try:
        with zipfile.ZipFile(archive) as zipped:
            members = _members(zipped)
            if all(_crc(folder / name) == member.CRC for name, member in members.items()):
                return folder
            if folder.exists():
                print(f"{folder} is damaged. Unpacking it again.", file=sys.stderr)
            _unpack(zipped, members, folder)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ModelUnavailable(
            f"{archive} is not a whole Vosk model ({error}). Download it again."
        ) from None
    except OSError as error:
        raise ModelUnavailable(
            f"Cannot unpack {archive} into {folder.parent}: {error.strerror}."
        ) from None
    return folder


def _members(zipped: zipfile.ZipFile) -> dict[PurePosixPath, zipfile.ZipInfo]:
    """The model's files by their place in its folder, wherever the zip keeps that folder."""
    files = {PurePosixPath(m.filename): m for m in zipped.infolist() if not m.is_dir()}
    root = next((name.parent.parent for name in files if name.match(_ACOUSTIC_MODEL)), None)
    if root is None:
        raise zipfile.BadZipFile(f"it has no {_ACOUSTIC_MODEL}")
    if any(
        name.is_absolute() or ".." in name.parts or {"\\", ":"} & set(str(name)) for name in files
    ):
        raise zipfile.BadZipFile("it has files outside its own folder")
    return {name.relative_to(root): m for name, m in files.items() if name.is_relative_to(root)}


def _unpack(
    zipped: zipfile.ZipFile, members: dict[PurePosixPath, zipfile.ZipInfo], folder: Path
) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".") as scratch:
        fresh = Path(scratch, "model")
        for name, member in members.items():
            (fresh / name).parent.mkdir(parents=True, exist_ok=True)
            with zipped.open(member) as source, (fresh / name).open("wb") as target:
                shutil.copyfileobj(source, target)
        if folder.exists():
            folder.rename(Path(scratch, "damaged"))
        fresh.rename(folder)


def _crc(path: Path) -> int | None:
    crc = 0
    try:
        with path.open("rb") as file:
            while piece := file.read(1 << 20):
                crc = zlib.crc32(piece, crc)
    except OSError:
        return None
    return crc
