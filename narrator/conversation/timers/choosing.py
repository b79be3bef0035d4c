"""Which timer an aside is about."""

from collections.abc import Sequence

from narrator.conversation.timers import commands as c
from narrator.conversation.timers.countdown import Countdown
from narrator.conversation.timers.ringer import Ringer
from narrator.conversation.timers.table_timer import TableTimer
from narrator.core.lines import Line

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
    if aside.which not in ("", c.ALL, c.ANY):
        named: dict[str, Sequence[Countdown]] = {
            c.NEWEST: [timer for timer in table[-1:] if timer.ran(now) < _JUST_SET],
            c.RUNG: rung,
            **{str(place): [timer] for place, timer in enumerate(table, start=1)},
            **{each.timer.id: [each] for each in (*game, *table, *rung)},
        }
        return named.get(aside.which, [])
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


def title_among(timer: Countdown, table: Sequence[TableTimer]) -> Line:
    """Its place stands in for a name that another timer has too."""
    twins = [each for each in table if each.title == timer.title]
    if timer not in twins or len(twins) == 1:
        return timer.title
    return Line("timer.name.placed", place=Line(f"timer.place.{table.index(timer) + 1}"))
