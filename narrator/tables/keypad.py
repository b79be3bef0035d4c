"""The keypad table: pads in the middle, and the quickest safe way to tell a secret."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.conversation.conversation import Conversation
from narrator.conversation.devices import Devices
from narrator.conversation.prompt import PATIENCE, UNSAID, Prompt, prompt_for
from narrator.core.answers import Answer
from narrator.core.cues import Say
from narrator.core.game import Game
from narrator.core.lines import Line, seat_numbers
from narrator.core.questions import DONE, Question
from narrator.storage.settings import SettingsStore
from narrator.tables.helper import REACH, DeathsHelper
from narrator.tables.light import PadLight
from narrator.tables.lucky import LuckyNumbers
from narrator.tables.masks import MaskedSpeech
from narrator.tables.table import obtain, open_to_change, unchanged
from narrator.tables.telling import SecretLog, Telling, secret_line

_READING_SECONDS = 10


class KeypadTable:
    """A `Table`. Of several open questions it asks the first."""

    def __init__(
        self,
        conversation: Conversation,
        devices: Devices,
        settings: SettingsStore,
        log: SecretLog,
        *,
        hosted: bool = False,
    ) -> None:
        self.listens_at_night = hosted
        self._conversation = conversation
        self._display = devices.display
        self._has_screen = devices.display.private is not None
        self._settings = settings
        self._masks = MaskedSpeech(conversation, devices)
        self._light = PadLight(conversation, devices, settings)
        self._lucky = LuckyNumbers(conversation, self._masks, log)
        self._helper = DeathsHelper(conversation, devices.display, wanted=not hosted)
        self._receipt: list[Line] | None = None  # for the private screen, while a call is open
        self._poll = ""  # the id of the poll that is going round

    def get_ready(self, kind: str) -> None:
        many = kind == "yes-no" and len(self._conversation.players) > REACH
        self._conversation.narrate([Line(f"table.{'many' if many else kind}")])
        if kind == "yes-no":  # every choice at night is a seat
            self._conversation.narrate([seat_numbers(self._conversation.players)])
        if self._has_screen:
            return
        self._light.check()
        if not self._light.works:
            self._masks.rehearse(kind)

    def ask(self, questions: Sequence[Question], *, again: bool) -> list[Answer]:
        question, conversation = questions[0], self._conversation
        self._receipt = [] if question.call and question.secret else None
        answers, given = obtain(conversation, question, self._prompt(question, again=again))
        if given and self._receipt is not None:
            self._receipt.append(Line("private.chosen", choice=given.summary(conversation.players)))
            self._display.whisper(*self._receipt)
        if given and given.move == question.moves[0] and question.before_roll_call:
            self._lucky.ask(question.polled[0], question.before_roll_call)
        return answers

    def tell(self, telling: Telling) -> None:
        """To whoever is at the pad."""
        self._receipt = None
        self._conversation.narrate([telling.topic])
        if self._has_screen:
            self._show(telling)
        elif self._light.can_tell(telling):
            self._light.tell(telling)
        else:
            self._masks.tell(telling)
        self._helper.pass_on()

    def roll_call(self, tellings: Sequence[Telling], before: str = "") -> None:
        conversation = self._conversation
        if self._lucky.can_tell(tellings):
            self._lucky.tell(tellings)
            return
        when = "night" if conversation.eyes_closed else "day"
        for telling in tellings:
            who = conversation.players[telling.seat - 1]
            conversation.new_passage()
            conversation.narrate([Line(f"roll-call.{when}.opening", who=who)])
            self.tell(telling)
            if before:
                self._lucky.ask(who.seat, before)
            conversation.narrate([Line(f"roll-call.{when}.closing", who=who)])

    def follow(self, game: Game, notes: Sequence[Say] = ()) -> None:
        """Private notes can be shown only inside a call, while nobody else is looking."""
        if notes and self._receipt is not None:
            self._display.whisper(*self._receipt, *(note.line for note in notes))

    def before_dark(self) -> None:
        if not self._has_screen and not self.listens_at_night:
            self._light.check()
        self._helper.offer()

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
            line = Line(
                f"poll.{'next' if going_round else 'first'}", question=question.line, who=who
            )
            return replace(prompt, line=line, explained=not going_round)
        unseen = question.secret and not self._has_screen and question.moves != (DONE,)
        twice = unseen and self._settings.current.key_twice
        return replace(prompt, twice=twice, brief=UNSAID if again else None)

    def _show(self, telling: Telling) -> None:
        look = open_to_change(_enter("private.look", telling, PATIENCE), telling.choice)
        if unchanged(self._conversation.ask(look)):
            self._display.whisper(telling.topic, secret_line(telling.begin()))
            try:
                self._conversation.ask(_enter("private.seen", telling, _READING_SECONDS))
            finally:
                self._display.whisper()


def _enter(key: str, telling: Telling, patience: float) -> Prompt:
    return Prompt(
        Line(key), (DONE,), addressees=telling.to, secret=True, explained=False, patience=patience
    )
