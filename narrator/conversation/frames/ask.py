"""The questions that games and tables ask. Their answers come back whole, and read back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from narrator.conversation import asides, misses
from narrator.conversation.focus import Listening, Stage
from narrator.conversation.frames.follow_ups import complete
from narrator.conversation.frames.frame import Bind, Frame, Outcome, Pop, Push, Steps, Stop
from narrator.conversation.frames.narrate import Mention
from narrator.conversation.frames.phrasing import Manner
from narrator.conversation.frames.question import QuestionFrame, Timeout, is_yes
from narrator.conversation.frames.routine import Routine
from narrator.conversation.prompt import UNSAID, Draft, Prompt
from narrator.core.answers import ByPhone
from narrator.core.lines import Line
from narrator.core.questions import YES_NO

_FINISHING_SECONDS = 5  # for an entry that was begun in time


class Ask(QuestionFrame):
    """A question that the table is waiting to answer."""

    def ask(self) -> Outcome:
        conversation = self.conversation
        dark = conversation.table.eyes_closed
        if warnings := [] if dark else conversation.inputs.speech.take_warnings():
            return Push(Mention(*warnings, upcoming=self.prompts), lambda _: self.ask())
        super().ask()
        prompt, devices = self.prompts[0], conversation.devices
        if prompt.question and not (prompt.secret or dark):
            devices.speaker.anticipate(conversation.subject.likely_replies(prompt, devices.wording))
        early = conversation.memory.given_ahead(prompt)
        return Bind([early]) if early else None

    def answered(self, drafts: Sequence[Draft]) -> Outcome:
        conversation = self.conversation
        prompt = next(prompt for prompt in self.prompts if prompt.takes(drafts[0]))
        # One phone's answer to a poll does not cut the narrator short for the rest.
        if not (isinstance(drafts[0].source, ByPhone) and len(prompt.polled) > 1):
            conversation.playback.hush()
        conversation.memory.note_answer(drafts, conversation.table.players)
        return Push(
            Routine(self._complete(drafts, prompt), until=[Stop.CANCEL]),
            lambda whole: self._ask_afresh() if whole is Stop.CANCEL else Pop(whole),
        )

    def _ask_afresh(self) -> Outcome:
        """Aloud, even if it was first asked in silence, or nobody would know where they stand."""
        self.manner = replace(self.manner, brief=None)
        return self.ask()

    def _complete(self, drafts: Sequence[Draft], prompt: Prompt) -> Steps[list[Draft] | None]:
        whole = []
        for draft in drafts:
            if not (filled := (yield from complete(self.conversation, draft, prompt, self.manner))):
                return None
            whole.append(filled)
        return whole


class Debate(Ask):
    """A question that stays open while the table talks. It needs the wake word, and never nags."""

    def listening(self) -> Listening:
        return Listening.WOKEN

    def reminders(self, first_asked: float) -> Iterator[Timeout]:
        return iter(())

    def after_aside(self, *lines: Line, cut_short: bool = False) -> Outcome:
        return super().after_aside() if cut_short else self.say(self.conversation.words(*lines))

    def not_now(self, prompt: Prompt) -> Line:
        return misses.other_moment(prompt, self.conversation.table.players)


class Pause(Debate):
    """The wait for "resume". Nothing below it can be answered."""

    def __init__(self, line: Line) -> None:
        super().__init__(Prompt(line, (asides.RESUME,), chatty=True))

    def interrupts_play(self) -> bool:
        return True


class Idle(Ask):
    """A question between games, which gives up once the table starts a timer instead."""

    _timers_before = 0

    def step_aside(self, aside: Draft, handling: Frame[Any]) -> Outcome:
        self._timers_before = len(self.conversation.timers.running)
        return super().step_aside(aside, handling)

    def after_aside(self, *lines: Line, cut_short: bool = False) -> Outcome:
        if len(self.conversation.timers.running) > self._timers_before:
            return self.give_up()
        return super().after_aside(*lines)


class Doze(Debate):
    """What `Idle` becomes after a silence. It says nothing to a table that is using a timer."""

    def begin(self) -> Outcome:
        if self.conversation.timers.table:
            self.manner = replace(self.manner, brief=UNSAID)
        return super().begin()


class Linger(Ask):
    """A silent wait until a time on the clock, in which keys still count."""

    stage = Stage.LINGERING

    def __init__(self, prompt: Prompt, until: float) -> None:
        super().__init__(prompt, manner=Manner(explained=False))
        self._until = until

    def reminders(self, first_asked: float) -> Iterator[Timeout]:
        yield self._until + _FINISHING_SECONDS * self.conversation.inputs.mid_entry, self.give_up


def ask(*prompts: Prompt, manner: Manner) -> Ask:
    """The frame that suits the first of a game's prompts."""
    idle, talking = prompts[0].idle, prompts[0].chatty
    kind = (Doze if idle else Debate) if talking else (Idle if idle else Ask)
    return kind(*prompts, manner=manner)


def confirm(line: Line, *, patience: float | None = None) -> Steps[bool]:
    """A yes-or-no question. Silence is no."""
    return is_yes((yield from Ask(Prompt(line, YES_NO), manner=Manner(patience=patience))))
