"""Fetching one pinned file. It gets its name only when its checksum is right.

This is plain `requests`, which Vosk needs anyway. huggingface_hub would bring a second HTTP stack
and a cache of its own to a Pi, and could not fetch from the makers' own site.
"""

import hashlib
import os
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path, PurePosixPath

import filelock
from rich.console import Console
from rich.markup import escape
from rich.progress import DownloadColumn, Progress

RETRY_PAUSES = (1.0, 3.0, 8.0)  # seconds; a try that gets further than any before starts afresh
_TIMEOUTS = (4, 30)  # to connect, and between two pieces


class DownloadFailed(Exception):
    """The message is the reason, as a clause."""


class _WorthRetrying(DownloadFailed):
    pass


@dataclass(frozen=True)
class Pinned:
    repository: str
    revision: str
    path: str
    bytes: int
    sha256: str
    elsewhere: Sequence[str] = ()

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name

    @property
    def urls(self) -> list[str]:
        """In the order to try them. Some mirrors keep only `main`; the checksum holds for all."""
        hub = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
        revisions = (self.revision, "main")
        on_hub = [f"{hub}/{self.repository}/resolve/{each}/{self.path}" for each in revisions]
        return [*on_hub, *self.elsewhere]

    def matches(self, path: Path) -> bool:
        try:
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256
        except OSError:
            return False


def download(pinned: Pinned, target: Path) -> None:
    """What arrives before a failure is kept beside the target, and the next call goes on."""
    if os.environ.get("HF_HUB_OFFLINE", "").lower() in {"1", "true", "yes", "on"}:
        raise DownloadFailed("HF_HUB_OFFLINE is set")
    part = target.with_name(f".{target.name}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(target.with_name(".download.lock")):
            if not pinned.matches(target):  # another narrator may just have fetched it
                _from_any_source(pinned, part)
                part.replace(target)
    except OSError as error:
        raise DownloadFailed(f"{target.parent} cannot be written ({error.strerror})") from None


def _from_any_source(pinned: Pinned, part: Path) -> None:
    reasons = []
    columns = (*Progress.get_default_columns(), DownloadColumn())
    with Progress(*columns, console=Console(stderr=True)) as progress:
        task = progress.add_task(f"Downloading {escape(pinned.name)}", total=pinned.bytes)
        for url in pinned.urls:
            try:
                return _with_retries(
                    pinned, url, part, lambda size: progress.update(task, completed=size)
                )
            except DownloadFailed as reason:
                reasons.append(str(reason))
        progress.remove_task(task)
    raise DownloadFailed("; ".join(dict.fromkeys(reasons)))


def _with_retries(pinned: Pinned, url: str, part: Path, show: Callable[[int], None]) -> None:
    pauses, furthest, began = iter(RETRY_PAUSES), _size(part), False
    while True:
        resumed = _size(part) > 0
        try:
            if _size(part) < pinned.bytes:
                _fetch_rest(url, part, pinned.bytes, show, patient=began)
            if pinned.matches(part):
                return
            part.unlink()
            # The fault may have been in the part that was kept.
            kind = _WorthRetrying if resumed else DownloadFailed
            raise kind("what arrived has the wrong checksum")
        except _WorthRetrying:
            began = True
            if _size(part) > furthest:
                pauses, furthest = iter(RETRY_PAUSES), _size(part)
            if (pause := next(pauses, None)) is None:
                raise
            time.sleep(pause)


def _fetch_rest(
    url: str, part: Path, size: int, show: Callable[[int], None], *, patient: bool
) -> None:
    """Unless `patient`, no connection is final: a machine that is offline must start at once."""
    import requests  # slow to import, and needed once

    headers = {"Accept-Encoding": "identity", "Range": f"bytes={_size(part)}-"}
    try:
        with requests.get(url, headers=headers, stream=True, timeout=_TIMEOUTS) as response:
            _check_status(response.status_code)
            patient = True
            with part.open("ab" if response.status_code == 206 else "wb") as file:
                for piece in response.iter_content(1 << 16):
                    file.write(piece)
                    show(file.tell())
                    if file.tell() > size:
                        break
                file.flush()
                os.fsync(file.fileno())
    except requests.RequestException as error:
        if patient:
            raise _WorthRetrying("the connection broke") from None
        if isinstance(error, requests.exceptions.ProxyError):
            raise DownloadFailed("the proxy refused or is not there (see HTTPS_PROXY)") from None
        if isinstance(error, requests.exceptions.SSLError):
            raise DownloadFailed(
                "the server's certificate could not be checked (see that the clock is right, sign "
                "in to the Wi-Fi, or name your network's certificate in REQUESTS_CA_BUNDLE)"
            ) from None
        raise DownloadFailed("there is no connection") from None
    if _size(part) > size:
        part.unlink()
        raise DownloadFailed("what arrived is too large")


def _check_status(status: int) -> None:
    if status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
        raise DownloadFailed("the proxy wants a password (see HTTPS_PROXY)")
    if status >= HTTPStatus.BAD_REQUEST:
        passing = status >= 500 or status == HTTPStatus.TOO_MANY_REQUESTS
        raise (_WorthRetrying if passing else DownloadFailed)(f"the server answered {status}")


def _size(part: Path) -> int:
    return part.stat().st_size if part.exists() else 0
