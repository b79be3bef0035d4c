"""Lines from a pipe or a file, in place of speech."""

import codecs
import contextlib
import itertools
import os
import re
import threading
from collections.abc import Iterable, Iterator

from narrator.core.events import Closed, Post, Typed
from narrator.devices.keys.lights import PadLights

MAX_LINE = 2000  # forty names of forty characters fit; the rest of a longer line is dropped
_LINE_GAP = 0.0005  # the loop's queue has no limit, so an endless pipe must not flood it
_LINE_END = re.compile(r"\r\n|\r|\n")


class PipedLines:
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
        for line in lines_of(self._chunks()):
            if self._closed.wait(_LINE_GAP):
                return
            self._post(Typed(line))
        if not self._closed.is_set():
            self._post(Closed())

    def _chunks(self) -> Iterator[bytes]:
        with contextlib.suppress(OSError):
            while chunk := os.read(self._descriptor, 4096):
                yield chunk


def lines_of(chunks: Iterable[bytes]) -> Iterator[str]:
    """Each line as soon as it ends, wherever the chunks are cut."""
    unfinished = ""
    after_return = False
    for text in filter(None, _decoded(iter(chunks))):
        fresh = text.removeprefix("\n") if after_return else text
        after_return = text.endswith("\r")
        *lines, unfinished = (part[:MAX_LINE] for part in _LINE_END.split(unfinished + fresh))
        yield from map(_cleaned, lines)
    if last := _cleaned(unfinished):
        yield last


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    head = b""
    for chunk in chunks:
        head += chunk
        if len(head) > 1 or head == b"\n":  # a lone Enter must not wait for a second byte
            break
    if head.startswith(codecs.BOM_UTF16_BE) or head[:1] == b"\0":
        decoder = codecs.getincrementaldecoder("utf-16-be")("replace")
    elif head.startswith(codecs.BOM_UTF16_LE) or head[1:2] == b"\0":
        decoder = codecs.getincrementaldecoder("utf-16-le")("replace")
    else:
        decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")
    yield from map(decoder.decode, itertools.chain([head], chunks))
    yield decoder.decode(b"", final=True)


def _cleaned(line: str) -> str:
    try:
        line.encode()
    except UnicodeEncodeError:  # it was not UTF-8, so most likely an older Windows editor's
        line = line.encode(errors="surrogateescape").decode("cp1252", "replace")
    spaced = " ".join(line.split())
    return "".join(c for c in spaced if c.isprintable() or c in "\u200c\u200d").strip()
