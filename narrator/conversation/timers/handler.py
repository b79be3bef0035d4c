"""What each timer aside leads to."""

from dataclasses import replace

from narrator.conversation import asides
from narrator.conversation.conversation import Conversation
from narrator.conversation.frames.nested import Menu
from narrator.conversation.prompt import Draft
from narrator.conversation.timers import commands as c
from narrator.conversation.timers.choosing import timers_meant, title_among
from narrator.conversation.timers.countdown import Countdown
from narrator.conversation.timers.menus import how_long, which_one
from narrator.conversation.timers.table_timer import SHORTEST_TURN, TableTimer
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
_TOO_LONG = Line("timer.too-long", longest=Duration(LONGEST))
_TOO_MANY = Line("timer.too-many", most=MOST)

# Lines to say; a question whose answer is the next step; or that step itself.
Reply = list[Line] | Menu | Draft


class TimerHandler:
    """Carries out orders to timers. No reply depends on what is left of a hidden one."""

    def __init__(self, conversation: Conversation) -> None:
        self._devices = conversation.devices
        self._table = conversation.table
        self._timers = conversation.timers
        self._ringer = conversation.ringer

    def reply(self, aside: c.TimerAside, clock: Countdown | None) -> Reply:
        """`clock` is the game's."""
        reply = [_TOO_LONG] if aside.length > LONGEST else self._reply(aside, clock)
        self._timers.save()
        return reply

    def state(self, timer: Countdown) -> Line:
        left = Duration(timer.seconds_left(self._devices.now()))
        if not isinstance(timer, TableTimer):
            return Line("clock.left", left=left) if timer.timer.shown else Line("fact.hidden-timer")
        state = "running" if timer.running else "paused"
        if timer.timer.shown:
            return Line(f"timer.{state}", timer=self._title(timer), left=left)
        return Line(f"timer.{state}-hidden", timer=self._title(timer))

    def _reply(self, aside: c.TimerAside, clock: Countdown | None) -> Reply:
        if isinstance(aside, c.NextTurn):
            return self._next_turn()
        meant = timers_meant(aside, self._timers.table, clock, self._ringer, self._devices.now())
        if isinstance(aside, c.ChangeTimer) and not meant:
            aside = c.SetTimer(**vars(aside))
        if isinstance(aside, c.SetTimer | c.TakeTurns):
            return self._start(aside) if aside.length else how_long(aside)
        if not meant:
            named = aside.label or aside.set_for or aside.which.isdigit()
            return [Line("timer.no-such" if named else "clock.none")]
        if isinstance(aside, c.TimeLeft):
            return [self.state(timer) for timer in meant]
        if len(meant) > 1 and aside.which != c.ALL:
            return which_one(aside, meant, self._timers.table, self._devices.now())
        if isinstance(aside, _NEED_A_LENGTH) and not aside.length:
            return how_long(aside)
        if meant[0] is clock and isinstance(aside, c.ResumeTimer) and meant[0].running:
            return [Line("aside.nothing-to-resume")]
        if meant[0] is clock and type(aside) in _FOR_THE_GAME:
            return Draft(_FOR_THE_GAME[type(aside)])
        return [line for timer in meant for line in self._change(aside, timer)]

    def _start(self, aside: c.SetTimer | c.TakeTurns) -> list[Line]:
        shortest = SHORTEST_TURN if isinstance(aside, c.TakeTurns) else 0
        players, length = self._table.players, max(aside.length, shortest)
        seat = next((player.seat for player in players if player.label == aside.label), 0)
        stored = StoredTimer(length, length, aside.label, seat > 0, aside.face == "hidden")
        if isinstance(aside, c.TakeTurns):
            self._timers.end_turns()
            stored = replace(stored, label="", turn=max(seat - 1, 0))
        if self._is_full():
            return [_TOO_MANY]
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
        return [self._timers.turns.pass_turn(self._table.living, self._devices.now())]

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
        left = timer.seconds_left(now) if timer.timer.shown else timer.length
        if more and left + seconds > LONGEST:
            return [_TOO_LONG]
        if more and not self._revive(timer):
            return [_TOO_MANY]
        if not more and timer.timer.shown and seconds >= left:
            return [Line("timer.too-little", left=Duration(left))]
        timer.extend(now, seconds if more else -seconds)
        done = Line("clock.more" if more else "clock.less", extra=Duration(seconds))
        return [done, self.state(timer)] if timer.timer.shown else [done]

    def _restart(self, timer: Countdown, length: int) -> list[Line]:
        now = self._devices.now()
        if not self._revive(timer):
            return [_TOO_MANY]
        timer.set_left(now, length)
        if isinstance(timer, TableTimer):
            timer.length = length
            timer.run(now)
        return [Line("timer.restarted", length=Duration(length))]

    def _revive(self, timer: Countdown) -> bool:
        """Brings back one that has rung. False if there is no room for it."""
        if timer is self._ringer.last:
            if self._is_full():
                return False
            self._ringer.last = None
            self._timers.add(timer)
            timer.run(self._devices.now())
        return True

    def _cancel(self, timer: Countdown) -> list[Line]:
        title = title_among(timer, self._timers.table)
        if timer is not self._ringer.last:
            self._timers.remove(timer.timer)
        self._ringer.last = None
        return [Line("timer.dropped", timer=title)]

    def _title(self, timer: TableTimer) -> Line:
        alone = self._timers.table == [timer] and not timer.label
        return Line("timer.name.only") if alone else title_among(timer, self._timers.table)

    def _is_full(self) -> bool:
        return len(self._timers.table) >= MOST
