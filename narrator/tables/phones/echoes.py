"""Two phones that tap the same button together mean one thing, not two."""

from collections.abc import Callable

from narrator.core.phones import Tapped
from narrator.core.seats import NOBODY, Seat

ECHO_SECONDS = 1.5


class Echoes:
    """A tap with values is somebody's own, such as a card that they play, and is never an echo."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._last: Tapped | None = None
        self._at = 0.0

    @property
    def last_by(self) -> Seat:
        """Whose tap has only just counted."""
        return self._last.seat if self._last and self._now() - self._at < ECHO_SECONDS else NOBODY

    def repeats(self, tap: Tapped) -> Seat:
        """Whose tap this one only repeats. With nobody's, it is the one that has counted."""
        last, first = self._last, self.last_by
        if (
            last
            and first not in (NOBODY, tap.seat)
            and last.button == tap.button
            and not tap.values
        ):
            return first
        self._last, self._at = tap, self._now()
        return NOBODY
