"""Finding where the nearest voice starts and stops, well before Vosk would."""

import math
from dataclasses import dataclass

import numpy as np

from narrator.devices.hearing.sound import BLOCK, FRAME, RATE, Samples, Tape

GAP = 20  # frames of quiet that end a burst
NOISY_GAP = 27  # in noise, which hides a word's soft ending
LONGEST = 300  # frames after which unbroken talk is cut
RISE = 9.0  # dB above the room that make a sound worth decoding
RANGE = 25.0  # dB below its own peak at which a voice has stopped
SHARE = 0.5  # or, in noise, this share of the way up from the room to the peak

CLEAR = 12.0  # dB above the room from which a burst is more than a swell in the hubbub
NEARER = 8.0  # dB by which a voice stands out as somebody else, closer to the microphone

_MEMORY = 3 * RATE  # for which a nearer voice makes others distant
_ROOM = 600  # frames from which the room's level is judged
_STEADY = 100
_SMOOTH = 5
_WINDOW = np.hanning(BLOCK).astype(np.float32)
_VOICE = slice(150 * BLOCK // RATE, 4000 * BLOCK // RATE)


@dataclass(frozen=True)
class Burst:
    start: int  # in samples since listening began
    end: int
    peak: float  # dB
    distant: bool = False  # probably from the background
    cut: bool = False  # the voice had not stopped


class BurstFinder:
    def __init__(self) -> None:
        self.room = 0.0  # dB
        self.rising: int | None = None  # where a burst that is under way began
        self._last = np.zeros(FRAME, np.float32)
        self._powers: list[float] = []
        self._levels = Tape(_ROOM)
        self._nearest = Burst(0, 0, -math.inf)
        self._from = 0  # earlier frames have been dealt with

    def feed(self, block: Samples, ignored: bool = False) -> Burst | None:
        self._measure(block)
        now = self._levels.end
        if ignored:
            self._from, self.rising = now, None
            return None
        levels = self._levels.cut(self._from, now)
        peak = float(levels.max())
        if self.rising is None and peak < self.room + RISE:
            self._from = max(self._from, now - 2 * GAP)
            return None
        edge = max(peak - RANGE, self.room + SHARE * (peak - self.room))
        loud = np.flatnonzero(levels >= min(edge, peak)) + self._from
        if self.rising is None:
            self.rising = int(loud[0]) * FRAME
        cut = now - loud[0] >= LONGEST
        gap = GAP if edge == peak - RANGE else NOISY_GAP
        if now - 1 - loud[-1] < gap and not cut:
            return None
        self._from, self.rising = now, None
        start, end = max(0, int(loud[0]) - _SMOOTH // 2), int(loud[-1]) + 1
        return self._burst(start * FRAME, end * FRAME, peak, cut=now - end < gap)

    def finish(self) -> Burst | None:
        """The sound has ended, perhaps in mid-burst."""
        if self.rising is None:
            return None
        peak = float(self._levels.cut(self._from, self._levels.end).max())
        return self._burst(self.rising, self._levels.end * FRAME, peak, cut=False)

    def _burst(self, start: int, end: int, peak: float, *, cut: bool) -> Burst:
        outdone = start - self._nearest.end < _MEMORY and peak < self._nearest.peak - NEARER
        burst = Burst(start, end, peak, outdone or peak < self.room + CLEAR, cut)
        if not outdone:
            self._nearest = burst
        return burst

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
            if self.rising is not None:
                usual = min(usual, self.room)
            # A noise that has just started leaves no quiet moment, as a voice does.
            self.room = float(max(usual, self._levels.cut(now - _STEADY, now).min()))
