"""The asides that set and change timers."""

from dataclasses import dataclass, field, replace
from typing import Any, Final

from narrator.conversation.asides import Aside
from narrator.conversation.prompt import Draft
from narrator.core.lines import Line
from narrator.core.questions import Key, Move
from narrator.core.slots import DurationSlot, WordSlot

ALL: Final = "all"
ANY: Final = "any"  # the narrator is to ask, unless there is only one
NEWEST: Final = "newest"  # the one that has just been set, if any
RUNG: Final = "rung"  # the last to ring
TURNS: Final = "turn"  # the label that picks the turn timer


@dataclass(frozen=True)
class TimerAside(Aside):
    """Any field may be left unsaid. Lengths are in seconds."""

    length: int = 0
    label: str = ""
    set_for: int = 0  # picks a timer by its length
    which: str = ""  # a timer's id, its place in digits, `ALL`, `ANY`, `NEWEST` or `RUNG`
    face: str = "shown"


class SetTimer(TimerAside, verb="timer"): ...


class TakeTurns(TimerAside, verb="turns"):
    """Its label is the player to start with."""


class NextTurn(TimerAside): ...


class TimeLeft(TimerAside, verb="timer-left"): ...


class PauseTimer(TimerAside, verb="timer-pause"): ...


class ResumeTimer(TimerAside, verb="timer-resume"): ...


class AddTime(TimerAside, verb="timer-add"): ...


class TakeOffTime(TimerAside, verb="timer-take-off"): ...


class RestartTimer(TimerAside, verb="timer-restart"): ...


class ChangeTimer(TimerAside, verb="timer-change"):
    """Start it again with another length."""


class RingNow(TimerAside): ...


class CancelTimer(TimerAside, verb="timer-cancel"): ...


class StopRinging(TimerAside): ...


class CancelIt(CancelTimer):
    """Plain "cancel", where nothing but a timer can be meant."""


class ResumeIt(ResumeTimer):
    """Plain "resume", likewise."""


@dataclass(frozen=True)
class FollowUp(Move):
    """An answer to "how long?" or "which one?", and the aside that it completes."""

    completes: TimerAside = field(kw_only=True)


def timer_move(command: type[TimerAside], key: Key | int | None = None, *, which: str = "") -> Move:
    slots = (
        DurationSlot("length", default=0),
        WordSlot("label", default=""),
        DurationSlot("set_for", default=0),
        WordSlot("which", default=which),
        WordSlot("face", default="shown"),
    )
    return Move(command, slots, key=key, label=Line(f"timer.aside.{command.verb}"))


def timer_aside(draft: Draft) -> TimerAside:
    """For a draft with no blanks left."""
    move = draft.move
    values: dict[str, Any] = dict(draft.values)
    if minutes := values.pop("minutes", 0):
        values["length"] = 60 * minutes
    aside = move.completes if isinstance(move, FollowUp) else move.command()
    assert isinstance(aside, TimerAside)
    return replace(aside, **values)


# In the order that settles a tie: "another two minutes" is not a new timer.
_SPOKEN = (
    *(TakeTurns, AddTime, SetTimer, TimeLeft, PauseTimer, ResumeTimer),
    *(TakeOffTime, RestartTimer, ChangeTimer, CancelTimer),
)
SPOKEN: Final = tuple(map(timer_move, _SPOKEN))
