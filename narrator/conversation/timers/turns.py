"""Passing a turn timer round the table. Who is out is read from the shared screen's seats."""

from collections.abc import Sequence

from narrator.conversation.timers.table_timer import TableTimer
from narrator.core.lines import Line
from narrator.core.seats import Player
from narrator.core.view import SeatView


def pass_turn(timer: TableTimer, seats: Sequence[SeatView], now: float) -> Line:
    """Starts the next player's time, and returns the line that calls them."""
    living = [seat for seat in seats if not seat.out]
    timer.set_left(now, timer.length)
    if not living:
        return Line("timer.turn.anybody")
    called = next((seat for seat in living if seat.seat > (timer.turn or 0)), living[0])
    timer.turn, timer.label = called.seat, called.name
    return Line("timer.turn.call", who=Player(called.seat, called.name))
