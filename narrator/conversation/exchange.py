"""One set of open prompts, from the first word to an answer."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from narrator.conversation.asides import RESUME, QuitRequested
from narrator.conversation.devices import Devices
from narrator.conversation.hints import Way, legend, reference, spoken_hints
from narrator.conversation.inputs import Inputs
from narrator.conversation.open_prompts import Doubt, OpenPrompts
from narrator.conversation.playback import Item, Playback
from narrator.conversation.prompt import TIME_UP, Draft
from narrator.conversation.pump import EventPump
from narrator.conversation.timers.running import Timers
from narrator.core.cues import Effect
from narrator.core.errors import Refusal
from narrator.core.events import Closed, Event, Typed
from narrator.core.legality import check_value
from narrator.core.lines import Line
from narrator.language.wording.wording import Words

BARE_SECONDS = 8  # after a question, how long an answer needs no wake word
REMIND_SECONDS = 30
_FINISHING_SECONDS = 5  # for an entry that was begun in time


@dataclass(frozen=True)
class Parts:
    """What a conversation is made of, which it lends to each exchange and narration."""

    devices: Devices
    playback: Playback
    timers: Timers
    inputs: Inputs
    pump: EventPump


class Exchange:
    """Words the question, its hints and its reminders, and waits. It never asks anything else."""

    def __init__(self, parts: Parts, prompts: OpenPrompts, *, familiar: bool) -> None:
        """`familiar` is for a question whose choices have been read before."""
        self.prompts = prompts
        self.doubts = 0
        self._parts = parts
        self._wording = parts.devices.wording
        self._prompt = prompts.first
        self._familiar = familiar and RESUME not in self._prompt.moves
        self._countdown = parts.timers.get(self._prompt.timer)
        self._question: list[Words] = []
        self._first_keying: list[Draft] | None = None
        self._reminders = 0
        self._waiting = False
        self._asked_at: float | None = None
        self._bare_until: float | None = None

    @property
    def waiting(self) -> bool:
        """Whether it has been asked to its last word."""
        return self._waiting

    def begin(self) -> None:
        prompt = self._prompt
        line = prompt.brief or prompt.line
        words = self._wording.aloud(line) if line else None
        self._question = [words] if words and words.text else []
        plain = prompt.brief or not prompt.explained
        self.put([*self._question, *([] if plain else self.hints(in_full=False))])

    def put(self, items: list[Item]) -> None:
        """Say these, and be open to answers from their first word."""
        parts, prompt, shown = self._parts, self._prompt, self._wording.shown
        if self._countdown:
            parts.timers.report_again(self._countdown.timer)
            items = items if self._countdown.started else [*items, Effect.START]
        parts.playback.speak(items)
        parts.inputs.offer(self.prompts)
        self._waiting, self._bare_until = False, None
        prompt = replace(prompt, shortcuts=parts.inputs.open.shortcuts)
        said = " ".join(words.text for words in self._question)
        parts.devices.display.update(
            question=said or (shown(prompt.line) if prompt.line else ""),
            legend=tuple(legend(prompt, shown, self.prompts.phrasebook.example)),
        )

    def interrupt(self) -> None:
        """For an aside, after which the table has its full time again."""
        self._waiting, self._asked_at, self._reminders, self._first_keying = False, None, 0, None
        self.doubts = 0

    def question(self, *, in_full: bool = False) -> list[Item]:
        line = self._prompt.line
        if self._question and not in_full:
            return [*self._question]
        return [self._wording.aloud(line, in_full=True)] if line else []

    def hints(self, *, in_full: bool = True, keys_only: bool = False) -> list[Item]:
        prompt = self._prompt
        way = Way.KEYS if keys_only or prompt.secret else self._parts.inputs.way
        lines = spoken_hints(
            prompt,
            way,
            self._wording.pack.entries,
            choices_known=self._familiar and not in_full,
            asked_for=in_full,
        )
        if in_full and way is Way.KEYS:
            lines += reference(prompt, self.prompts.players)
        return [self._wording.aloud(line, in_full=in_full) for line in lines]

    def wait(self) -> list[Draft] | Doubt | None:
        """Drafts with legal values, a doubt, or None when the prompt gives up.

        Raises `Refusal`, and then `put` takes it up again.
        """
        while event := self._next_event():
            try:
                reading = self._parts.inputs.read(event)
                if isinstance(reading, Doubt):
                    return reading
                if isinstance(reading, list) and reading and self._counts(reading):
                    return reading
            except Refusal:
                self._first_keying = None
                raise
            if self._prompt.until_event and isinstance(event, self._prompt.until_event):
                break
        return None

    def _next_event(self) -> Event | None:
        pump = self._parts.pump
        while True:
            if not self._waiting and not self._parts.playback.speaking:
                self._start_waiting()
            if self._may_take_held():
                if isinstance(event := pump.held.popleft(), Closed):
                    raise QuitRequested
                return event
            due, act = self._next_due()
            match pump.next(due):
                case None if act:
                    act()
                case Typed() | Closed():
                    pass  # the pump holds these, in order
                case other:
                    return other

    def _may_take_held(self) -> bool:
        """Piped lines wait for a question to be asked in full, and for one that wants them."""
        held = self._parts.pump.held
        if not held or not self._prompt.moves:
            return False
        return not (isinstance(held[0], Typed | Closed) and self._parts.playback.speaking)

    def _start_waiting(self) -> None:
        now = self._parts.devices.now()
        self._waiting = True
        self._asked_at = now if self._asked_at is None else self._asked_at
        if not self._prompt.chatty:
            self._bare_until = now + BARE_SECONDS
        if self._countdown:
            self._countdown.run(now)

    def _next_due(self) -> tuple[float | None, Callable[[], None] | None]:
        """When something next happens unprompted, and what. Nothing to do means giving up."""
        prompt, asked_at = self._prompt, self._asked_at
        if asked_at is None or self._parts.playback.speaking:
            return None, None
        due: list[tuple[float, Callable[[], None] | None]] = []
        if prompt.until is not None:
            due.append((prompt.until + _FINISHING_SECONDS * self._parts.inputs.mid_entry, None))
        if prompt.patience is not None:
            due.append((asked_at + prompt.patience, None))
        if self._bare_until is not None:
            due.append((self._bare_until, self._need_wake_word))
        if prompt.moves and not prompt.chatty:
            due.append((asked_at + REMIND_SECONDS * (4**self._reminders), self._remind))
        return min(due, key=lambda each: each[0], default=(None, None))

    def _need_wake_word(self) -> None:
        self._bare_until = None
        self._parts.inputs.speech.need_wake_word(self._parts.inputs.open)

    def _remind(self) -> None:
        self._reminders += 1
        reminder = self._wording.aloud(Line("how.reminder"))
        self.put([reminder, *self.question(in_full=True), *self.hints()])

    def _counts(self, drafts: list[Draft]) -> bool:
        """False for the first of two keyings. Raises `Refusal` for an illegal value."""
        for draft in drafts:
            for slot in draft.move.slots:
                if slot.name in draft.values:
                    check_value(slot, draft.values[slot.name], self.prompts.players)
        if drafts[0].move is not TIME_UP:
            self._parts.playback.owe_tone()
        if not self._prompt.twice or self.prompts.is_aside(drafts[0]):
            return True
        first, self._first_keying = self._first_keying, drafts
        if first is not None and first != drafts:
            raise Refusal(Line("refused.keyed-differently"))
        return first is not None
