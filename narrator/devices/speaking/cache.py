"""Rendered sentences on disk, as FLAC. When it is full, the longest unused go first."""

import contextlib
import hashlib
import io
import os
import shutil
import threading
from collections.abc import Callable
from pathlib import Path

import soundfile

from narrator.core.lines import Line
from narrator.devices.audio.portaudio import Samples
from narrator.devices.speaking.synthesiser import RATE
from narrator.storage.files import write_whole
from narrator.storage.folders import cache_folder

VERSION = 2  # the folders of other versions are deleted
LIMIT = 300_000_000  # bytes: about three hours of speech
_MEMORY_LIMIT = 8_000_000


class SpeechCache:
    """One voice's sentences, in a folder that all voices share."""

    def __init__(self, voice: str, warn: Callable[[Line], None], limit: int = LIMIT) -> None:
        self.folder = cache_folder() / f"speech-{VERSION}"
        self._voice, self._warn, self._limit = voice, warn, limit
        self._size: int | None = None  # counted at the first write
        self._unwritten: dict[Path, bytes] = {}  # what the disk would not take, oldest first
        self._lock = threading.Lock()

    @property
    def writable(self) -> bool:
        return not self._unwritten

    def __contains__(self, sentence: str) -> bool:
        path = self._path(sentence)
        return path in self._unwritten or os.access(path, os.R_OK)

    def get(self, sentence: str) -> Samples | None:
        path = self._path(sentence)
        try:
            data = self._unwritten.get(path) or path.read_bytes()
        except OSError:
            return None
        samples = _decoded(data)
        with contextlib.suppress(OSError):
            if samples is None:
                self._warn(Line("speaking.cache-damaged"))
                path.unlink()
            else:
                os.utime(path)
        return samples

    def put(self, sentence: str, samples: Samples) -> None:
        path, file = self._path(sentence), io.BytesIO()
        soundfile.write(file, samples, RATE, format="FLAC", subtype="PCM_16")
        data = file.getvalue()
        with self._lock:
            try:
                write_whole(path, data)
                self._make_room(len(data))
            except OSError:
                self._warn(Line("speaking.cache-unwritable"))
                self._unwritten[path] = data
                while sum(map(len, self._unwritten.values())) > _MEMORY_LIMIT:
                    del self._unwritten[next(iter(self._unwritten))]

    def _path(self, sentence: str) -> Path:
        name = hashlib.sha256(f"{self._voice}\n{sentence}".encode()).hexdigest()[:32]
        return self.folder / f"{name}.flac"

    def _make_room(self, added: int) -> None:
        if self._size is not None and self._size + added <= self._limit:
            self._size += added
            return
        for other in set(self.folder.parent.glob("speech-*")) - {self.folder}:
            shutil.rmtree(other, ignore_errors=True)
        files = []
        for path in self.folder.iterdir():
            with contextlib.suppress(FileNotFoundError):  # another narrator is tidying too
                status = path.stat()
                files.append((status.st_mtime_ns, status.st_size, path))
        self._size = sum(size for _, size, _ in files)
        for _, size, path in sorted(files):
            if self._size <= 0.9 * self._limit:  # leave slack, so that counting is rare
                break
            path.unlink(missing_ok=True)
            self._size -= size


def _decoded(data: bytes) -> Samples | None:
    """A file's samples, or None if it is damaged. FLAC has checksums, and states its length."""
    try:
        with soundfile.SoundFile(io.BytesIO(data)) as file:
            if (file.samplerate, file.channels) != (RATE, 1) or not 0 < file.frames < 60 * RATE:
                return None
            samples: Samples = file.read(dtype="float32")
            return samples if len(samples) == file.frames else None
    except soundfile.SoundFileError:
        return None
