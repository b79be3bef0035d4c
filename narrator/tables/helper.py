"""Death's helper: a player who is out works the keypad at night, so that the rest can point."""

from narrator.conversation.conversation import Conversation
from narrator.conversation.display import Display
from narrator.core.lines import Line

REACH = 8  # players round one pad
_PATIENCE = 15
_NODDING_SECONDS = 1.5


class DeathsHelper:
    """The helper answers as the role would have, so only the words change."""

    def __init__(self, conversation: Conversation, display: Display, *, wanted: bool) -> None:
        self._conversation = conversation
        self._display = display
        self._wanted = wanted
        self._helping = False
        self._out_when_asked = 0

    def offer(self) -> None:
        """Once; and at a table that is too big for one pad, again whenever more are out."""
        conversation, seats = self._conversation, self._display.view.seats
        out = tuple(conversation.players[seat.seat - 1] for seat in seats if seat.out)
        self._helping &= bool(out)
        again = len(seats) - len(out) > REACH and len(out) > self._out_when_asked
        if self._wanted and out and not self._helping and (again or not self._out_when_asked):
            self._out_when_asked = len(out)
            line = Line("helper.offer-one" if len(out) == 1 else "helper.offer", who=out)
            self._helping = conversation.confirm(line, patience=_PATIENCE)
            if self._helping:
                conversation.narrate([Line("helper.duties")])

    def pass_on(self) -> None:
        if self._helping and self._conversation.eyes_closed:
            self._conversation.narrate([Line("helper.nod"), _NODDING_SECONDS])
