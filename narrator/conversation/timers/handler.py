"""What each timer aside leads to."""

from dataclasses import replace

from narrator.conversation import asides
from narrator.conversation.countdown import Countdown
from narrator.conversation.devices import Devices
from narrator.conversation.prompt import Draft, Reply
from narrator.conversation.timers import commands as c
from narrator.conversation.timers.choosing import timers_meant
from narrator.conversation.timers.prompts import how_long, which_one
from narrator.conversation.timers.ringer import Ringer
from narrator.conversation.timers.running import Timers
from narrator.conversation.timers.table_timer import TableTimer
from narrator.conversation.timers.turns import pass_turn
from narrator.core.errors import Refusal
from narrator.core.lines import Duration, Line
from narrator.core.questions import Move
from narrator.storage.timers import LONGEST, MOST, StoredTimer

_NEED_A_LENGTH = (c.SetTimer, c.TakeTurns, c.AddTime, c.TakeOffTime, c.ChangeTimer)
# A game's clock stops and ends with its game.
_FOR_THE_GAME: dict[type[c.TimerAside], Move] = {
    c.PauseTimer: asides.PAUSE,
    c.ResumeTimer: asides.RESUME,
    c.CancelTimer: Move(asides.EndNow, read_back="timer.end-clock"),
}


class TimerHandler:
    """It never speaks or waits. No reply depends on what is left of a hidden timer."""

    def __init__(self, devices: Devices, timers: Timers, ringer: Ringer) -> None:
        self._devices = devices
        self._timers = timers
        self._ringer = ringer

    def reply(self, aside: c.TimerAside, clock: Countdown | None) -> Reply:
        """`clock` is the game's."""
        try:
            return self._reply(aside, clock)
        except Refusal as refusal:
            return [refusal.reason]
        finally:
            self._timers.save()

    def state(self, timer: Countdown) -> Line:
        left = Duration(timer.seconds_left(self._devices.now()))
        if not isinstance(timer, TableTimer):
            return Line("clock.left", left=left) if timer.timer.shown else Line("fact.hidden-timer")
        state = "running" if timer.running else "paused"
        if timer.timer.shown:
            return Line(f"timer.{state}", timer=self._title(timer), left=left)
        return Line(f"timer.{state}-hidden", timer=self._title(timer))

    def _reply(self, aside: c.TimerAside, clock: Countdown | None) -> Reply:
        _check_length(aside.length)
        if isinstance(aside, c.NextTurn):
            return self._next_turn()
        meant = timers_meant(aside, self._timers.table, clock, self._ringer, self._devices.now())
        if isinstance(aside, c.ChangeTimer) and not meant:
            aside = c.SetTimer(**vars(aside))
        if isinstance(aside, c.SetTimer | c.TakeTurns):
            return self._start(aside) if aside.length else how_long(aside)
        if not meant:
            return [Line("timer.no-such" if aside.label or aside.set_for else "clock.none")]
        if isinstance(aside, c.TimeLeft):
            return [self.state(timer) for timer in meant]
        if len(meant) > 1 and aside.which != c.ALL:
            return which_one(aside, meant)
        if isinstance(aside, _NEED_A_LENGTH) and not aside.length:
            return how_long(aside)
        if meant[0] is clock and isinstance(aside, c.ResumeTimer) and meant[0].running:
            return [Line("aside.nothing-to-resume")]
        if meant[0] is clock and type(aside) in _FOR_THE_GAME:
            return Draft(_FOR_THE_GAME[type(aside)])
        return [line for timer in meant for line in self._change(aside, timer)]

    def _start(self, aside: c.SetTimer | c.TakeTurns) -> list[Line]:
        seats, length = self._devices.display.view.seats, aside.length
        seat = next((seat.seat for seat in seats if seat.name == aside.label), 0)
        stored = StoredTimer(length, length, aside.label, seat > 0, aside.face == "hidden")
        if isinstance(aside, c.TakeTurns):
            self._timers.end_turns()
            stored = replace(stored, label="", turn=max(seat - 1, 0))
        self._check_room()
        self._ringer.end_grace()
        timer = self._timers.create(stored)
        timer.run(self._devices.now())
        if stored.turn is not None:
            return [Line("timer.turn.each", length=Duration(length)), *self._next_turn()]
        named = {"timer": timer.title} if stored.label else {}
        key = "timer.set" + "-named" * bool(named) + "-hidden" * stored.hidden
        return [Line(key, length=Duration(length), **named)]

    def _next_turn(self) -> list[Line]:
        if self._timers.turns is None:
            return [Line("clock.none")]
        seats = self._devices.display.view.seats
        return [pass_turn(self._timers.turns, seats, self._devices.now())]

    def _change(self, aside: c.TimerAside, timer: Countdown) -> list[Line]:
        now = self._devices.now()
        match aside:
            case c.PauseTimer():
                timer.hold(now)
            case c.ResumeTimer():
                timer.run(now)
            case c.AddTime() | c.TakeOffTime():
                return self._adjust(timer, aside.length, more=isinstance(aside, c.AddTime))
            case c.RestartTimer() | c.ChangeTimer():
                return self._restart(timer, aside.length or timer.length)
            case c.RingNow():
                timer.set_left(now, 0)
                timer.run(now)
                return []
            case c.CancelTimer():
                return self._cancel(timer)
        return [self.state(timer)]

    def _adjust(self, timer: Countdown, seconds: int, *, more: bool) -> list[Line]:
        now = self._devices.now()
        known = timer.seconds_left(now) if timer.timer.shown else timer.length
        if more:
            _check_length(known + seconds)
            self._revive(timer)
        elif timer.timer.shown and seconds >= known:
            raise Refusal(Line("timer.too-little", left=Duration(known)))
        timer.extend(now, seconds if more else -seconds)
        done = Line("clock.more" if more else "clock.less", extra=Duration(seconds))
        return [done, self.state(timer)] if timer.timer.shown else [done]

    def _restart(self, timer: Countdown, length: int) -> list[Line]:
        now = self._devices.now()
        self._revive(timer)
        timer.set_left(now, length)
        if isinstance(timer, TableTimer):
            timer.length = length
            timer.run(now)
        return [Line("timer.restarted", length=Duration(length))]

    def _revive(self, timer: Countdown) -> None:
        if timer is self._ringer.last:
            self._check_room()
            self._ringer.last = None
            self._timers.add(timer)
            timer.run(self._devices.now())

    def _cancel(self, timer: Countdown) -> list[Line]:
        if timer is not self._ringer.last:
            self._timers.remove(timer.timer)
        self._ringer.last = None
        return [Line("timer.dropped", timer=timer.title)]

    def _title(self, timer: TableTimer) -> Line:
        alone = self._timers.table == [timer] and not timer.label
        return Line("timer.name.only") if alone else timer.title

    def _check_room(self) -> None:
        if len(self._timers.table) >= MOST:
            raise Refusal(Line("timer.too-many", most=MOST))


def _check_length(seconds: int) -> None:
    if seconds > LONGEST:
        raise Refusal(Line("timer.too-long", longest=Duration(LONGEST)))
