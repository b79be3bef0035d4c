"""Narrating and asking, with room for the table to cut in."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from narrator.conversation.asides import FIXED_KEYS, MENU, Aside, Repeat, TimeIsUp
from narrator.conversation.countdown import Countdown
from narrator.conversation.exchange import Exchange
from narrator.conversation.grammar import Phrasebook
from narrator.conversation.prompt import Draft, Prompt
from narrator.conversation.stage import Item, Stage
from narrator.core.commands import Yes
from narrator.core.cues import Effect
from narrator.core.events import Event, Fault, Heard, Part, Pressed
from narrator.core.lines import Duration, Line
from narrator.core.questions import YES_NO, Key
from narrator.core.seats import Player
from narrator.language.wording import Words

NOTHING_ASKED = Prompt(None, ())
_SPEAKER_LOST = Draft(MENU[0])


class Dialogue:
    """Every method blocks until it is over. Any may raise `QuitRequested` or `UndoRequested`."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.phrasebook = Phrasebook(None, stage.wording.shown)
        self.players: tuple[Player, ...] = ()
        self.deaf = False
        self.dark = False
        self.countdown: Countdown | None = None
        self.alarm_set = False  # the countdown's end raises `TimeIsUp`
        self.recent: list[Item] = []  # what "repeat" says again
        self.open_prompt: Prompt | None = None  # asked to its last word, and waiting
        self.last_refusal: Line | None = None
        self.skipped_at = float("-inf")
        self.explained: set[object] = set()  # what need not be spelled out again in this game
        # Carries out an aside at a prompt, or between prompts. May return a ruling.
        self.on_aside: Callable[[Draft, Prompt], Draft | None] = lambda draft, prompt: None
        # Sees each event that a prompt has no use for, such as a tap. May return answers.
        self.on_other: Callable[[Event], list[Draft] | None] = lambda event: None
        # Told what is being asked, from its first word; None between prompts.
        self.on_prompt: Callable[[Prompt | None], None] = lambda prompt: None
        self._asking: Prompt | None = None

    def words(self, *lines: Line) -> list[Item]:
        return [self.stage.wording.aloud(line) for line in lines]

    def say(self, *lines: Line) -> None:
        """A passing remark, which "repeat" leaves out."""
        self._attend(self.words(*lines), NOTHING_ASKED)

    def narrate(self, items: Iterable[Item], upcoming: Prompt = NOTHING_ASKED) -> None:
        """An early answer to `upcoming` cuts this short, and is kept for it."""
        items = list(items)
        self.recent += [item for item in items if isinstance(item, Words)]
        self._attend(items, upcoming)

    def ask(self, prompt: Prompt) -> list[Draft] | None:
        """One answer, or a poll's run of them, with legal values. None if patience ran out."""
        outer, self._asking = self._asking, prompt
        try:
            self.on_prompt(prompt)
            return Exchange(self, prompt).run()
        finally:
            self.open_prompt = None
            self.stage.hush()
            self.stage.display.update(question="", legend=(), entry="")
            self._asking = outer
            self.on_prompt(outer)

    def confirm(self, line: Line, *, patience: float | None = None) -> bool:
        answer = self.ask(Prompt(line, YES_NO, patience=patience))
        return answer is not None and answer[0].move.command is Yes

    def refuse(self, reason: Line) -> None:
        """Starts saying why, and returns at once: a corrected answer need not wait."""
        self.last_refusal = reason
        self.stage.hush()
        self.stage.pay_tone(Effect.REFUSED)
        self.stage.speak(self.words(reason))

    def listen(self, prompt: Prompt, *, bare: bool, same_question: bool = False) -> None:
        off = self.deaf or self.stage.ears is None
        grammar = None if off else self.phrasebook.grammar(prompt, self.players, bare=bare)
        self.stage.listen(grammar, same_question=same_question)

    @contextmanager
    def clock_stopped(self) -> Iterator[None]:
        countdown = self.countdown if self.countdown and self.countdown.running else None
        if countdown:
            countdown.hold(self.stage.now())
        alarm_set, self.alarm_set = self.alarm_set, False
        self.show_timer()
        try:
            yield
        finally:
            self.alarm_set = alarm_set
            if countdown:
                countdown.run(self.stage.now())

    def show_timer(self) -> None:
        timer = self.countdown.view(self.stage.now()) if self.countdown else None
        self.stage.display.update(timer=timer)

    def next(self, deadline: float | None = None) -> Event | None:
        """As `Stage.next`, while keeping the countdown and passing on news of faults."""
        while True:
            if news := self.stage.take_news():
                self.stage.speak(self.words(*news))
            tick = self._keep_time()
            if tick is None or (deadline is not None and deadline <= tick):
                return self.stage.next(deadline)
            if event := self.stage.next(tick):
                return event

    def _keep_time(self) -> float | None:
        self.show_timer()
        countdown, now = self.countdown, self.stage.now()
        if countdown is None or not countdown.running:
            return None
        if not countdown.left(now):
            if self.alarm_set:
                raise TimeIsUp
            return None
        if warning := countdown.tick(now):
            self.stage.speak(self.words(Line("clock.warning", left=Duration(warning))))
        return countdown.next_tick(now)

    def _attend(self, items: list[Item], upcoming: Prompt) -> None:
        if any(isinstance(held, Pressed | Heard) for held in self.stage.held):
            self._hurry(items)
            return
        self.stage.speak(items)
        if self.stage.speaking:
            self.listen(upcoming, bare=False)
        try:
            while self.stage.speaking:
                if aside := self._interruption(self.next(), upcoming):
                    self._step_aside(aside)
                    self.listen(upcoming, bare=False)
        finally:
            self.stage.hush()

    def _interruption(self, event: Event | None, upcoming: Prompt) -> Draft | None:
        match event:
            case Fault(Part.SPEAKER):
                return _SPEAKER_LOST
            case Pressed(Key.REPEAT | Key.MENU as key):
                return Draft(next(move for move in FIXED_KEYS if move.key == key))
            case Pressed(Key.ENTER) if not self.dark:
                self.skipped_at = self.stage.now()
                self.stage.speak(self.stage.hush()[1:])
            case Pressed(key) if key.isalnum() and upcoming.moves and not self.dark:
                self._keep_for_later(event)
            case Heard(understood, serial) if serial == self.stage.serial:
                for draft in self.phrasebook.drafts(upcoming, understood)[:1]:
                    if issubclass(draft.move.command, Aside):
                        self.stage.owe_tone()
                        return draft
                    self._keep_for_later(event)
            case Event():
                self.on_other(event)
        return None

    def _step_aside(self, aside: Draft) -> None:
        unheard = self.stage.hush()
        if aside.move.command is not Repeat:
            self.on_aside(aside, NOTHING_ASKED)
        self.stage.speak(unheard)

    def _keep_for_later(self, event: Event) -> None:
        self.stage.held.append(event)
        self._hurry(self.stage.hush()[1:])

    def _hurry(self, items: list[Item]) -> None:
        for item in items:
            if isinstance(item, Words) and item.text:
                self.stage.display.caption(item.text)
