"""One prompt, from its first word to its answer."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from narrator.conversation.asides import MENU, RESUME, Aside, Help, QuitRequested, Repeat
from narrator.conversation.entry import Entry
from narrator.conversation.hints import legend, spoken_hints
from narrator.conversation.prompt import Answered, Draft, Prompt
from narrator.conversation.stage import Item, Quiet
from narrator.conversation.typed import read_typed
from narrator.core.cues import Effect
from narrator.core.errors import Refusal
from narrator.core.events import Closed, Event, Fault, Heard, Mended, Part, Pressed, Typed, Unsure
from narrator.core.legality import check_value
from narrator.core.lines import Line
from narrator.core.questions import YES_NO, Key
from narrator.core.speech import WAKE_WORD, Understood
from narrator.language.wording import Words

if TYPE_CHECKING:
    from narrator.conversation.dialogue import Dialogue

BARE_SECONDS = 8  # after a question, how long an answer needs no wake word
REMIND_SECONDS = 30
_SKIP_GUARD = 0.6  # an Enter this soon after one that skipped a line is only skipping too


class Exchange:
    def __init__(self, dialogue: "Dialogue", prompt: Prompt) -> None:
        self._dialogue = dialogue
        self._stage = dialogue.stage
        self._prompt = prompt
        self._countdown = dialogue.countdown if dialogue.alarm_set else None
        self._timed = self._countdown is not None and self._countdown.limited
        self._entry = Entry(prompt, timed=self._timed)
        self._question: list[Words] = []
        self._first_keying: list[Draft] | None = None
        self._failures = 0
        self._reminders = 0
        self._asked_at: float | None = None
        self._bare_until: float | None = None

    def run(self) -> list[Draft] | None:
        brief = self._prompt.brief
        line = brief or self._prompt.line
        words = self._stage.wording.aloud(line) if line else None
        self._question = [words] if words and words.text else []
        self._put([*self._question, *([] if brief else self._hints(in_full=False))])
        while True:
            due, act = self._next_due()
            event = self._stage.held.popleft() if self._may_take_held() else None
            if event is None:
                event = self._dialogue.next(due)
                if isinstance(event, Typed | Closed):
                    continue  # the stage holds these, in order
            if event is None:
                if act is None:
                    return None
                act()
                continue
            try:
                if answer := self._consider(self._read(event)):
                    return answer
            except Refusal as refusal:
                self._first_keying = None
                self._dialogue.refuse(refusal.reason)
                self._open()

    def _may_take_held(self) -> bool:
        """Piped lines wait for a question to be asked in full, and for one that wants them."""
        held = self._stage.held
        if not held or not self._prompt.moves:
            return False
        return not (isinstance(held[0], Typed | Closed) and self._stage.speaking)

    def _put(self, items: list[Item]) -> None:
        countdown = self._countdown
        if countdown and not countdown.started:
            items = [*items, Effect.START]
        self._stage.speak(items)
        self._open()

    def _open(self) -> None:
        dialogue, prompt, shown = self._dialogue, self._prompt, self._stage.wording.shown
        dialogue.open_prompt, self._bare_until = None, None
        dialogue.listen(prompt, bare=not prompt.chatty)
        said = " ".join(words.text for words in self._question)
        self._stage.display.update(
            question=said or (shown(prompt.line) if prompt.line else ""),
            legend=tuple(legend(prompt, shown, dialogue.phrasebook.example, timed=self._timed)),
        )
        if not self._stage.speaking:
            self._wait_for_answer()

    def _wait_for_answer(self) -> None:
        now = self._stage.now()
        self._dialogue.open_prompt = self._prompt
        self._asked_at = now if self._asked_at is None else self._asked_at
        if not self._prompt.chatty:
            self._bare_until = now + BARE_SECONDS
        if self._countdown:
            self._countdown.run(now)

    def _hints(self, *, in_full: bool) -> list[Item]:
        prompt, explained = self._prompt, self._dialogue.explained
        key = prompt.line.key if prompt.line else ""
        familiar = key in explained and not in_full
        if not in_full and (not prompt.explained or (familiar and prompt.chatty)):
            return []
        explained.add(key)
        by_voice = self._stage.can_hear and not self._dialogue.deaf
        lines = spoken_hints(prompt, by_voice=by_voice, timed=self._timed, familiar=familiar)
        return [self._stage.wording.aloud(line, in_full=in_full) for line in lines]

    def _next_due(self) -> tuple[float | None, Callable[[], None] | None]:
        """When something next happens unprompted, and what. Nothing to do means giving up."""
        prompt, asked_at = self._prompt, self._asked_at
        if asked_at is None or self._stage.speaking:
            return None, None
        due: list[tuple[float, Callable[[], None] | None]] = []
        if prompt.until is not None:
            due.append((prompt.until, None))
        if prompt.patience is not None:
            due.append((asked_at + prompt.patience, None))
        if self._bare_until is not None:
            due.append((self._bare_until, self._need_wake_word))
        if prompt.moves and not prompt.chatty:
            due.append((asked_at + REMIND_SECONDS * (4**self._reminders), self._remind))
        return min(due, key=lambda each: each[0], default=(None, None))

    def _need_wake_word(self) -> None:
        self._bare_until = None
        self._dialogue.listen(self._prompt, bare=False, same_question=True)

    def _remind(self) -> None:
        self._reminders += 1
        self._put([*self._dialogue.words(Line("how.reminder")), *self._in_full()])

    def _in_full(self) -> list[Item]:
        line = self._prompt.line
        question = [self._stage.wording.aloud(line, in_full=True)] if line else []
        return [*question, *self._hints(in_full=True)]

    def _read(self, event: Event) -> list[Draft]:
        match event:
            case Quiet():
                self._wait_for_answer()
            case Pressed(key):
                return self._pressed(key)
            case Typed(text):
                return self._keyed(self._entry.line(text.strip()))
            case Closed():
                raise QuitRequested
            case Answered(draft):  # a late one may be meant for an earlier prompt
                return [draft] if draft.move in self._prompt.moves + self._prompt.rulings else []
            case Heard(understood, serial):
                early = self._asked_at is None and understood.woken
                return self._heard(understood) if serial == self._stage.serial or early else []
            case Unsure(guess, serial):
                return self._unsure(guess) if serial == self._stage.serial else []
            case Fault() | Mended():
                return self._speaker_changed(event)
            case _:
                return self._dialogue.on_other(event) or []
        return []

    def _speaker_changed(self, event: Fault | Mended) -> list[Draft]:
        paused = RESUME in self._prompt.moves
        if event.part is not Part.SPEAKER or paused == isinstance(event, Fault):
            return []
        return [Draft(RESUME if paused else MENU[0])]

    def _pressed(self, key: str) -> list[Draft]:
        stage, entry = self._stage, self._entry
        if not self._prompt.moves and key not in (Key.REPEAT, Key.MENU):
            return []
        if key == Key.ENTER and not entry.text:
            skipping = stage.now() - self._dialogue.skipped_at < _SKIP_GUARD
            if skipping or not any(move.key is Key.ENTER for move in self._prompt.moves):
                self._skip_line()
                return []
        try:
            return self._keyed(entry.press(key))
        finally:
            hidden = self._prompt.secret or self._dialogue.dark
            stage.display.update(entry="" if hidden else entry.text)

    def _skip_line(self) -> None:
        if self._stage.speaking and not self._dialogue.dark:
            self._dialogue.skipped_at = self._stage.now()
            self._stage.speak(self._stage.hush()[1:])
            if not self._stage.speaking:
                self._wait_for_answer()

    def _keyed(self, keyed: Draft | str | None) -> list[Draft]:
        if not isinstance(keyed, str):
            return [keyed] if keyed else []
        return read_typed(keyed, self._prompt, self._dialogue.phrasebook, self._dialogue.players)

    def _heard(self, understood: Understood) -> list[Draft]:
        self._stage.display.update(heard=understood.text)
        return self._dialogue.phrasebook.drafts(self._prompt, understood)

    def _unsure(self, guess: Understood | None) -> list[Draft]:
        """Ask rather than act; after two failures, offer the keypad."""
        dialogue = self._dialogue
        unheard = self._stage.hush()
        if guess and self._failures < 2 and self._prompt.moves != YES_NO:
            words = guess.text.removeprefix(WAKE_WORD).strip()
            check = Prompt(Line("heard.check", words=words), YES_NO, explained=False, patience=8)
            answer = dialogue.ask(check)
            if answer is None:
                self._put(unheard)
                return []
            if answer[0].move is YES_NO[0]:
                return self._heard(guess)
        self._failures += 1
        if self._failures < 2:
            self._put([*dialogue.words(Line("heard.pardon")), *unheard])
        else:
            keys = spoken_hints(self._prompt, by_voice=False, timed=self._timed)
            hints = [self._stage.wording.aloud(line, in_full=True) for line in keys]
            self._put([*dialogue.words(Line("heard.use-keypad")), *hints])
        return []

    def _consider(self, drafts: list[Draft]) -> list[Draft] | None:
        if not drafts:
            return None
        for draft in drafts:
            for slot in draft.move.slots:
                if slot.name in draft.values:
                    check_value(slot, draft.values[slot.name], self._dialogue.players)
        self._stage.owe_tone()
        move = drafts[0].move
        if issubclass(move.command, Aside) and move not in self._prompt.moves:
            return self._step_aside(drafts[0])
        first, self._first_keying = self._first_keying, drafts
        if not self._prompt.twice or first == drafts:
            return drafts
        if first is not None:
            self._first_keying = None
            raise Refusal(Line("refused.keyed-differently"))
        return None

    def _step_aside(self, aside: Draft) -> list[Draft] | None:
        dialogue = self._dialogue
        cut_short = bool(self._stage.hush())
        dialogue.open_prompt, self._first_keying = None, None
        if aside.move.command is Repeat:
            again = [*dialogue.recent, *(self._question or self._in_full()[:1])]
            again += self._hints(in_full=True)
        elif aside.move.command is Help:
            again = [*self._in_full(), *dialogue.words(Line("aside.help-text"))]
        elif ruling := dialogue.on_aside(aside, self._prompt):
            return [ruling]
        elif self._prompt.line is None or (self._prompt.chatty and not cut_short):
            again = []
        else:
            again = [*self._question] or self._in_full()
        self._asked_at, self._reminders = None, 0
        self._put(again)
        return None
