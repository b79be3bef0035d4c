"""Finding where the nearest voice starts and stops, well before Vosk would."""

from dataclasses import dataclass

import numpy as np

from narrator.devices.hearing.sound import BLOCK, FRAME, RATE, Samples, Tape

GAP = 20  # frames of quiet that end a burst
NOISY_GAP = 27  # in noise, which hides a word's soft ending
LONGEST = 300  # frames after which unbroken talk is measured afresh
RISE = 9.0  # dB above the room that make a sound worth decoding
RANGE = 25.0  # dB below its own peak at which a voice has stopped
SHARE = 0.5  # or, in noise, this share of the way up from the room to the peak

_ROOM = 600  # frames from which the room's level is judged
_KEPT = 2000
_STEADY = 100
_SMOOTH = 5
_WINDOW = np.hanning(BLOCK).astype(np.float32)
_VOICE = slice(150 * BLOCK // RATE, 4000 * BLOCK // RATE)


@dataclass(frozen=True)
class Burst:
    start: int  # in samples since listening began
    end: int
    peak: float  # dB
    ended: bool  # or else the voice has not stopped


class BurstFinder:
    def __init__(self) -> None:
        self.room = 0.0  # dB
        self._rising = False  # a burst is under way
        self._last = np.zeros(FRAME, np.float32)
        self._powers: list[float] = []
        self._levels = Tape(_KEPT)
        self._from = 0  # earlier frames have been dealt with

    def feed(self, block: Samples, ignored: bool = False) -> Burst | None:
        """The burst that is under way, as far as it has come, or that has just ended."""
        self._measure(block)
        now = self._levels.end
        if ignored:
            self._from, self._rising = now, False
            return None
        levels = self._levels.cut(self._from, now)
        peak = float(levels.max())
        if not self._rising and peak < self.room + RISE:
            self._from = max(self._from, now - 2 * GAP)
            return None
        edge = max(peak - RANGE, self.room + SHARE * (peak - self.room))
        loud = np.flatnonzero(levels >= min(edge, peak)) + self._from
        self._rising = True
        ended = bool(now - 1 - loud[-1] >= (GAP if edge == peak - RANGE else NOISY_GAP))
        if ended or now - loud[0] >= LONGEST:
            self._from, self._rising = now, False
        start, end = max(0, int(loud[0]) - _SMOOTH // 2), int(loud[-1]) + 1
        return Burst(start * FRAME, end * FRAME, peak, ended)

    def peak(self, start: int, end: int) -> float:
        """The loudest moment between two places, in dB, and no less than the room."""
        return float(self._levels.cut(start // FRAME, end // FRAME).max(initial=self.room))

    def levels(self, start: int, end: int) -> list[float]:
        """Each frame between two places, in dB above the room. Before listening began, 0."""
        held = self._levels.cut(start // FRAME, end // FRAME) - self.room
        return [0.0] * (end // FRAME - start // FRAME - len(held)) + list(map(float, held))

    def _measure(self, block: Samples) -> None:
        frames = np.stack((np.concatenate((self._last, block[:FRAME])), block))
        self._last = block[FRAME:]
        levels = []
        for power in np.square(np.abs(np.fft.rfft(frames * _WINDOW)[:, _VOICE])).sum(axis=1):
            self._powers = [*self._powers[1 - _SMOOTH :], float(power)]
            levels.append(sum(self._powers) / len(self._powers) + 1e-6)
        self._levels.add(10 * np.log10(levels))
        now = self._levels.end
        if now % 10 == 0 or now < 10:
            # The median suits a hubbub. One long speaker would raise it, but not the low point.
            recent = np.sort(self._levels.cut(now - _ROOM, now))
            usual = min(recent[len(recent) // 2], recent[len(recent) // 10] + 8)
            if self._rising:
                usual = min(usual, self.room)
            # A noise that has just started leaves no quiet moment, as a voice does.
            self.room = float(max(usual, self._levels.cut(now - _STEADY, now).min()))
