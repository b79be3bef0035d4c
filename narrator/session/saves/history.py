"""What a journal's records add up to, and so what can still be undone.

| Record | Says |
| --- | --- |
| `do`, `with`, `question` | An accepted answer. With `joined`, it goes with the one before |
| `undo` | That many answers are taken back |
| `telling` | A secret's telling has begun, so no answer before it can be taken back |
| `closed` | A private moment has passed, with the same effect |
| `counted` | A ballot's totals are told, so its votes can only be taken back together |
| `lucky` | A seat's lucky number, for one roll call |
| `timer` | How far a timer has run |

Any record may also carry `chance`: the draws made since the one before.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from narrator.core.commands import Value
from narrator.core.lines import Line
from narrator.core.seats import Seat

Record = dict[str, Any]


@dataclass(frozen=True)
class Step:
    """An accepted answer."""

    question: str  # its id, which version 1 did not write down
    verb: str
    values: Mapping[str, Value]
    joined: bool = False  # undone with the step before

    def record(self) -> Record:
        joined = {"joined": True} if self.joined else {}
        return {"question": self.question, "do": self.verb, "with": self.values, **joined}


@dataclass(frozen=True)
class TimerMark:
    allowed: float
    ran: float
    born: int  # how many steps there were when it started


@dataclass
class History:
    steps: list[Step] = field(default_factory=list)
    outcomes: dict[str, int] = field(default_factory=dict)  # never undone
    timers: dict[str, TimerMark] = field(default_factory=dict)
    lucky: dict[tuple[str, Seat], int] = field(default_factory=dict)  # by roll call and seat
    sealed: int = 0  # this many steps can never be undone

    def add(self, record: Record) -> None:
        """Raises KeyError, TypeError or ValueError for a record that makes no sense."""
        chance = checked(dict, record.get("chance", {}))
        self.outcomes.update({label: checked(int, drawn) for label, drawn in chance.items()})
        if "do" in record:
            self.steps.append(_read_step(record))
        elif "undo" in record:
            self._take_back(record["undo"])
        elif "telling" in record or "closed" in record:
            self.sealed = len(self.steps)
        elif "counted" in record:
            first = [step.question for step in self.steps].index(record["counted"])
            self.steps[first + 1 :] = [replace(s, joined=True) for s in self.steps[first + 1 :]]
        elif "lucky" in record:
            self.lucky[checked(str, record["for"]), int(record["seat"])] = int(record["lucky"])
        elif "timer" in record:
            earlier = self.timers.get(record["timer"])
            allowed = math.inf if record["allowed"] is None else float(record["allowed"])
            born = earlier.born if earlier else len(self.steps)
            self.timers[record["timer"]] = TimerMark(allowed, float(record["ran"]), born)
        elif "chance" not in record:
            raise ValueError("unknown record")

    def records(self) -> Iterator[Record]:
        """The fewest that add up to this again, apart from the draws."""
        for (roll_call, seat), number in self.lucky.items():
            yield {"lucky": number, "for": roll_call, "seat": seat}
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


def checked(kind: Any, value: Any) -> Any:  # noqa: ANN401 (checks values from JSON)
    if not isinstance(value, kind):
        raise TypeError("wrong type")
    return value


def _read_step(record: Record) -> Step:
    values = {name: checked(int | str, v) for name, v in checked(dict, record["with"]).items()}
    question, verb = checked(str, record.get("question", "")), checked(str, record["do"])
    return Step(question, verb, values, record.get("joined", False))
