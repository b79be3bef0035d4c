"""The one form in which sound travels through the listening path."""

from typing import Final, TypeAlias

import numpy as np
import soxr
from numpy.typing import NDArray

Samples: TypeAlias = NDArray[np.float32]  # mono, from -1 to 1, at RATE

RATE: Final = 16_000
FRAME: Final = 160  # 10 ms
BLOCK: Final = 2 * FRAME


def pcm(sound: Samples) -> bytes:
    """As 16-bit samples."""
    return (np.clip(sound, -1, 1) * 32767).astype("<i2").tobytes()


class Tape:
    """The last `size` values of an endless signal, by their places since it began."""

    def __init__(self, size: int) -> None:
        self.end = 0
        self._size = size
        self._values = np.zeros(size + size // 4, np.float32)  # with room, so it seldom shifts
        self._held = 0

    def add(self, values: Samples) -> None:
        """At most `size` at once."""
        if self._held + len(values) > len(self._values):
            kept = self._size - len(values)
            self._values[:kept] = self._values[self._held - kept : self._held]
            self._held = kept
        self._values[self._held : self._held + len(values)] = values
        self._held += len(values)
        self.end += len(values)

    def cut(self, start: int, end: int) -> Samples:
        """As much of the stretch as is still held. It is a view: use it before adding more."""
        first, last = max(start, self.end - self._size, 0), min(end, self.end)
        offset = self._held - self.end
        return self._values[first + offset : max(first, last) + offset]


class Blocks:
    """Turns sound at any rate, in pieces of any size, into blocks at RATE."""

    def __init__(self) -> None:
        self._rate = RATE
        self._resampler: soxr.ResampleStream | None = None
        self._left = np.zeros(0, np.float32)

    def feed(self, samples: Samples, rate: int) -> list[Samples]:
        if rate != self._rate:
            self._rate = rate
            # Better qualities hold sound back for longer, and gain nothing here.
            self._resampler = soxr.ResampleStream(rate, RATE, 1, quality="LQ")
        if self._resampler and rate != RATE:
            samples = self._resampler.resample_chunk(samples)
        waiting = np.concatenate((self._left, samples))
        whole = len(waiting) - len(waiting) % BLOCK
        self._left = waiting[whole:]
        return list(waiting[:whole].reshape(-1, BLOCK))
