"""The devices and the clock, as the one thread that owns the game sees them."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Protocol, TypeAlias

from narrator.conversation.asides import QuitRequested
from narrator.conversation.display import Display
from narrator.core.cues import Effect
from narrator.core.devices import Ears, Speaker
from narrator.core.events import Closed, Event, Fault, Mended, Part, Spoken, Typed
from narrator.core.lines import Line
from narrator.core.speech import Grammar
from narrator.language.wording import Wording, Words

Item: TypeAlias = Words | Effect | float  # a line, a sound, or seconds of silence


class Inbox(Protocol):
    """The queue that devices post to, and the clock."""

    def now(self) -> float: ...

    def next(self, deadline: float | None) -> Event | None:
        """Wait for an event; None when the deadline comes first."""


@dataclass(frozen=True)
class Quiet(Event):
    """All that was to be said has been."""


class Stage:
    """Plays a run of items in order while `next` is being called, and keeps track of faults."""

    def __init__(
        self,
        inbox: Inbox,
        speaker: Speaker,
        ears: Ears | None,
        wording: Wording,
        display: Display,
        *,
        brisk: bool = False,
    ) -> None:
        self.inbox = inbox
        self.speaker = speaker
        self.ears = ears
        self.wording = wording
        self.display = display
        self.brisk = brisk  # input is piped, so nobody is there to feel a silence
        self.broken: set[Part] = set()
        self.serial = 0
        self.before_waiting: Callable[[], None] = lambda: None
        self.held: deque[Event] = deque()  # answers that came before their question
        self._items: deque[Item] = deque()
        self._ticket: int | None = None
        self._silent_until: float | None = None
        self._owed_tone = False
        self._has_sounded = False
        self._news: list[Line] = []

    def now(self) -> float:
        return self.inbox.now()

    @property
    def can_hear(self) -> bool:
        return self.ears is not None and not self.broken & {Part.MICROPHONE, Part.RECOGNISER}

    @property
    def speaking(self) -> bool:
        return bool(self._items)

    @property
    def in_silence(self) -> bool:
        return self._silent_until is not None

    def listen(self, grammar: Grammar | None, *, same_question: bool = False) -> None:
        self.serial += not same_question
        if self.ears:
            self.ears.expect(grammar, self.serial)

    def owe_tone(self) -> None:
        """The tone is a receipt, so it waits until the command is in the journal."""
        self._owed_tone = True

    def pay_tone(self, effect: Effect = Effect.HEARD) -> None:
        if self._owed_tone or effect is not Effect.HEARD:
            self._owed_tone = False
            self.speaker.beep(effect)

    def speak(self, items: Iterable[Item]) -> None:
        self.pay_tone()
        idle = not self._items
        new = [item for item in items if not isinstance(item, Words) or item.text]
        self._items.extend(new)
        if idle:
            self._start()
        plain = [item.speech for item in new if isinstance(item, Words) and not item.among]
        self.speaker.prepare(plain, soon=True)

    def hush(self) -> list[Item]:
        """Stop, and return what was not heard to its end."""
        unheard = list(self._items)
        if self._ticket is not None:
            self.speaker.hush()
        self._items.clear()
        self._ticket = self._silent_until = None
        return unheard

    def take_news(self) -> list[Line]:
        """Faults that the table has not been told of."""
        news, self._news = self._news, []
        return news

    def next(self, deadline: float | None) -> Event | None:
        """The next event that matters, or None at the deadline."""
        self.pay_tone()
        while True:
            silence = self._silent_until
            silence_first = silence is not None and (deadline is None or silence <= deadline)
            self.before_waiting()
            event = self.inbox.next(silence if silence_first else deadline)
            if event is None and not silence_first:
                return None
            if event is None or event == Spoken(self._ticket or -1):
                self._has_sounded |= event is not None and Part.SPEAKER not in self.broken
                self._items.popleft()
                self._start()
                if not self._items:
                    return Quiet()
            elif self._matters(event):
                return event

    def _matters(self, event: Event) -> bool:
        match event:
            case Spoken():
                return False
            case Typed():
                self.held.append(event)
            case Closed() if self.brisk:
                self.held.append(event)  # the last piped line still gets its whole reply
            case Closed():
                raise QuitRequested
            case Fault(part, line, detail):
                self.broken.add(part)
                self.display.notice(part, line, detail)
                if part is not Part.SPEAKER:
                    self._news.append(line)
                return part is not Part.SPEAKER or self._has_sounded
            case Mended(part):
                self.broken.discard(part)
                self.display.notice(part, None)
        return True

    def _start(self) -> None:
        self._ticket = self._silent_until = None
        match self._items[0] if self._items else None:
            case Words(text, speech, among):
                self._ticket = self.speaker.say(speech, among)
                self.display.caption(text)
            case Effect() as effect:
                self._ticket = self.speaker.play(effect)
            case float(seconds):
                self._silent_until = self.now() + (0 if self.brisk else seconds)
