"""What every question does: asking again, reminding, checking a guess and giving up."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Final, TypeAlias

from narrator.conversation import asides, misses
from narrator.conversation.focus import Focus, Listening, Stage
from narrator.conversation.frames.frame import Bind, Frame, Outcome, Pop, Push
from narrator.conversation.frames.phrasing import Manner, Phrasing
from narrator.conversation.hints import Way
from narrator.conversation.inputs.readings import Doubt, Misplaced, Miss, Refused
from narrator.conversation.playback import Item
from narrator.conversation.prompt import TIME_UP, Draft, Prompt
from narrator.conversation.timers.countdown import Countdown
from narrator.conversation.timers.running import TimerEnded
from narrator.core.answers import ByVoice
from narrator.core.commands import No, Yes
from narrator.core.cues import Effect
from narrator.core.events import Event
from narrator.core.lines import Line
from narrator.core.questions import YES_NO

BARE_SECONDS = 8  # after a question, how long an answer needs no wake word
REMIND_SECONDS = 30
USUAL: Final = Manner()

Timeout: TypeAlias = tuple[float, Callable[[], Outcome]]


@dataclass
class _Progress:
    """How far the asking has got. An aside resets it, so the table has its full time again."""

    first_asked: float | None = None
    last_asked: float | None = None  # None until the last word has been said
    late: bool = False
    reminders: int = 0
    doubts: int = 0
    first_keying: Sequence[Draft] | None = None


class QuestionFrame(Frame[Sequence[Draft] | None]):
    """Asks the first of its prompts, and takes an answer to any. Its result is None if it gives up.

    The game's clock stops meanwhile, unless this is the question that it times.
    """

    stage = Stage.ASKED

    def __init__(
        self, *prompts: Prompt, manner: Manner = USUAL, guess: Draft | None = None
    ) -> None:
        self.prompts = prompts
        self.manner = manner
        self._guess = guess
        self._progress = _Progress()
        self._stopped: list[Countdown] = []

    @property
    def waiting(self) -> bool:
        """Whether it has been asked to its last word."""
        return self._progress.last_asked is not None

    @property
    def wants_answer(self) -> bool:
        return self.waiting

    def focus(self) -> Focus:
        return replace(
            super().focus(),
            listening=self.listening(),
            guess=self._guess,
            twice=self.manner.twice,
            text=self.phrasing.text,
        )

    # Where the kinds of question differ

    def listening(self) -> Listening:
        return Listening.LATE if self._progress.late else Listening.BARE

    def interrupts_play(self) -> bool:
        """Whether a turn timer stops for it, as the game's clock does."""
        return False

    def answered(self, drafts: Sequence[Draft]) -> Outcome:
        self.conversation.playback.hush()
        return Pop(drafts)

    def give_up(self) -> Outcome:
        self.conversation.playback.hush()
        return Pop(None)

    def reminders(self, first_asked: float) -> Iterator[Timeout]:
        progress = self._progress
        if progress.last_asked is not None and not progress.late:
            yield progress.last_asked + BARE_SECONDS, self._need_wake_word
        if self.prompts[0].moves:
            yield first_asked + REMIND_SECONDS * 4**progress.reminders, self._remind

    def after_aside(self, *lines: Line, cut_short: bool = False) -> Outcome:
        """Says these, and takes the question up again."""
        return self.say([*self.conversation.words(*lines), *self.phrasing.question()])

    def not_now(self, prompt: Prompt) -> Line:
        """The reply to a move that belongs to another moment."""
        return misses.still_asking(prompt, self.conversation.table.players)

    # Asking

    def begin(self) -> Outcome:
        conversation = self.conversation
        clock = None if self.prompts[0].timer else conversation.subject.timer
        self._stopped = conversation.timers.stop(clock, turns=self.interrupts_play())
        return self.ask()

    def ask(self) -> Outcome:
        """From the start."""
        focus = replace(super().focus(), twice=self.manner.twice)
        self.phrasing = Phrasing(self.conversation, focus, self.manner)
        self._progress = _Progress()
        return self.say(self.phrasing.opening())

    def say(self, items: list[Item]) -> Outcome:
        """Answers are taken from the first word."""
        timers = self.conversation.timers
        if countdown := timers.get(self.prompts[0].timer):
            timers.report_again(countdown.timer)
            items = items if countdown.started else [*items, Effect.START]
        self.conversation.playback.speak(items)
        self._progress.last_asked, self._progress.late = None, False
        return None

    def settle(self) -> Outcome:
        conversation, progress = self.conversation, self._progress
        if not (self.waiting or conversation.playback.speaking):
            progress.last_asked = now = conversation.devices.now()
            progress.first_asked = now if progress.first_asked is None else progress.first_asked
            if countdown := conversation.timers.get(self.prompts[0].timer):
                countdown.run(now)
        return None

    def end(self) -> None:
        for countdown in self._stopped:
            countdown.run(self.conversation.devices.now())

    # Silence

    def next_timeout(self) -> Timeout | None:
        asked, patience = self._progress.first_asked, self.manner.patience
        if asked is None or self.conversation.playback.speaking:
            return None
        giving_up = [] if patience is None else [(asked + patience, self.give_up)]
        return min([*giving_up, *self.reminders(asked)], key=lambda due: due[0], default=None)

    def _need_wake_word(self) -> None:
        self._progress.late = True

    def _remind(self) -> Outcome:
        self._progress.reminders += 1
        reminder = self.conversation.words(Line("how.reminder"))
        return self.say([*reminder, *self.phrasing.question(in_full=True), *self.phrasing.hints()])

    # Input

    def take(self, drafts: Sequence[Draft]) -> Outcome:
        self.conversation.playback.owe_tone()
        if self.manner.twice and self.prompts[0].move_for(drafts[0].move.command):
            first, self._progress.first_keying = self._progress.first_keying, drafts
            if first is None:
                self.conversation.playback.hush()
                return self.say(self.conversation.words(Line("how.once-more")))
            if list(first) != list(drafts):
                return self.miss(Refused(Line("refused.keyed-differently")))
        return self.answered(drafts)

    def notice(self, event: Event) -> Outcome:
        prompt = self.prompts[0]
        if isinstance(event, TimerEnded) and event.timer == prompt.timer:
            return self.answered([Draft(TIME_UP, question=prompt.question)])
        return None

    def step_aside(self, aside: Draft, handling: Frame[Any]) -> Outcome:
        conversation, phrasing, command = self.conversation, self.phrasing, aside.move.command
        conversation.playback.owe_tone()
        conversation.memory.note_taken([aside], conversation.table.players)
        cut_short = bool(conversation.playback.hush())
        self._progress = _Progress()
        if command is asides.Repeat:
            passage = conversation.memory.passage
            hints = (hint for hint in phrasing.hints() if hint not in passage)
            return self.say([*passage, *phrasing.question(), *hints])
        if command is asides.Help:
            how = [*phrasing.question(in_full=True), *phrasing.hints()]
            return self.say([*how, *conversation.words(Line("aside.help-text"))])
        if command in (asides.Cancel, asides.Resume):
            return self.after_aside(Line(f"aside.nothing-to-{command.verb}"))
        return Push(handling, partial(self._handled, cut_short))

    def _handled(self, cut_short: bool, step: object) -> Outcome:
        """An aside may lead to an answer, such as a ruling."""
        return Bind([step]) if isinstance(step, Draft) else self.after_aside(cut_short=cut_short)

    def miss(self, miss: Miss) -> Outcome:
        if isinstance(miss, Doubt):
            return self._doubt(miss)
        if isinstance(miss, Refused | Misplaced):
            self._progress.first_keying = None
            reason = miss.reason if isinstance(miss, Refused) else self.not_now(miss.prompt)
            self.conversation.refuse(reason)
        return self.say([])

    def _doubt(self, doubt: Doubt) -> Outcome:
        """Ask rather than act."""
        conversation = self.conversation
        unheard, players = conversation.playback.hush(), conversation.table.players
        if not doubt.guess:
            return self._pardon(unheard)
        guess, written = doubt.guess[0], conversation.devices.wording.pack.entries
        line = doubt.question or misses.do_you_mean(guess, self.prompts[0], players, written)
        conversation.memory.note_guess(doubt.guess, players)

        def clarified(reply: Sequence[Draft] | Doubt | None) -> Outcome:
            if isinstance(reply, Doubt):
                return self._doubt(reply)
            if reply and reply[0].move.command is not No:
                checked = [replace(d, checked=line.key) for d in doubt.guess]
                return Bind(checked if is_yes(reply) else reply)
            if self.prompts[0].move_for(Yes):  # or the next yes might be meant for the guess
                return self.after_aside()
            return self._pardon(unheard, "heard.example") if reply else self.say(unheard)

        return Push(Clarify(line, guess, self), clarified)

    def _pardon(self, unheard: list[Item], key: str = "heard.pardon") -> Outcome:
        """After two failures it offers the keypad."""
        words = self.conversation.words
        self._progress.doubts += 1
        if self._progress.doubts % 2 == 0 and self.conversation.inputs.way is not Way.TYPING:
            keys = words(Line("heard.use-keypad"))
            return self.say([*keys, *self.phrasing.hints(keys_only=True)])
        prompt = self.focus().open_to(ByVoice()).prompt
        examples = misses.examples(prompt)
        return self.say([*words(Line(key, examples=examples)), *unheard])


class Clarify(QuestionFrame):
    """The question about a guess. An answer to the question behind it will do as well."""

    def __init__(self, line: Line, guess: Draft, behind: QuestionFrame) -> None:
        patience = BARE_SECONDS if guess.source == ByVoice() else REMIND_SECONDS
        manner = Manner(explained=False, patience=patience)
        super().__init__(Prompt(line, YES_NO), *behind.prompts, manner=manner, guess=guess)
        self.stage = behind.stage

    def _doubt(self, doubt: Doubt) -> Outcome:
        """A guess at anything but the reply takes the place of this one."""
        if doubt.guess and not self.prompts[0].takes(doubt.guess[0]):
            return Pop(doubt)
        return super()._doubt(Doubt())


def is_yes(reply: Sequence[Draft] | None) -> bool:
    return reply is not None and reply[0].move.command is Yes
