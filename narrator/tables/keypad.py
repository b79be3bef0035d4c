"""The keypad table: pads in the middle, and a screen or masked speech for secret answers."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.conversation.conversation import Conversation
from narrator.conversation.devices import Devices
from narrator.conversation.prompt import PATIENCE, UNSAID, Prompt, prompt_for
from narrator.core.answers import Answer
from narrator.core.cues import Say
from narrator.core.game import Game
from narrator.core.lines import Line
from narrator.core.questions import DONE, Question
from narrator.tables.masks import MaskedSpeech
from narrator.tables.table import obtain
from narrator.tables.telling import Telling, secret_line

_READING_SECONDS = 10


class KeypadTable:
    """A `Table`. Of several open questions it asks the first."""

    def __init__(
        self, conversation: Conversation, devices: Devices, *, listens_at_night: bool = False
    ) -> None:
        self.listens_at_night = listens_at_night
        self._conversation = conversation
        self._display = devices.display
        self._masks = MaskedSpeech(conversation, devices)
        self._receipt: list[Line] | None = None  # for the private screen, while a call is open
        self._poll = ""  # the id of the poll that is going round

    @property
    def can_deal(self) -> bool:
        return self._display.private is not None

    def ask(self, questions: Sequence[Question], *, again: bool) -> list[Answer]:
        question, conversation = questions[0], self._conversation
        self._receipt = [] if question.call and question.secret else None
        answers, given = obtain(conversation, question, self._prompt(question, again=again))
        if given and self._receipt is not None:
            self._receipt.append(Line("private.chosen", choice=given.summary(conversation.players)))
            self._display.whisper(*self._receipt)
        return answers

    def tell(self, telling: Telling) -> None:
        """To whoever is at the pad."""
        self._receipt = None
        self._conversation.narrate([telling.topic])
        if self._display.private is None:
            self._masks.tell(telling)
        elif self._enter(Line("private.look"), telling, PATIENCE):
            self._display.whisper(telling.topic, secret_line(telling.begin()))
            try:
                self._enter(Line("private.seen"), telling, _READING_SECONDS)
            finally:
                self._display.whisper()

    def roll_call(self, tellings: Sequence[Telling]) -> None:
        conversation = self._conversation
        when = "night" if conversation.eyes_closed else "day"
        for telling in tellings:
            (who,) = (p for p in conversation.players if telling.to.includes(p.seat))
            conversation.new_passage()
            conversation.narrate([Line(f"roll-call.{when}.opening", who=who)])
            self.tell(telling)
            conversation.narrate([Line(f"roll-call.{when}.closing", who=who)])

    def follow(self, game: Game, notes: Sequence[Say] = ()) -> None:
        """Private notes can be shown only inside a call, while nobody else is looking."""
        if notes and self._receipt is not None:
            self._display.whisper(*self._receipt, *(note.line for note in notes))

    def before_dark(self) -> None:
        """The pad needs no getting ready."""

    def clear(self) -> None:
        self._receipt = None
        self._display.whisper()

    def start_over(self) -> None:
        self._poll = ""
        self.clear()

    def finish(self) -> None:
        self.clear()

    def _prompt(self, question: Question, *, again: bool) -> Prompt:
        prompt, going_round = prompt_for(question), self._poll == question.id
        self._poll = question.id if question.polled else ""
        if question.polled:
            who = self._conversation.players[question.polled[0] - 1]
            if going_round:
                return replace(prompt, line=Line("poll.next", who=who), explained=False)
            return replace(prompt, line=Line("poll.first", question=question.line, who=who))
        unseen = question.secret and self._display.private is None
        twice = unseen and question.moves != (DONE,)
        return replace(prompt, twice=twice, brief=UNSAID if again else None)

    def _enter(self, line: Line, telling: Telling, patience: float) -> bool:
        prompt = Prompt(
            line, (DONE,), addressees=telling.to, secret=True, explained=False, patience=patience
        )
        return self._conversation.ask(prompt) is not None
