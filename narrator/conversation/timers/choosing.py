"""Which timer an aside is about."""

from collections.abc import Sequence

from narrator.conversation.timers import commands as c
from narrator.conversation.timers.countdown import Countdown
from narrator.conversation.timers.ringer import Ringer
from narrator.conversation.timers.table_timer import TableTimer

_JUST_SET = 30  # seconds, in which "I said fifty minutes" corrects a timer


def timers_meant(
    aside: c.TimerAside,
    table: Sequence[TableTimer],
    clock: Countdown | None,
    ringer: Ringer,
    now: float,
) -> Sequence[Countdown]:
    """All that fit, of the table's timers, the game's clock and the last timer to ring."""
    pausing = isinstance(aside, c.PauseTimer | c.ResumeTimer)  # all that a stopwatch can do
    game = [clock] if clock and (clock.limited or pausing) else []
    revives = isinstance(aside, c.AddTime | c.RestartTimer | c.ChangeTimer | c.CancelTimer)
    rung = [ringer.last] if ringer.last and revives else []
    if aside.which == c.NEWEST:
        return [timer for timer in table[-1:] if timer.ran(now) < _JUST_SET]
    if aside.which not in ("", c.ALL, c.ANY):
        return [each for each in (*game, *table, *rung) if each.timer.id == aside.which]
    if aside.label or aside.set_for:
        return _named(aside, table) or _named(aside, rung)
    own = [timer for timer in table if pausing and _would_change(aside, timer)] or table
    ringing = rung if ringer.just_rang else []
    if isinstance(aside, c.TimeLeft) and aside.which:
        return [*game, *table]
    if aside.which == c.ALL:
        return own or ringing or game
    if aside.which == c.ANY:
        return [*game, *own] or rung
    if isinstance(aside, c.CancelTimer):
        return ringing or own or game or rung
    if isinstance(aside, c.ResumeTimer) and clock and clock.running:
        return own or game
    return [*game, *ringing] or own or rung


def _named(aside: c.TimerAside, timers: Sequence[TableTimer]) -> list[TableTimer]:
    return [
        timer
        for timer in timers
        if aside.label in ("", c.TURNS if timer.turn is not None else timer.label)
        and aside.set_for in (0, timer.length)
    ]


def _would_change(aside: c.TimerAside, timer: TableTimer) -> bool:
    return timer.running == isinstance(aside, c.PauseTimer)
