"""What the table hears when its own timers end."""

from collections import Counter
from dataclasses import replace

from narrator.conversation.devices import Devices
from narrator.conversation.playback import Item
from narrator.conversation.table_state import TableState
from narrator.conversation.timers.running import Timers
from narrator.conversation.timers.table_timer import TableTimer
from narrator.core.cues import Effect
from narrator.core.lines import Duration, Line, verbatim
from narrator.core.view import NamedTimerView

PEALS = 12
_PEAL_SECONDS = 5  # over half of this is silence, in which "stop" can be heard
_PEALS_TO_A_NAME = 4
_GRACE_SECONDS = 5  # a second "stop" this soon is not taken for "pause"


class Ringer:
    """The bell. It never speaks: between two lines, `Background` asks it what is due."""

    def __init__(self, devices: Devices, table: TableState, timers: Timers) -> None:
        self.last: TableTimer | None = None  # the last to ring, which can be given more time
        self._devices = devices
        self._table = table
        self._timers = timers
        self._restored = timers.table
        self._ended: list[TableTimer] = []  # waiting for a line to finish
        self._ringing: list[TableTimer] = []
        self._peals = 0
        self._peal_at = self._stopped_at = float("-inf")

    @property
    def ringing(self) -> bool:
        return bool(self._ringing)

    @property
    def just_rang(self) -> bool:
        return self.ringing or self._devices.now() < self._stopped_at + _GRACE_SECONDS

    def end_grace(self) -> None:
        """From now on, "stop" and "cancel" are not late words for the last bell."""
        self._stopped_at = float("-inf")

    def note_end(self, timer: TableTimer) -> None:
        if timer.turn is None:
            self._timers.remove(timer.timer)
            self._ended.append(timer)

    def silence(self) -> None:
        if self._ringing:
            self._ringing, self._stopped_at = [], self._devices.now()

    def due(self, *, quiet: bool) -> list[Item]:
        """What to play next. Only a first peal comes in the middle of a passage."""
        dark = self._table.eyes_closed
        due = self._by_night() if dark else [*self._news(), *self._turn(), *self._peal(quiet)]
        aloud = self._devices.wording.aloud
        return [aloud(each) if isinstance(each, Line) else each for each in due]

    def next_due(self) -> float | None:
        """When to ask again, if nothing is being said."""
        if self.ringing:
            return self._peal_at
        return self._stopped_at + _GRACE_SECONDS if self.just_rang else None

    def views(self) -> tuple[NamedTimerView, ...]:
        now = self._devices.now()
        rung = (NamedTimerView(self._name(timer), 0, ringing=True) for timer in self._ringing)
        waiting = (
            NamedTimerView(self._name(timer), clock.seconds, clock.paused, id=timer.timer.id)
            for timer in self._timers.table
            if (clock := timer.view(now))
        )
        views, seen = [], Counter[str]()
        for view in (*rung, *waiting):
            seen[view.name] += 1
            count = seen[view.name]
            views.append(replace(view, name=f"{view.name} ({count})") if count > 1 else view)
        return tuple(views)

    def _name(self, timer: TableTimer) -> str:
        return timer.label or self._devices.wording.shown(verbatim(Duration(timer.length)))

    def _by_night(self) -> list[Line | Effect]:
        self.silence()
        ended, self._ended = self._ended, []
        if not ended:
            return []
        self._timers.missed += ended
        self._timers.save()
        return [Effect.CHIME]

    def _news(self) -> list[Line]:
        news = []
        if restored := [timer for timer in self._restored if not timer.running]:
            news.append(Line("timer.restored", timers=_titles(restored)))
        if missed := self._timers.missed:
            news.append(Line("timer.missed", timers=_titles(missed)))
            self.last, self._timers.missed = missed[-1], []
            self._timers.save()
        self._restored = []
        return news

    def _turn(self) -> list[Line | Effect]:
        timer, now = self._timers.turns, self._devices.now()
        if timer is None or not timer.running or timer.left(now):
            return []
        return [Effect.START, timer.pass_turn(self._table.living, now)]

    def _peal(self, quiet: bool) -> list[Line | Effect]:
        now = self._devices.now()
        if self._ended:
            self._ringing += self._ended
            self.last, self._ended, self._peals = self._ended[-1], [], 0
        elif not (self._ringing and quiet and now >= self._peal_at):
            return []
        if self._peals == PEALS:
            self.silence()
            return []
        named = self._peals % _PEALS_TO_A_NAME == 0
        self._peals += 1
        self._peal_at = now + _PEAL_SECONDS * (1 + named)
        name = Line("timer.ringing", timers=_titles(self._ringing))
        return [Effect.ALARM, name] if named else [Effect.ALARM]


def _titles(timers: list[TableTimer]) -> tuple[Line, ...]:
    return tuple(timer.title for timer in timers)
