"""Keeping the narrator's own voice out of its ears, so that people can interrupt it.

There are three guards. A canceller takes the echo away. Until it is seen to be working,
the microphone is ignored during speech. And whatever still looks like what was played is dropped.
"""

from collections import deque

import numpy as np

from narrator.devices.hearing.canceller import Canceller
from narrator.devices.hearing.cleaning import spectra
from narrator.devices.hearing.sound import BLOCK, FRAME, RATE, Blocks, Samples, Tape

DELAY = int(0.6 * RATE)  # the longest way from the mixer to the microphone: Bluetooth is slow
STALL = 3 * RATE  # and on a machine so busy that sound is held up on its way
RING = int(0.3 * RATE)  # how long the microphone stays ignored after speech
PROOF = 75  # blocks of speech with no echo left, before interruptions are allowed
LEAKY = 0.5  # the share of recent speech with sound left over, past which they are not
TRACE = 0.05  # of the microphone's power: a voice leaves more than this after cancelling
MADE = 1.1  # and no more than this, unless the canceller itself has made the sound
SPECK = 0.005  # of the echo's recent peak power: about what the canceller may leave behind
ALIKE = 0.55  # the correlation with what was played that marks an echo

_KEPT = 20 * RATE
_SILENCE = np.zeros(BLOCK, np.float32)


class EchoGuard:
    def __init__(self) -> None:
        self.trusted = False
        self._canceller = Canceller()
        self._blocks = Blocks()
        self._waiting: deque[tuple[Samples, bool]] = deque(maxlen=50)
        self._backlogs: list[int] = []
        self._played, self._raw, self._heard = Tape(_KEPT), Tape(_KEPT), Tape(_KEPT)
        self._sounded = self._spoke = -_KEPT
        self._power = 0.0  # of the block before, since the canceller is one behind
        self._leaks: deque[bool] = deque(maxlen=2 * PROOF)
        self._room: deque[float] = deque([0.0], maxlen=100)

    def played(self, samples: Samples, rate: int, speech: bool) -> None:
        self._waiting += ((block, speech) for block in self._blocks.feed(samples, rate))

    def filter(self, near: Samples) -> tuple[Samples, bool]:
        """A block of the microphone without the echo, and whether it must be ignored."""
        far, speech = self._next_played()
        self._played.add(far)
        now = self._played.end
        if far.any():
            self._sounded = now
            self._spoke = now if speech else self._spoke
        left = near
        if now - self._sounded < 2 * DELAY:  # it is idle through a council
            left = self._canceller.process(near, far)
        else:
            self._canceller.rest()
        self._raw.add(near)
        self._heard.add(left)
        speaking = now - self._spoke < RING
        if speaking:
            self._check(max(self._power, float(near @ near)), float(left @ left))
        elif now - self._spoke > DELAY:
            self._room.append(float(near @ near))
        self._power = float(near @ near)
        return left, speaking and not self.trusted

    def is_echo(self, start: int, end: int) -> bool:
        """Whether what was heard is a trace, the canceller's own, or like what was played."""
        if self._spoke < start - STALL:
            return False
        raw, left = self._raw.cut(start - BLOCK, end), self._heard.cut(start, end)
        if not TRACE * (raw @ raw) <= left @ left <= MADE * (raw @ raw):
            return True
        end = min(end + 4 * FRAME, start + 2 * RATE, self._heard.end)
        heard = _pattern(self._heard.cut(start, end))
        played = _pattern(self._played.cut(start - STALL, end))
        places = range(len(played) - len(heard) + 1)
        return any(_likeness(heard, played[n : n + len(heard)]) > ALIKE for n in places)

    def is_speck(self, start: int, end: int) -> bool:
        """Whether it was no louder than a remnant of the echo could be. A far voice may be too."""
        if self._spoke < start - 2 * DELAY:
            return False
        raw, left = self._raw.cut(start - 2 * DELAY, end), self._heard.cut(start, end)
        return bool(np.square(left).max(initial=0) < SPECK * np.square(raw).max(initial=0))

    def _next_played(self) -> tuple[Samples, bool]:
        # The canceller must get each sound before its echo, so no standing backlog may build up.
        self._backlogs.append(len(self._waiting))
        if len(self._backlogs) == 50:
            # Each change makes the echo jump, so a small backlog is left alone.
            for _ in range(min(self._backlogs) if min(self._backlogs) > 3 else 0):
                self._waiting.popleft()
            self._backlogs.clear()
        return self._waiting.popleft() if self._waiting else (_SILENCE, False)

    def _check(self, before: float, after: float) -> None:
        room = sorted(self._room)[len(self._room) * 9 // 10]
        self._leaks.append(after > max(before / 10, 2 * room, 1e-5))
        enough = len(self._leaks) >= PROOF
        self.trusted = enough and sum(self._leaks) < LEAKY * len(self._leaks)


def _pattern(sound: Samples) -> Samples:
    """The harmonics of a voice over time, without its loudness or the colour of the room."""
    sizes = np.abs(spectra(np.pad(sound, (0, 512)), FRAME))[:, 3:100]
    smooth = sum(np.roll(sizes, shift, axis=1) for shift in range(-4, 5)) / 9
    return np.asarray(np.sqrt(sizes) - np.sqrt(smooth), np.float32)


def _likeness(one: Samples, other: Samples) -> float:
    return float(np.vdot(one, other) / (np.linalg.norm(one) * np.linalg.norm(other) + 1e-9))
