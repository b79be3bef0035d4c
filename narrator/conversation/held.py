"""Input that came before its question."""

from collections import deque
from collections.abc import Sequence

from narrator.conversation.focus import Focus
from narrator.conversation.prompt import Answered, Prompt
from narrator.core.answers import ByPhone
from narrator.core.events import Closed, Event, Pressed, Typed


class HeldInput:
    """A queue of events. Frames may look at it, and only the driver changes it."""

    def __init__(self) -> None:
        self._events: deque[Event] = deque()

    def add(self, event: Event) -> None:
        self._events.append(event)

    @property
    def has_answer(self) -> bool:
        return any(isinstance(event, Answered) for event in self._events)

    def take(self, focus: Focus, *, speaking: bool) -> Event | None:
        """Piped lines wait for a question to be asked in full, and for one that wants them."""
        if not self._events or focus.early or not focus.first.moves:
            return None
        piped = isinstance(self._events[0], Typed | Closed)
        return None if piped and speaking else self._events.popleft()

    def hurries(self, upcoming: Sequence[Prompt]) -> bool:
        """Whoever answers has heard enough, but one phone in a poll does not speak for the rest."""
        polling = any(prompt.polled for prompt in upcoming)
        return any(
            not (polling and isinstance(event.drafts[0].source, ByPhone))
            if isinstance(event, Answered)
            else isinstance(event, Pressed)
            for event in self._events
        )
