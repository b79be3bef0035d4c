"""A clock and a speaker that take no real time, so that an evening runs in milliseconds."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from narrator.core.cues import Effect
from narrator.core.events import Closed, Event, Spoken

SECONDS_PER_CHARACTER = 0.065
_SOUND_SECONDS = 1.0


class VirtualInbox:
    """Time jumps to the next event. When none is due, `idle` may post some."""

    def __init__(self) -> None:
        self.idle: Callable[[], None] = lambda: None
        self._now = 0.0
        self._events: list[tuple[float, int, Event]] = []
        self._order = count()

    def post(self, event: Event, after: float = 0) -> None:
        heapq.heappush(self._events, (self._now + after, next(self._order), event))

    def withdraw(self, event: Event) -> None:
        self._events = [entry for entry in self._events if entry[2] != event]
        heapq.heapify(self._events)

    def now(self) -> float:
        return self._now

    def next(self, deadline: float | None) -> Event | None:
        if not self._events:
            self.idle()
        if self._events and (deadline is None or self._events[0][0] <= deadline):
            self._now, _, event = heapq.heappop(self._events)
            return event
        if deadline is None:
            return Closed()  # nothing will ever happen again
        self._now = max(self._now, deadline)
        return None


@dataclass(frozen=True)
class Overheard:
    at: float
    text: str  # sounds are named in brackets
    masked: bool = False


class VirtualSpeaker:
    """Writes down all that the table would hear."""

    def __init__(self, inbox: VirtualInbox) -> None:
        self.heard: list[Overheard] = []
        self._inbox = inbox
        self._ticket = 0

    def say(self, text: str, among: Sequence[str] = ()) -> int:
        self._note(text, masked=bool(among))
        return self._last(max(map(len, among or [text])) * SECONDS_PER_CHARACTER + 0.3)

    def play(self, effect: Effect) -> int:
        self._note(f"[{effect}]")
        return self._last(_SOUND_SECONDS)

    def beep(self, effect: Effect) -> None:
        self._note("[tone]" if effect is Effect.HEARD else f"[{effect}]")

    def hush(self) -> None:
        self._inbox.withdraw(Spoken(self._ticket))

    def ambience(self, on: bool) -> None:
        self._note("[ambience]" if on else "[ambience ends]")

    def prepare(self, texts: Iterable[str]) -> None:
        """Nothing needs rendering."""

    def anticipate(self, texts: Iterator[str], *, idle: bool = False) -> None:
        """Nothing needs rendering."""

    def set_volume(self, level: int) -> None:
        """Nothing is audible."""

    def _note(self, text: str, *, masked: bool = False) -> None:
        self.heard.append(Overheard(round(self._inbox.now(), 3), text, masked))

    def _last(self, seconds: float) -> int:
        self._ticket += 1
        self._inbox.post(Spoken(self._ticket), seconds)
        return self._ticket
