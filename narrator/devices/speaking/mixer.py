"""Speech, tones and ambience, summed block by block. It has no thread and no device."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from narrator.devices.audio.portaudio import Samples

USUAL_VOLUME = 7
_DECIBELS_A_STEP = 2.5
_DUCKED = 0.35
_DUCK_SECONDS, _SWELL_SECONDS = 0.08, 0.5  # from silence to full, or back
_FADE_SECONDS = 0.01


@dataclass
class Clip:
    samples: Samples  # what is left to play
    speech: bool = False
    ticket: int | None = None  # on the last clip of a line


class Mixer:
    def __init__(self, finished: Callable[[int], None]) -> None:
        self.rate = 22050
        self.ambience = False
        self._finished = finished
        self._lock = threading.Lock()  # never held for longer than one block's sums
        self._queue: deque[Clip] = deque()
        self._beeps: list[Clip] = []
        self._night = np.zeros(1, np.float32)
        self._night_place = 0
        self._night_gain = 0.0
        self.set_volume(USUAL_VOLUME)

    @property
    def waiting_seconds(self) -> float:
        with self._lock:
            return sum(len(clip.samples) for clip in self._queue) / self.rate

    def set_volume(self, level: int) -> None:
        self._volume = 10 ** ((min(10, level) - 10) * _DECIBELS_A_STEP / 20) if level > 0 else 0

    def set_night(self, loop: Samples) -> None:
        with self._lock:
            self._night, self._night_place = loop, 0

    def add(self, clip: Clip) -> None:
        with self._lock:
            self._queue.append(clip)

    def beep(self, samples: Samples) -> None:
        with self._lock:
            self._beeps = [*self._beeps[-2:], Clip(samples)]  # a mashed keypad is no louder

    def clear(self) -> None:
        """Drop the queue, without reporting its tickets."""
        with self._lock:
            if self._queue:
                tail = self._queue[0].samples[: round(_FADE_SECONDS * self.rate)]
                self._beeps.append(Clip(tail * np.linspace(1, 0, len(tail), dtype=np.float32)))
            self._queue.clear()

    def fill(self, block: Samples) -> bool:
        """Add the next samples to a silent block. True if speech is among them."""
        if not (self._queue or self._beeps or self.ambience or self._night_gain):
            return False
        with self._lock:
            played, speech = self._add_queue(block)
            self._beeps = [beep for beep in self._beeps if _pour(beep, block) == len(block)]
            self._add_night(block, speech)
        block *= self._volume
        np.clip(block, -1, 1, out=block)
        for clip in played:
            if clip.ticket is not None:
                self._finished(clip.ticket)
        return speech

    def _add_queue(self, block: Samples) -> tuple[list[Clip], bool]:
        played, speech, filled = [], False, 0
        while self._queue and filled < len(block):
            clip = self._queue[0]
            speech |= clip.speech
            filled += _pour(clip, block[filled:])
            if not len(clip.samples):
                played.append(self._queue.popleft())
        return played, speech

    def _add_night(self, block: Samples, speech: bool) -> None:
        before = self._night_gain
        wanted = (_DUCKED if speech else 1.0) if self.ambience else 0.0
        if not (before or wanted):
            return
        step = len(block) / self.rate / (_DUCK_SECONDS if speech else _SWELL_SECONDS)
        self._night_gain = min(before + step, max(before - step, wanted))
        places = np.arange(self._night_place, self._night_place + len(block)) % len(self._night)
        self._night_place = int(places[-1]) + 1
        block += self._night[places] * np.linspace(before, self._night_gain, len(block))


def _pour(clip: Clip, block: Samples) -> int:
    part, clip.samples = clip.samples[: len(block)], clip.samples[len(block) :]
    block[: len(part)] += part
    return len(part)
