"""The timers' own menu, and what they ask when an aside leaves something out."""

from collections.abc import Sequence
from typing import Final

from narrator.conversation.asides import BACK, Cancel
from narrator.conversation.frames.nested import Menu
from narrator.conversation.timers import commands as c
from narrator.conversation.timers.choosing import title_among
from narrator.conversation.timers.commands import FollowUp, TimerAside, timer_move
from narrator.conversation.timers.countdown import Countdown
from narrator.conversation.timers.running import Timers
from narrator.conversation.timers.table_timer import TableTimer
from narrator.core.lines import Duration, Line
from narrator.core.questions import Key, Move
from narrator.core.slots import ChoiceSlot, DurationSlot, NumberSlot, Option, WordSlot
from narrator.language.understanding.timer_names import ways_to_name
from narrator.storage.timers import LONGEST

# As in the main menu, the numbers never change.
_ENTRIES: Final = (
    *(c.SetTimer, c.TakeTurns, c.TimeLeft, c.PauseTimer, c.ResumeTimer),
    *(c.AddTime, c.TakeOffTime, c.RestartTimer, c.CancelTimer),
)


class InMinutes(TimerAside):
    """A number alone, or any length said in full."""


class InSeconds(TimerAside): ...


class TurnOver(TimerAside):
    """From shown to hidden, or back."""


class ChooseWhich(TimerAside, verb="choose"): ...


def timers_menu(timers: Timers, clock: Countdown | None) -> Menu:
    entries = enumerate(_ENTRIES if timers.table or clock else _ENTRIES[:2], start=1)
    moves = [timer_move(command, key, which=c.ANY) for key, command in entries]
    moves += [timer_move(c.NextTurn, Key.PLUS)] if timers.turns else []
    return Menu(Line("timer.menu"), *moves, BACK)


def how_long(aside: TimerAside) -> Menu:
    minutes = NumberSlot("minutes", 0, LONGEST // 60)
    seconds = NumberSlot("length", 1, 600, prompt=Line("timer.how-many-seconds"))
    in_full = DurationSlot("length", default=0)
    moves: list[Move] = [
        FollowUp(InMinutes, (minutes, in_full), label=_label("minutes"), completes=aside),
        FollowUp(InSeconds, (seconds,), key=Key.PLUS, label=_label("seconds"), completes=aside),
    ]
    hidden = aside.face == "hidden"
    if isinstance(aside, c.SetTimer):
        face = WordSlot("face", default="shown" if hidden else "hidden")
        label = _label("show" if hidden else "hide")
        moves.append(FollowUp(TurnOver, (face,), key=Key.MINUS, label=label, completes=aside))
    line = Line("timer.how-long-hidden" if hidden else "timer.how-long")
    return Menu(line, *moves, Move(Cancel, key=0, label=_label("cancel")))


def which_one(
    aside: TimerAside, timers: Sequence[Countdown], table: Sequence[TableTimer], now: float
) -> Menu:
    options = [
        Option(timer.timer.id, number, _told_apart(timer, table, now), _words(timer, table))
        for number, timer in enumerate(timers, start=1)
    ]
    if isinstance(aside, c.PauseTimer | c.ResumeTimer | c.CancelTimer):
        options.append(Option(c.ALL, 0, Line("timer.name.all")))
    move = FollowUp(
        ChooseWhich,
        (ChoiceSlot("which", tuple(options)),),
        label=Line("timer.title"),
        completes=aside,
    )
    return Menu(Line("timer.which"), move, BACK)


def _told_apart(timer: Countdown, table: Sequence[TableTimer], now: float) -> Line:
    title = title_among(timer, table)
    if title == timer.title or not timer.timer.shown:
        return title
    return Line("timer.name.with-left", timer=title, left=Duration(timer.seconds_left(now)))


def _words(timer: Countdown, table: Sequence[TableTimer]) -> tuple[str, ...]:
    if not isinstance(timer, TableTimer):
        return ()
    return ways_to_name(timer.label, timer.length, table.index(timer) + 1 if timer in table else 0)


def _label(name: str) -> Line:
    return Line(f"timer.move.{name}")
