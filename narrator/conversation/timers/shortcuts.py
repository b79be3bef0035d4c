"""The words and keys that timers borrow for a while from whatever is being asked."""

from collections.abc import Iterator
from dataclasses import replace

from narrator.conversation.asides import TIMER_KEYS
from narrator.conversation.focus import Focus
from narrator.conversation.timers import commands as c
from narrator.conversation.timers.commands import timer_move
from narrator.conversation.timers.ringer import Ringer
from narrator.conversation.timers.running import Timers
from narrator.core.questions import Key, Move

_STOP = timer_move(c.StopRinging)
_NEXT, _NEXT_BY_KEY = timer_move(c.NextTurn), timer_move(c.NextTurn, Key.ENTER)
_CANCEL = timer_move(c.CancelIt, 0)
_RESUME = timer_move(c.ResumeIt, which=c.ALL)


def with_shortcuts(focus: Focus, timers: Timers, ringer: Ringer) -> Focus:
    return replace(focus, shortcuts=tuple(_shortcuts(focus, timers, ringer)))


def _shortcuts(focus: Focus, timers: Timers, ringer: Ringer) -> Iterator[Move]:
    prompt = focus.first
    if ringer.just_rang:
        yield _STOP
    if timers.turns and timers.turns.running:
        keys = [move.key for each in (prompt, *focus.beside) for move in each.moves]
        enter_is_free = prompt.idle or Key.ENTER not in keys
        yield _NEXT_BY_KEY if prompt.chatty and enter_is_free else _NEXT
    if prompt.idle and prompt.chatty and (timers.table or ringer.last):
        yield from (*TIMER_KEYS, _CANCEL)
    if not (focus.paused or focus.nested or all(timer.running for timer in timers.table)):
        yield _RESUME
