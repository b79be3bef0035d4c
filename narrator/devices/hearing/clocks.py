"""Following an echo whose delay moves, because speaker and microphone have a clock each.

At 100 parts in a million the delay slides by more than a sample a second, which is far quicker than
a room can be learned. It also jumps, when a block is dropped or after a long silence.
"""

import numpy as np

from narrator.devices.hearing.sound import BLOCK, Samples, Tape

FOLLOW = 0.3  # the share of a measured lag that is made up at once
LEARN = 0.01  # and the share that is put down to the clocks
FASTEST = 500e-6 * BLOCK  # samples a block
EVIDENCE = 30.0  # against which a block's own is weighed, so that a faint echo moves nothing

_WINDOW = 16 * BLOCK  # in which a jump is looked for
_FARTHEST = 5 * BLOCK
_FINE = 8  # places tried between two samples
_EVERY = 8 * BLOCK

RADIANS = np.linspace(0, np.pi, BLOCK + 1, dtype=np.float32)  # a sample, for each frequency


class Drift:
    """A phase-locked loop. Delays are in samples, and positive when the echo comes later."""

    def __init__(self) -> None:
        self.rate = 0.0  # a block

    def lag(self, echo: np.ndarray, error: np.ndarray, variance: np.ndarray) -> float:
        """From a block's spectra: a late echo leaves an error shaped like the echo's slope."""
        slope = -1j * RADIANS * echo
        weighed = slope.conj() / variance
        lag = float((weighed @ error).real / ((weighed @ slope).real + EVIDENCE))
        self.rate = float(np.clip(self.rate + LEARN * lag, -FASTEST, FASTEST))
        return FOLLOW * lag


class JumpFinder:
    def __init__(self) -> None:
        self._heard, self._expected = Tape(_WINDOW), Tape(_WINDOW)
        self._due = _WINDOW

    def jump(self, heard: Samples, expected: np.ndarray) -> float:
        """The change of delay that would explain most of what is not being cancelled, or 0."""
        self._heard.add(heard)
        self._expected.add(expected)
        now = self._heard.end
        if now < self._due:
            return 0.0
        self._due = now + _EVERY
        near, echo = self._heard.cut(0, now), self._expected.cut(0, now)
        left = float(np.square(near - echo).sum())
        if left < (echo @ echo) / 10:
            return 0.0
        cross = np.fft.rfft(near, 2 * _WINDOW) * np.fft.rfft(echo, 2 * _WINDOW).conj()
        lags = np.arange(-_FARTHEST * _FINE, _FARTHEST * _FINE)
        likeness = _FINE * np.fft.irfft(cross, 2 * _WINDOW * _FINE)[lags]
        if near @ near + echo @ echo - 2 * likeness.max() >= left / 3:
            return 0.0
        self._due = now + _WINDOW
        return float(lags[likeness.argmax()] / _FINE)
