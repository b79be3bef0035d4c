"""A running timer. It works from a deadline, so neither speech nor pauses make it drift."""

import math
from collections.abc import Callable

from narrator.core.lines import Line
from narrator.core.questions import Timer
from narrator.core.view import TimerView

MORE_SECONDS = 30
_WARNINGS = (60, 10)
SAVE_EVERY = 5


class Countdown:
    """How long a timer is allowed and has run, and its warnings."""

    def __init__(self, timer: Timer) -> None:
        self.timer = timer
        self.length = timer.seconds or 0  # what a restart gives it
        self.allowed = float(timer.seconds) if timer.seconds is not None else math.inf
        self.started = False
        self._ran = 0.0
        self._since: float | None = None
        self._warned_at = self.allowed

    def restore(self, allowed: float, ran: float) -> None:
        self.allowed, self._ran, self.started = allowed, ran, True
        self._warned_at = allowed - ran

    @property
    def title(self) -> Line:
        return Line("timer.name.clock")

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def limited(self) -> bool:
        return self.timer.seconds is not None

    def ran(self, now: float) -> float:
        return self._ran + (now - self._since if self._since is not None else 0)

    def left(self, now: float) -> float:
        left = self.allowed - self.ran(now)
        return left if left > 1e-6 else 0

    def seconds_left(self, now: float) -> int:
        return math.ceil(self.left(now) - 1e-6)

    def run(self, now: float) -> None:
        if self._since is None:
            self._since = now
        if not self.started:
            self.started = True
            self._checkpoint(now)

    def hold(self, now: float) -> None:
        if self.running:
            self._ran, self._since = min(self.ran(now), self.allowed), None
            self._checkpoint(now)

    def extend(self, now: float, seconds: int = MORE_SECONDS) -> None:
        self.set_left(now, max(self.left(now) + seconds, 0))

    def set_left(self, now: float, seconds: float) -> None:
        self.allowed, self._warned_at = self.ran(now) + seconds, seconds
        self._checkpoint(now)

    def next_tick(self, now: float) -> float:
        """The next whole second of running time, or the end if that is sooner."""
        ran = self.ran(now)
        return now + min(math.floor(ran + 1e-6) + 1, self.allowed) - ran

    def tick(self, now: float) -> int | None:
        """Returns the seconds left when a warning is due."""
        left = self.left(now)
        due = [mark for mark in _WARNINGS if left <= mark + 1e-6 and mark + 5 < self._warned_at]
        if not due or not self.timer.shown:
            return None
        self._warned_at = due[-1]
        return due[-1]

    def view(self, now: float) -> TimerView | None:
        if not (self.timer.shown and self.limited and self.started):
            return None
        return TimerView(self.seconds_left(now), paused=not self.running)

    def _checkpoint(self, now: float) -> None:
        """It has started, stopped or been given another length."""


class GameClock(Countdown):
    """A game's own timer. `save` gets what is allowed and what has run, for the journal."""

    def __init__(self, timer: Timer, save: Callable[[float, float], None]) -> None:
        super().__init__(timer)
        self._save = save
        self._saved_at = 0.0

    def restore(self, allowed: float, ran: float) -> None:
        super().restore(allowed, ran)
        self._saved_at = ran

    def tick(self, now: float) -> int | None:
        if self.ran(now) - self._saved_at >= SAVE_EVERY:
            self._checkpoint(now)
        return super().tick(now)

    def _checkpoint(self, now: float) -> None:
        self._saved_at = self.ran(now)
        self._save(self.allowed, self._saved_at)
