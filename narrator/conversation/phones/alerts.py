"""Telling a phone why its tap did nothing, such as that another phone got there first."""

from collections.abc import Iterable
from dataclasses import replace

from narrator.conversation.table_state import TableState
from narrator.core.lines import Line
from narrator.core.phones import Button, Tapped
from narrator.core.seats import NOBODY, Seat
from narrator.language.wording.wording import Wording


class Alerts:
    """Two phones that tap the same button, neither having seen the other do it, mean one thing."""

    def __init__(self, wording: Wording, table: TableState) -> None:
        self.by_seat: dict[Seat, str] = {}
        self._wording = wording
        self._table = table
        self._counted: dict[str, tuple[int, Seat]] = {}  # by button: how often, and who was last

    def marked(self, buttons: Iterable[Button]) -> tuple[Button, ...]:
        counted = self._counted
        return tuple(replace(b, mark=counted[b.id][0]) if b.id in counted else b for b in buttons)

    def is_echo(self, tap: Tapped) -> bool:
        """If not, it has counted. One with values, such as a card with a target, never is."""
        count, _ = self._counted.get(tap.button, (0, NOBODY))
        if tap.mark != count and not tap.values:
            self.too_late(tap)
            return True
        self._counted[tap.button] = count + 1, tap.seat
        return False

    def too_late(self, tap: Tapped) -> None:
        (count, first), table = self._counted.get(tap.button, (0, NOBODY)), self._table
        beaten = tap.mark != count and first != tap.seat and 0 < first <= len(table.players)
        if tap.final and beaten and not table.eyes_closed:
            line = Line("phones.page.beaten", who=table.player(first))
            self.by_seat[tap.seat] = self._wording.shown(line)
