"""Lines from a pipe or a file, in place of speech."""

import contextlib
import io
import threading
from collections.abc import Iterator

from narrator.core.events import Closed, Post, Typed
from narrator.devices.keys.lights import PadLights

MAX_LINE = 2000  # forty names of forty characters fit; the rest of a longer line is dropped
_LINE_GAP = 0.0005  # the loop's queue has no limit, so an endless pipe must not flood it
# The first bytes of UTF-16's marks, which UTF-8 never uses. PowerShell writes the former.
_ENCODINGS = {b"\xff": "utf-16-le", b"\xfe": "utf-16-be"}


class PipedLines:
    """Posts each line of a file descriptor as typed, and then its end."""

    def __init__(self, post: Post, descriptor: int) -> None:
        self.lights = PadLights()
        self._post = post
        self._descriptor = descriptor
        self._closed = threading.Event()
        # A blocked read cannot be interrupted on every system, so nobody waits for this thread.
        threading.Thread(target=self._run, name="piped lines", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _run(self) -> None:
        with contextlib.suppress(OSError):
            for line in lines_of(self._descriptor):
                if self._closed.wait(_LINE_GAP):
                    return
                self._post(Typed(line))
        if not self._closed.is_set():
            self._post(Closed())


def lines_of(descriptor: int) -> Iterator[str]:
    """The lines of UTF-8 or marked UTF-16 text, each as soon as it ends, made printable."""
    buffered = io.BufferedReader(io.FileIO(descriptor, closefd=False))
    encoding = _ENCODINGS.get(buffered.peek(1)[:1], "utf-8")
    with io.TextIOWrapper(buffered, encoding, errors="replace") as text:
        while line := text.readline(MAX_LINE):
            rest = line
            while len(rest) == MAX_LINE and not rest.endswith("\n"):
                rest = text.readline(MAX_LINE)
            yield _cleaned(line)


def _cleaned(line: str) -> str:
    spaced = " ".join(line.split())
    return "".join(c for c in spaced if c.isprintable() or c in "\u200c\u200d").strip()
