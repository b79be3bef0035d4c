"""Any number of running timers, whose warnings and ends are events."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from narrator.conversation.countdown import Countdown
from narrator.core.events import Event
from narrator.core.questions import Timer


@dataclass(frozen=True)
class TimerWarning(Event):
    timer: Timer
    left: int


@dataclass(frozen=True)
class TimerEnded(Event):
    timer: Timer


class Timers:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._countdowns: dict[str, Countdown] = {}
        self._ended: set[str] = set()  # those whose end has been reported

    def add(self, countdown: Countdown) -> None:
        self._countdowns[countdown.timer.id] = countdown

    def remove(self, timer: Timer) -> None:
        self._countdowns.pop(timer.id).hold(self._now())
        self._ended.discard(timer.id)

    def get(self, timer: Timer | None) -> Countdown | None:
        return self._countdowns.get(timer.id) if timer else None

    def report_again(self, timer: Timer) -> None:
        """For an end that came while nothing was waiting for it."""
        self._ended.discard(timer.id)

    @contextmanager
    def holding(self, timer: Timer | None) -> Iterator[None]:
        countdown = self.get(timer)
        if countdown is None or not countdown.running:
            yield
            return
        countdown.hold(self._now())
        try:
            yield
        finally:
            countdown.run(self._now())

    def poll(self) -> TimerWarning | TimerEnded | None:
        """The next thing that has come due."""
        now = self._now()
        for countdown in self._running():
            timer = countdown.timer
            if countdown.left(now):
                self._ended.discard(timer.id)  # it may have been given more time
                if left := countdown.tick(now):
                    return TimerWarning(timer, left)
            elif timer.id not in self._ended:
                self._ended.add(timer.id)
                return TimerEnded(timer)
        return None

    def next_tick(self) -> float | None:
        """When `poll` should next be called."""
        now = self._now()
        return min((c.next_tick(now) for c in self._running() if c.left(now)), default=None)

    def _running(self) -> list[Countdown]:
        return [countdown for countdown in self._countdowns.values() if countdown.running]
