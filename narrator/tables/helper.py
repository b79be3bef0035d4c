"""Death's helper: a player who is out works the keypad at night, so that the rest can point."""

from dataclasses import replace

from narrator.conversation.frames.frame import Steps
from narrator.conversation.frames.narrate import Narrate
from narrator.conversation.prompt import Prompt
from narrator.conversation.table_state import TableState
from narrator.core.commands import Volunteer
from narrator.core.lines import Line
from narrator.core.questions import Key, Move

REACH = 8  # players round one pad
VOLUNTEER = Move(Volunteer, key=Key.PLUS, label=Line("helper.volunteer"))
_NODDING_SECONDS = 1.5


class DeathsHelper:
    """Whether the table has a helper, who answers as the role would, so only the words change."""

    def __init__(self, table: TableState) -> None:
        self._table = table
        self._helping = False
        self._out_when_told = 0

    def offer(self, dusk: Prompt) -> Steps[Prompt]:
        """The dusk's question, with the offer as one more answer while anybody could take it.

        It is mentioned once; and at a table too big for one pad, whenever more are out.
        """
        out = self._table.watching
        self._helping &= bool(out)
        if self._helping or not out:
            return dusk
        crowded = len(self._table.living) > REACH and len(out) > self._out_when_told
        if crowded or not self._out_when_told:
            self._out_when_told = len(out)
            yield from Narrate(Line("helper.may", who=out))
        return replace(dusk, moves=(*dusk.moves, VOLUNTEER))

    def take_on(self) -> Steps[None]:
        self._helping = True
        yield from Narrate(Line("helper.duties"))

    def pass_on(self) -> Steps[None]:
        if self._helping and self._table.eyes_closed:
            yield from Narrate(Line("helper.nod"), _NODDING_SECONDS)
