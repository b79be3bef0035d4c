"""Fetching one pinned file. It gets its name only when its checksum is right.

This is plain `requests`, which Vosk needs anyway. huggingface_hub would bring a second HTTP stack
and a cache of its own to a Pi, and could not fetch from the makers' own site.
"""

import hashlib
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, BinaryIO

import filelock
from rich.console import Console
from rich.markup import escape
from rich.progress import DownloadColumn, Progress

if TYPE_CHECKING:
    import requests

RETRIES = 3
BACKOFF_SECONDS = 1.5  # the second retry waits twice this, and the third twice as long again
_PASSING_STATUSES = (429, 500, 502, 503, 504)
_TIMEOUTS = (4, 30)  # to connect, and between two pieces


class DownloadFailed(Exception):
    """A file could not be fetched. The message is the reason, as a clause."""


@dataclass(frozen=True)
class Pinned:
    """One file of a model, with its sources, size and checksum."""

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
    """Fetches the file from the first source that has it whole. A failure leaves nothing behind."""
    if os.environ.get("HF_HUB_OFFLINE", "").lower() in {"1", "true", "yes", "on"}:
        raise DownloadFailed("HF_HUB_OFFLINE is set")
    part = target.with_name(f".{target.name}.part")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(target.with_name(".download.lock")):
            if not pinned.matches(target):  # another narrator may just have fetched it
                _from_any_source(pinned, part, target)
    except OSError as error:
        raise DownloadFailed(f"{target.parent} cannot be written ({error.strerror})") from None


def _from_any_source(pinned: Pinned, part: Path, target: Path) -> None:
    reasons = []
    columns = (*Progress.get_default_columns(), DownloadColumn())
    with Progress(*columns, console=Console(stderr=True)) as progress:
        task = progress.add_task(f"Downloading {escape(pinned.name)}", total=pinned.bytes)
        for url in pinned.urls:
            try:
                with part.open("wb") as file:
                    _fetch(url, file, pinned.bytes, lambda n: progress.update(task, completed=n))
                if not pinned.matches(part):
                    raise DownloadFailed("what arrived has the wrong checksum")
                part.replace(target)
                return
            except DownloadFailed as reason:
                reasons.append(str(reason))
            finally:
                part.unlink(missing_ok=True)
        progress.remove_task(task)
    raise DownloadFailed("; ".join(dict.fromkeys(reasons)))


def _fetch(url: str, file: BinaryIO, size: int, show: Callable[[int], None]) -> None:
    """Writes the body to the file. After a break it asks for the rest, as urllib3 does not."""
    import requests  # slow to import, and needed once
    from urllib3 import Retry
    from urllib3.exceptions import MaxRetryError

    patient = Retry(RETRIES, backoff_factor=BACKOFF_SECONDS, respect_retry_after_header=False)
    # No connection at the start is final: a machine that is offline must start at once.
    if_busy = patient.new(
        connect=0, read=0, other=0, status_forcelist=_PASSING_STATUSES, raise_on_status=False
    )
    breaks, furthest = patient, 0
    with requests.Session() as session:
        for scheme in ("http://", "https://"):  # a redirect may change it
            session.mount(scheme, requests.adapters.HTTPAdapter(max_retries=if_busy))
        while True:
            try:
                return _fetch_rest(session, url, file, size, show)
            except requests.RequestException as error:
                if file.tell() > furthest:
                    breaks, furthest = patient, file.tell()
                if not furthest:
                    raise DownloadFailed(_cause(error)) from None
            try:
                breaks = breaks.increment()
            except MaxRetryError:
                raise DownloadFailed("the connection broke") from None
            breaks.sleep()


def _fetch_rest(
    session: "requests.Session", url: str, file: BinaryIO, size: int, show: Callable[[int], None]
) -> None:
    headers = {"Accept-Encoding": "identity", "Range": f"bytes={file.tell()}-"}
    with session.get(url, headers=headers, stream=True, timeout=_TIMEOUTS) as response:
        if response.status_code == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
            raise DownloadFailed("the proxy wants a password (see HTTPS_PROXY)")
        if not response.ok:
            raise DownloadFailed(f"the server answered {response.status_code}")
        if response.status_code != HTTPStatus.PARTIAL_CONTENT:
            file.truncate(file.seek(0))
        for piece in response.iter_content(1 << 16):
            file.write(piece)
            show(file.tell())
            if file.tell() > size:
                raise DownloadFailed("what arrived is too large")
    file.flush()
    os.fsync(file.fileno())


def _cause(error: Exception) -> str:
    from requests import exceptions

    match error:
        case exceptions.ProxyError():
            return "the proxy refused or is not there (see HTTPS_PROXY)"
        case exceptions.SSLError():
            return (
                "the server's certificate could not be checked (see that the clock is right, sign "
                "in to the Wi-Fi, or name your network's certificate in REQUESTS_CA_BUNDLE)"
            )
        case exceptions.ChunkedEncodingError():
            return "the connection broke"
    return "there is no connection"
