"""A secret question that sounds the same whether or not anybody answers it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from narrator.conversation.frames.ask import Ask
from narrator.conversation.frames.frame import Outcome, Pop
from narrator.conversation.frames.phrasing import Manner
from narrator.conversation.frames.question import Timeout
from narrator.conversation.inputs.readings import Miss
from narrator.conversation.prompt import Draft, Prompt
from narrator.core.answers import ByPad
from narrator.core.lines import Line


class FixedLength(Ask):
    """It lasts `seconds` from its last word, with no tone, refusal or reminder.

    Its result is the last good answer, or None. Its prompts' moves have no blanks to ask for.
    `receipt` is given each good answer, for a private screen.
    """

    def __init__(
        self,
        *prompts: Prompt,
        manner: Manner,
        seconds: float,
        receipt: Callable[[Draft], None] = lambda _: None,
    ) -> None:
        super().__init__(*prompts, manner=replace(manner, patience=seconds))
        self._receipt = receipt
        self._keyed: Sequence[Draft] | None = None
        self._answer: Sequence[Draft] | None = None

    @property
    def wants_answer(self) -> bool:
        return self.waiting and self._answer is None

    def ask(self) -> Outcome:
        outcome = super().ask()
        if self.manner.twice:  # to ask for the second entry would show that there had been a first
            self.say(self.conversation.words(Line("how.key-twice")))
        return outcome

    def reminders(self, first_asked: float) -> Iterator[Timeout]:
        return iter(())

    def take(self, drafts: Sequence[Draft]) -> Outcome:
        before, self._keyed = self._keyed, drafts
        if self.manner.twice and before != drafts:
            return None
        self._answer = drafts
        self._receipt(drafts[0])
        # Or it would take every piped line that is waiting, each in place of the one before.
        piped = self.conversation.devices.brisk and isinstance(drafts[0].source, ByPad)
        return Pop(drafts) if piped else None

    def miss(self, miss: Miss) -> Outcome:
        self._keyed = None
        return None

    def give_up(self) -> Outcome:
        return Pop(self._answer)
