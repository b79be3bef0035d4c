"""Lucky numbers: masks that are keyed ahead, so that sleepers can be told a yes or a no."""

from collections.abc import Sequence

from narrator.conversation.conversation import Conversation
from narrator.conversation.frames.frame import Steps
from narrator.conversation.frames.narrate import Narrate
from narrator.core.lines import Line
from narrator.core.questions import YesOrNo
from narrator.core.seats import Seat, only
from narrator.tables.masks import ask_key, number_words
from narrator.tables.telling import SecretLog, Telling


class LuckyNumbers:
    """The seats' lucky numbers. Each is kept for one roll call: a mask cannot be used twice."""

    def __init__(self, conversation: Conversation, log: SecretLog) -> None:
        self._conversation = conversation
        self._log = log

    def ask(self, seat: Seat, roll_call: str) -> Steps[None]:
        """After a long silence there is none, and the roll call wakes each player in turn."""
        asking = ask_key(self._conversation, Line("lucky.ask"), YesOrNo(False), only(seat))
        if number := (yield from asking):
            self._log.keep_lucky(roll_call, seat, number)

    def can_tell(self, tellings: Sequence[Telling]) -> bool:
        return all(
            isinstance(t.form, YesOrNo) and self._log.lucky(t.question, t.seat) for t in tellings
        )

    def tell(self, tellings: Sequence[Telling]) -> Steps[None]:
        yield from Narrate(Line("lucky.reading", topic=tellings[0].topic))
        for telling in tellings:
            key = self._log.lucky(telling.question, telling.seat)
            assert key is not None
            name = Line("lucky.name", who=self._conversation.table.player(telling.seat))
            yield from Narrate(name, number_words(telling.begin(), key))
