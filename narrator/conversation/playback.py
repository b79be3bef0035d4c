"""Playing lines, sounds and silences in order."""

from collections import deque
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from narrator.conversation.devices import Devices
from narrator.conversation.table_state import TableState
from narrator.core.cues import Effect
from narrator.core.events import Spoken
from narrator.language.wording.wording import Words

Item: TypeAlias = Words | Effect | float  # a line, a sound, or seconds of silence


class Playback:
    """A queue of items. It never waits: `Background` tells it when one has ended."""

    def __init__(self, devices: Devices, table: TableState) -> None:
        self._devices = devices
        self._table = table
        self._items: deque[Item] = deque()
        self._ticket: int | None = None
        self._silent_until: float | None = None
        self._owed_tone = False

    @property
    def speaking(self) -> bool:
        return bool(self._items)

    @property
    def queue(self) -> tuple[Item, ...]:
        """What is playing, then what waits."""
        return tuple(self._items)

    @property
    def silent_until(self) -> float | None:
        return self._silent_until

    def owe_tone(self) -> None:
        """The tone waits for the next line or rest, by when a whole answer is in the journal."""
        self._owed_tone = True

    def pay_tone(self, effect: Effect = Effect.HEARD) -> None:
        if self._owed_tone or effect is not Effect.HEARD:
            self._owed_tone = False
            self._devices.speaker.beep(effect)

    def speak(self, items: Iterable[Item]) -> None:
        self.pay_tone()
        idle = not self._items
        new = [item for item in items if not isinstance(item, Words) or item.text]
        self._items.extend(new)
        if idle:
            self._start()
        plain = [item.speech for item in new if isinstance(item, Words) and not item.among]
        self._devices.speaker.prepare(plain)

    def caption(self, items: Iterable[Item]) -> None:
        """Show lines that there is no time to say."""
        for item in items:
            if isinstance(item, Words) and item.text:
                self._show(item)

    def hush(self) -> list[Item]:
        """Stop, and return what was not heard to its end."""
        unheard = list(self._items)
        if self._ticket is not None:
            self._devices.speaker.hush()
        self._items.clear()
        self._ticket = self._silent_until = None
        return unheard

    def skip(self) -> None:
        self.speak(self.hush()[1:])

    def is_playing(self, spoken: Spoken) -> bool:
        return spoken.ticket == self._ticket

    def advance(self, first: Sequence[Item]) -> None:
        """On to the next item, with these put before it."""
        self._items.popleft()
        self._items.extendleft(reversed(first))
        self._start()

    def _start(self) -> None:
        devices = self._devices
        self._ticket = self._silent_until = None
        match self._items[0] if self._items else None:
            case Words() as words:
                self._ticket = devices.speaker.say(words.speech, words.among)
                self._show(words)
            case Effect() as effect:
                self._ticket = devices.speaker.play(effect)
            case float(seconds):
                self._silent_until = devices.now() + (0 if devices.brisk else seconds)

    def _show(self, words: Words) -> None:
        self._devices.display.caption(words.text, words.line)
        if words.line:
            self._table.tell(words.line)
