"""What a journal's records add up to, and so what can still be undone.

| Record | Says |
| --- | --- |
| `do`, `with`, `question` | An accepted answer. With `joined`, it goes with the one before |
| `undo` | That many answers are taken back |
| `telling` | A secret's telling has begun, so no answer before it can be taken back |
| `closed` | A private moment has passed, with the same effect |
| `counted` | A ballot's totals are told, so its votes can only be taken back together |
| `timer` | How far a timer has run |

Any record may also carry `chance`: the draws made since the one before.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct, convert, to_builtins
from msgspec.structs import replace

from narrator.core.commands import Value
from narrator.core.lines import Line

Record = dict[str, Any]


class Step(Struct, frozen=True, omit_defaults=True, rename={"verb": "do", "values": "with"}):
    """An accepted answer."""

    question: str  # its id
    verb: str
    values: Mapping[str, Value]
    joined: bool = False  # undone with the step before

    def record(self) -> Record:
        record: Record = to_builtins(self)
        return record


class _Other(Struct):
    """The fields of every other kind of record. Each has only those of its own kind."""

    chance: dict[str, int] = {}
    undo: int = 0
    counted: str = ""
    timer: str = ""
    allowed: float | None = None  # None is no limit
    ran: float = 0


@dataclass(frozen=True)
class TimerMark:
    """How far a game's clock had run."""

    allowed: float
    ran: float
    born: int  # how many steps there were when it started


@dataclass
class History:
    """A game's steps, draws and timers so far."""

    steps: list[Step] = field(default_factory=list)
    outcomes: dict[str, int] = field(default_factory=dict)  # never undone
    timers: dict[str, TimerMark] = field(default_factory=dict)
    sealed: int = 0  # this many steps can never be undone

    def add(self, record: Record) -> None:
        """Raises ValueError for a record that makes no sense."""
        fields = convert(record, _Other)
        self.outcomes.update(fields.chance)
        if "do" in record:
            self.steps.append(convert(record, Step))
        elif "undo" in record:
            self._take_back(fields.undo)
        elif "telling" in record or "closed" in record:
            self.sealed = len(self.steps)
        elif "counted" in record:
            first = [step.question for step in self.steps].index(fields.counted)
            self.steps[first + 1 :] = [replace(s, joined=True) for s in self.steps[first + 1 :]]
        elif "timer" in record:
            earlier = self.timers.get(fields.timer)
            allowed = math.inf if fields.allowed is None else fields.allowed
            born = earlier.born if earlier else len(self.steps)
            self.timers[fields.timer] = TimerMark(allowed, fields.ran, born)
        elif "chance" not in record:
            raise ValueError("unknown record")

    def records(self) -> Iterator[Record]:
        """The fewest that add up to this again, apart from the draws."""
        for count in range(len(self.steps) + 1):
            if count:
                yield self.steps[count - 1].record()
            if count and count == self.sealed:
                yield {"closed": self.steps[count - 1].question}
            for timer, mark in self.timers.items():
                if mark.born == count:
                    yield timer_record(timer, mark.allowed, mark.ran)

    def _take_back(self, count: int) -> None:
        if not 0 < count <= len(self.steps) - self.sealed:
            raise ValueError("nothing to undo")
        del self.steps[-count:]
        self.timers = {k: v for k, v in self.timers.items() if v.born <= len(self.steps)}


def undo_length(history: History) -> int:
    """How many steps an undo would take back: the last, and those that it is joined to."""
    steps = history.steps
    return next((n for n in range(1, len(steps)) if not steps[-n].joined), len(steps))


def undo_obstacle(history: History) -> Line | None:
    """The one rule on whether undo is allowed."""
    if not history.steps:
        return Line("undo.nothing")
    if len(history.steps) - undo_length(history) < history.sealed:
        return Line("undo.secret")
    return None


def timer_record(timer: str, allowed: float, ran: float) -> Record:
    limit = None if math.isinf(allowed) else allowed
    return {"timer": timer, "allowed": limit, "ran": round(ran, 3)}
