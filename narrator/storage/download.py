"""Fetching one pinned file from huggingface.co, whole or not at all.

This is plain `requests`, which Vosk needs anyway. huggingface_hub would bring a second HTTP stack
and a cache of its own to a Pi, and would leave the pinned checksum for us to check all the same.
"""

import hashlib
import os
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from rich.console import Console
from rich.markup import escape
from rich.progress import DownloadColumn, Progress

_TIMEOUTS = (4, 30)  # to connect, and between two pieces
_ABANDONED_SECONDS = 600


class DownloadFailed(Exception):
    """The message is the reason, as a clause."""


@dataclass(frozen=True)
class Pinned:
    repository: str
    path: str
    bytes: int
    sha256: str

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name

    @property
    def url(self) -> str:
        hub = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
        return f"{hub.rstrip('/')}/{self.repository}/resolve/main/{self.path}"

    def matches(self, path: Path) -> bool:
        try:
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256
        except OSError:
            return False


def download(pinned: Pinned, target: Path) -> None:
    if os.environ.get("HF_HUB_OFFLINE", "").lower() in {"1", "true", "yes", "on"}:
        raise DownloadFailed("HF_HUB_OFFLINE is set")
    part = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        for old in target.parent.glob(f".{target.name}.*.part"):  # left by a pulled plug
            if time.time() - old.stat().st_mtime > _ABANDONED_SECONDS:
                old.unlink()
        try:
            with part.open("wb") as file:
                file.writelines(_pieces(pinned))
                file.flush()
                os.fsync(file.fileno())
            if not pinned.matches(part):
                raise DownloadFailed("what arrived has the wrong checksum")
            part.replace(target)
        finally:
            part.unlink(missing_ok=True)
    except OSError as error:
        raise DownloadFailed(f"{target.parent} cannot be written ({error.strerror})") from None


def _pieces(pinned: Pinned) -> Iterator[bytes]:
    import requests  # slow to import, and needed once

    columns = (*Progress.get_default_columns(), DownloadColumn())
    try:
        with requests.get(pinned.url, stream=True, timeout=_TIMEOUTS) as response:
            if not response.ok:
                raise DownloadFailed(f"the server answered {response.status_code}")
            with Progress(*columns, console=Console(stderr=True)) as progress:
                task = progress.add_task(f"Downloading {escape(pinned.name)}", total=pinned.bytes)
                received = 0
                for piece in response.iter_content(1 << 16):
                    received += len(piece)
                    if received > pinned.bytes:
                        raise DownloadFailed("what arrived is too large")
                    progress.update(task, completed=received)
                    yield piece
    except requests.RequestException:
        raise DownloadFailed("there is no connection, or it broke") from None
