"""Learning the way from the loudspeaker to the microphone, and subtracting what comes by it.

A Kalman filter over blocks of the spectrum. Cancellers made for calls mute much of a voice that
talks over the far end, and those are just the words that the narrator needs.
"""

import numpy as np

from narrator.devices.hearing.clocks import RADIANS, Drift, JumpFinder
from narrator.devices.hearing.sound import BLOCK, Samples

SPAN = 36  # blocks of delay and reverberation that it can follow: 0.72 s
CHANGE = 4e-4  # how much the room is expected to change in a block
LEFTOVER = 0.02  # the share of the echo's power that subtraction is assumed to miss
KEEP = 0.03  # the least that is left of any frequency

_WINDOW = np.sqrt(np.hanning(2 * BLOCK + 1)[:-1])


class Canceller:
    def __init__(self) -> None:
        shape = (SPAN, BLOCK + 1)
        self._played = np.zeros(shape, np.complex64)  # newest first
        self._path = np.zeros(shape, np.complex64)
        self._doubt = np.full(shape, 0.1, np.float32)  # the variance of each part of the path
        self._voices = np.zeros(BLOCK + 1)  # the power of what is not echo
        self._ringing = np.zeros(BLOCK + 1)
        self._last = np.zeros((3, BLOCK))  # the block before: played, left and echo
        self._overlap = np.zeros(BLOCK)
        self._drift, self._jumps = Drift(), JumpFinder()
        self._delay = 0.0  # the part of a sample by which the echo is later than the path says

    def process(self, near: Samples, far: Samples) -> Samples:
        """The microphone's previous block, without the echo of what was played."""
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(np.concatenate((self._last[0], far)))
        played = self._played * np.exp(-1j * self._delay * RADIANS).astype(np.complex64)
        echo = np.fft.irfft((self._path * played).sum(axis=0))[BLOCK:]
        left = near - echo
        lag = self._learn(played, echo, left)
        self._move(self._drift.rate + lag + self._jumps.jump(near, echo))
        before, self._last = self._last, np.stack((far, left, echo))
        return self._muffle(*np.fft.rfft(np.hstack((before, self._last))[1:] * _WINDOW))

    def rest(self) -> None:
        """A block has passed with nothing to cancel. The clocks run on."""
        self._move(self._drift.rate)

    def _move(self, later: float) -> None:
        self._delay += later
        if abs(self._delay) > 0.6:
            whole = round(self._delay)
            self._delay -= whole
            taps = np.roll(np.fft.irfft(self._path)[:, :BLOCK], whole)
            self._path = np.fft.rfft(taps, 2 * BLOCK).astype(np.complex64)
            self._doubt = np.roll(self._doubt, round(whole / BLOCK), axis=0)

    def _learn(self, played: np.ndarray, echo: np.ndarray, left: np.ndarray) -> float:
        """Corrects the path, and returns how much later the echo should be expected."""
        expected, error = np.fft.rfft(np.hstack((np.zeros((2, BLOCK)), (echo, left))))
        self._voices = (self._voices + np.abs(error) ** 2) / 2
        unexplained = self._doubt * np.abs(played) ** 2
        total = (unexplained.sum(axis=0) + 2 * self._voices + 1e-9).astype(np.float32)
        step = np.fft.irfft(self._doubt * played.conj() * (error / total).astype(np.complex64))
        self._path += np.fft.rfft(step[:, :BLOCK], 2 * BLOCK)
        power = np.abs(self._path) ** 2
        self._doubt *= 1 - unexplained / total / 4 - CHANGE
        # Some doubt is spread over every delay, so that a path that has moved is found again.
        self._doubt += CHANGE * (power + power.mean(axis=0) + 1e-4)
        return self._drift.lag(expected, error, total)

    def _muffle(self, left: np.ndarray, echo: np.ndarray) -> Samples:
        """Turn down the frequencies where little is left but the traces of the echo."""
        self._ringing = np.maximum(0.7 * self._ringing, np.abs(echo) ** 2)
        traces = LEFTOVER * (self._ringing + self._ringing.mean() / 10)
        gains = np.maximum(1 - traces / (np.abs(left) ** 2 + 1e-12), KEEP)
        frame = np.fft.irfft(left * gains) * _WINDOW
        block, self._overlap = self._overlap + frame[:BLOCK], frame[BLOCK:]
        return np.asarray(block, np.float32)
