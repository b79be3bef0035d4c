"""Telling a phone why its tap did nothing, such as that another phone got there first."""

from narrator.conversation.devices import Devices
from narrator.conversation.table_state import TableState
from narrator.core.lines import Line
from narrator.core.phones import Tapped
from narrator.core.seats import NOBODY, Seat

ECHO_SECONDS = 1.5


class Alerts:
    """Two phones that tap the same button together mean one thing, not two."""

    def __init__(self, devices: Devices, table: TableState) -> None:
        self.by_seat: dict[Seat, str] = {}
        self._devices = devices
        self._table = table
        self._last: Tapped | None = None
        self._at = 0.0

    def is_echo(self, tap: Tapped) -> bool:
        """If not, it is the tap that has counted. One with values, such as a card, never is."""
        last = self._last
        if last and self._beaten_by(tap) and last.button == tap.button and not tap.values:
            self.too_late(tap)
            return True
        self._last, self._at = tap, self._devices.now()
        return False

    def too_late(self, tap: Tapped) -> None:
        first, table = self._beaten_by(tap), self._table
        if tap.final and 0 < first <= len(table.players) and not table.eyes_closed:
            beaten = Line("phones.page.beaten", who=table.player(first))
            self.by_seat[tap.seat] = self._devices.wording.shown(beaten)

    def _beaten_by(self, tap: Tapped) -> Seat:
        """The other seat whose tap has only just counted."""
        last, recent = self._last, self._devices.now() - self._at < ECHO_SECONDS
        return last.seat if last and recent and last.seat != tap.seat else NOBODY
