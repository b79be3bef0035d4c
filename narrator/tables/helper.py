"""Death's helper: a player who is out works the keypad at night, so that the rest can point."""

from narrator.conversation.frames.ask import confirm
from narrator.conversation.frames.frame import Steps
from narrator.conversation.frames.narrate import Narrate
from narrator.conversation.table_state import TableState
from narrator.core.lines import Line

REACH = 8  # players round one pad
_PATIENCE = 15
_NODDING_SECONDS = 1.5


class DeathsHelper:
    """Whether the table has a helper, who answers as the role would, so only the words change."""

    def __init__(self, table: TableState) -> None:
        self._table = table
        self._helping = False
        self._out_when_asked = 0

    def offer(self) -> Steps[None]:
        """Once; and at a table that is too big for one pad, again whenever more are out."""
        out = self._table.watching
        self._helping &= bool(out)
        again = len(self._table.living) > REACH and len(out) > self._out_when_asked
        if out and not self._helping and (again or not self._out_when_asked):
            self._out_when_asked = len(out)
            line = Line("helper.offer-one" if len(out) == 1 else "helper.offer", who=out)
            self._helping = yield from confirm(line, patience=_PATIENCE)
            if self._helping:
                yield from Narrate(Line("helper.duties"))

    def pass_on(self) -> Steps[None]:
        if self._helping and self._table.eyes_closed:
            yield from Narrate(Line("helper.nod"), _NODDING_SECONDS)
