"""The real queue and the real clock."""

import queue
import time
from collections.abc import Callable

from narrator.core.events import Event


class LiveInbox:
    """The clock is monotonic, so a wrong or jumping time of day changes nothing."""

    def __init__(self) -> None:
        self._events: queue.SimpleQueue[Event] = queue.SimpleQueue()
        self.heartbeat: Callable[[], None] = lambda: None  # called at least once a second

    def post(self, event: Event) -> None:
        """Safe from any thread, and from a signal handler."""
        self._events.put(event)

    def now(self) -> float:
        return time.monotonic()

    def next(self, deadline: float | None) -> Event | None:
        while True:
            self.heartbeat()
            left = 1.0 if deadline is None else deadline - self.now()
            try:
                return self._events.get(timeout=min(max(left, 0), 1))
            except queue.Empty:
                if deadline is not None and self.now() >= deadline:
                    return None
