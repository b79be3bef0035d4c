"""Lucky numbers: masks that are keyed ahead, so that sleepers can be told a yes or a no."""

from collections.abc import Sequence

from narrator.conversation.conversation import Conversation
from narrator.core.lines import Line
from narrator.core.questions import YesOrNo
from narrator.core.seats import Seat, only
from narrator.tables.masks import MaskedSpeech, number_words
from narrator.tables.telling import SecretLog, Telling


class LuckyNumbers:
    """Each is kept for one roll call, since a mask that is used twice is no mask."""

    def __init__(self, conversation: Conversation, masks: MaskedSpeech, log: SecretLog) -> None:
        self._conversation = conversation
        self._masks = masks
        self._log = log

    def ask(self, seat: Seat, roll_call: str) -> None:
        """After a long silence there is none, and the roll call wakes each player in turn."""
        if number := self._masks.ask_key(Line("lucky.ask"), YesOrNo(False), only(seat)):
            self._log.keep_lucky(roll_call, seat, number)

    def can_tell(self, tellings: Sequence[Telling]) -> bool:
        return all(
            isinstance(t.form, YesOrNo) and self._log.lucky(t.question, t.seat) for t in tellings
        )

    def tell(self, tellings: Sequence[Telling]) -> None:
        conversation = self._conversation
        conversation.narrate([Line("lucky.reading", topic=tellings[0].topic)])
        for telling in tellings:
            key = self._log.lucky(telling.question, telling.seat)
            assert key is not None
            name = Line("lucky.name", who=conversation.players[telling.seat - 1])
            conversation.narrate([name, number_words(telling.begin(), key)])
