"""The keypad table: pads in the middle, and the quickest safe way to tell a secret."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from narrator.conversation.conversation import Conversation
from narrator.conversation.frames.frame import Frame, Steps
from narrator.conversation.frames.narrate import Narrate
from narrator.conversation.frames.phrasing import Manner
from narrator.conversation.prompt import UNSAID, Draft, Prompt, prompt_for, prompts_beside
from narrator.core.answers import Answer
from narrator.core.cues import Say
from narrator.core.game import Game
from narrator.core.lines import Line, seat_numbers
from narrator.core.questions import DONE, Question
from narrator.storage.settings import SettingsStore
from narrator.tables import masks
from narrator.tables.helper import REACH, VOLUNTEER, DeathsHelper
from narrator.tables.light import PadLight
from narrator.tables.table import (
    Changed,
    ask_or_time_out,
    change_in,
    manner_of,
    open_to_change,
    pad_prompt,
    pad_step,
)
from narrator.tables.telling import GLANCE_SECONDS, Telling, secret_line

_READING_SECONDS = 10


class KeypadTable:
    """A `Table`. Of several open questions it asks the first, and offers no ballot.

    When it is `hosted`, one person sits out and keeps the secrets, so it listens at night too.
    One that can be `helped` lets a player who is out work the pad.
    """

    wakes_nobody = False

    def __init__(
        self,
        conversation: Conversation,
        settings: SettingsStore,
        *,
        hosted: bool = False,
        helped: bool = False,
    ) -> None:
        self.listens_at_night = hosted
        self._conversation = conversation
        self._display = conversation.devices.display
        self._settings = settings
        self._light = PadLight(conversation.devices.lights, settings)
        self._helper = DeathsHelper(conversation.table) if helped else None
        self._receipt: list[Line] | None = None  # for the private screen, while a call is open
        self._poll = ""  # the id of the poll that is going round

    def get_ready(self, kind: str) -> Steps[None]:
        players = self._conversation.table.players
        many = kind == "yes-no" and len(players) > REACH
        yield from Narrate(Line(f"table.{'many' if many else kind}"))
        if kind == "yes-no":  # every choice at night is a seat
            yield from Narrate(seat_numbers(players))
        if not self._display.private:
            yield from self._light.check()

    def ask(self, questions: Sequence[Question], *, again: bool) -> Steps[list[Answer]]:
        question, conversation = questions[0], self._conversation
        self._receipt = [] if question.call and question.secret else None
        prompt, manner = self._put(question, again=again)
        if self._helper and question.dusk:
            prompt = yield from self._helper.offer(prompt)
        if question.lasts:  # lit from the start, or the first entry would light the room
            self._display.whisper(question.line)
        answers, given = yield from ask_or_time_out(
            conversation, question, (prompt, *prompts_beside(questions)), manner, self._echo
        )
        if self._helper and given and given.move == VOLUNTEER:
            yield from self._helper.take_on()
            return (yield from self.ask(questions, again=False))
        if given and not question.lasts:
            self._echo(given)
        return answers

    def tell(self, telling: Telling) -> Steps[Changed | None]:
        """To whoever is at the pad."""
        self._receipt = None
        yield from Narrate(telling.topic)
        if self._display.private:
            if changed := (yield from self._show(telling)):
                return changed
        elif self._light.can_tell(telling):
            yield from self._light.tell(telling)
        else:
            yield from masks.tell(self._conversation, telling)
        if self._helper:
            yield from self._helper.pass_on()
        return None

    def roll_call(self, tellings: Sequence[Telling]) -> Steps[None]:
        table = self._conversation.table
        when = "night" if table.eyes_closed else "day"
        for telling in tellings:
            who = table.player(telling.seat)
            self._conversation.new_passage()
            yield from Narrate(Line(f"roll-call.{when}.opening", who=who))
            yield from self.tell(telling)
            yield from Narrate(Line(f"roll-call.{when}.closing", who=who))

    def follow(self, game: Game, notes: Sequence[Say] = ()) -> None:
        """Private notes can be shown only inside a call, while nobody else is looking."""
        if notes and self._receipt is not None:
            self._display.whisper(*self._receipt, *(note.line for note in notes))

    def before_dark(self) -> Steps[None]:
        if not (self.listens_at_night or self._display.private):
            yield from self._light.check()

    def clear(self) -> None:
        self._receipt = None
        self._display.whisper()

    def start_over(self) -> None:
        self._poll = ""
        self.clear()

    def finish(self) -> None:
        self.clear()

    def _echo(self, given: Draft) -> None:
        if self._receipt is not None:
            choice = given.summary(self._conversation.table.players)
            self._receipt = [Line("private.chosen", choice=choice)]
            self._display.whisper(*self._receipt)

    def _put(self, question: Question, *, again: bool) -> tuple[Prompt, Manner]:
        prompt, manner = prompt_for(question), manner_of(question)
        going_round, self._poll = self._poll == question.id, question.id if question.polled else ""
        if question.polled:
            who = self._conversation.table.player(question.polled[0])
            turn = "poll.next" if going_round else "poll.first"
            line = Line(turn, question=question.line, who=who)
            return replace(prompt, line=line), replace(manner, explained=not going_round)
        unseen = question.secret and not self._display.private and question.moves != (DONE,)
        twice = unseen and (question.critical or self._settings.current.key_twice)
        return prompt, replace(manner, twice=twice, brief=UNSAID if again else None)

    def _show(self, telling: Telling) -> Steps[Changed | None]:
        if telling.lasts:
            yield from self._display_for(telling, Narrate(float(GLANCE_SECONDS)))
            return None
        look = open_to_change(pad_prompt(Line("private.look"), telling.to), telling.choice)
        reply = yield from pad_step(look)
        if reply and not change_in(reply):
            seen = pad_step(pad_prompt(Line("private.seen"), telling.to), _READING_SECONDS)
            yield from self._display_for(telling, seen)
        return change_in(reply)

    def _display_for(self, telling: Telling, wait: Frame[Any]) -> Steps[None]:
        self._display.whisper(telling.topic, secret_line(telling.begin()))
        try:
            yield from wait
        finally:
            self._display.whisper()
