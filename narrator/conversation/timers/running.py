"""Any number of running timers, whose warnings and ends are events."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from narrator.conversation.timers.countdown import SAVE_EVERY, Countdown
from narrator.conversation.timers.table_timer import TableTimer
from narrator.core.events import Event
from narrator.core.questions import Timer
from narrator.storage.timers import StoredTimer, TimerFile


@dataclass(frozen=True)
class TimerWarning(Event):
    timer: Timer
    left: int


@dataclass(frozen=True)
class TimerEnded(Event):
    timer: Timer


class Timers:
    """All timers. A game's clock is saved in its journal; the table's own, in `file`."""

    def __init__(self, now: Callable[[], float], file: TimerFile | None) -> None:
        self._now = now
        self._file = file
        self._countdowns: dict[str, Countdown] = {}
        self._ended: set[str] = set()  # those whose end has been reported
        self._numbers = count(1)
        self._saved_at = now()
        self.missed: list[TableTimer] = []  # ended at night, and kept until dawn has told of them
        for stored in file.load() if file else ():
            if stored.left or stored.turn is not None:
                self.create(stored)
            else:
                self.missed.append(TableTimer(next(self._numbers), stored))

    @property
    def table(self) -> list[TableTimer]:
        """The table's own, oldest first."""
        return [each for each in self._countdowns.values() if isinstance(each, TableTimer)]

    @property
    def turns(self) -> TableTimer | None:
        return next((timer for timer in self.table if timer.turn is not None), None)

    @property
    def running(self) -> list[Countdown]:
        return [countdown for countdown in self._countdowns.values() if countdown.running]

    def create(self, stored: StoredTimer) -> TableTimer:
        self.add(timer := TableTimer(next(self._numbers), stored))
        return timer

    def add(self, countdown: Countdown) -> None:
        self._countdowns[countdown.timer.id] = countdown

    def remove(self, timer: Timer) -> None:
        self._countdowns.pop(timer.id).hold(self._now())
        self._ended.discard(timer.id)
        self.save()

    def drop_table_timers(self) -> None:
        for timer in self.table:
            self.remove(timer.timer)

    def end_turns(self) -> None:
        if self.turns:
            self.remove(self.turns.timer)

    def get(self, timer: Timer | None) -> Countdown | None:
        return self._countdowns.get(timer.id) if timer else None

    def report_again(self, timer: Timer) -> None:
        """For an end that came while nothing was waiting for it."""
        self._ended.discard(timer.id)

    def stop(self, clock: Timer | None, *, turns: bool) -> list[Countdown]:
        """Holds the game's clock, and perhaps the turn timer. Returns those that were running."""
        wanted = (self.get(clock), self.turns if turns else None)
        stopped = [countdown for countdown in wanted if countdown and countdown.running]
        for countdown in stopped:
            countdown.hold(self._now())
        return stopped

    def poll(self) -> TimerWarning | TimerEnded | None:
        """The next thing that has come due."""
        now = self._now()
        if now - self._saved_at >= SAVE_EVERY:
            self.save()
        for countdown in self.running:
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
        return min((c.next_tick(now) for c in self.running if c.left(now)), default=None)

    def save(self) -> None:
        self._saved_at = now = self._now()
        if self._file:
            self._file.save([timer.stored(now) for timer in (*self.table, *self.missed)])
