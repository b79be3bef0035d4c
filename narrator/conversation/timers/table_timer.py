"""A timer that the table has set for itself, which no game knows of."""

import math
from collections.abc import Sequence

from narrator.conversation.timers.countdown import Countdown
from narrator.core.lines import Duration, Line
from narrator.core.questions import Timer
from narrator.core.seats import Player
from narrator.storage.timers import StoredTimer

SHORTEST_TURN = 5  # seconds. With less, the calls would leave no room for anything else


class TableTimer(Countdown):
    """A kitchen timer or, with a `turn`, one that goes round: the seat now speaking, or 0."""

    def __init__(self, number: int, stored: StoredTimer) -> None:
        super().__init__(Timer(f"table/{number}", stored.length, shown=not stored.hidden))
        self.label = stored.label
        self.turn = stored.turn
        self._personal = stored.personal
        self.restore(stored.length, stored.length - stored.left)

    @property
    def title(self) -> Line:
        if self.turn is not None:
            return Line("timer.name.turns")
        if self._personal:
            return Line("timer.name.personal", who=Player(0, self.label))
        if self.label:
            return Line("timer.name.labelled", label=self.label)
        parts = Duration(self.length).parts.items()
        return Line(
            "timer.name.plain", length=tuple(Line(f"timer.name.{u}", n=n) for u, n in parts)
        )

    def pass_turn(self, living: Sequence[Player], now: float) -> Line:
        """Starts the next player's time, and returns the line that calls them."""
        self.set_left(now, max(self.length, SHORTEST_TURN))
        if not living:
            return Line("timer.turn.anybody")
        called = next((player for player in living if player.seat > (self.turn or 0)), living[0])
        self.turn, self.label = called.seat, called.label
        return Line("timer.turn.call", who=called)

    def next_tick(self, now: float) -> float:
        """All tick together, so that ten timers redraw the screens no more often than one."""
        return min(math.floor(now) + 1, now + self.left(now))

    def stored(self, now: float) -> StoredTimer:
        left, hidden = self.seconds_left(now), not self.timer.shown
        return StoredTimer(self.length, left, self.label, self._personal, hidden, self.turn)
