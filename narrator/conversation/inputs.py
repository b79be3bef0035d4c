"""Keys, speech and taps, as peers."""

from typing import Protocol

from narrator.conversation.asides import PAUSE, RESUME
from narrator.conversation.devices import Devices
from narrator.conversation.key_input import KeyInput
from narrator.conversation.open_prompts import Doubt, OpenPrompts, Reading
from narrator.conversation.playback import Playback
from narrator.conversation.prompt import TIME_UP, Answered, Draft
from narrator.conversation.speech_input import SpeechInput
from narrator.conversation.timers import TimerEnded
from narrator.core.cues import Effect
from narrator.core.events import Event, Fault, Heard, LookedUp, Mended, Part, Pressed, Typed, Unsure
from narrator.core.phones import Tapped
from narrator.language.wording import Words


class TapInput(Protocol):
    """The phones. They are there only at their own table."""

    def offer(self, prompts: OpenPrompts) -> None: ...

    def read(self, event: Tapped) -> list[Draft]: ...

    def arrivals(self) -> list[Words]:
        """Announcements of new phones that the table has yet to hear."""

    def publish(self, saying: object) -> None:
        """Bring the pages up to date. `saying` is what the speaker has just begun."""


class Inputs:
    """Gives each event to the input that it belongs to, and checks who may answer what."""

    def __init__(self, devices: Devices, playback: Playback, at_first: OpenPrompts) -> None:
        self.speech = SpeechInput(devices)
        self._keys = KeyInput(devices, playback)
        self._taps: TapInput | None = None
        self._playback = playback
        self._open = at_first

    @property
    def open(self) -> OpenPrompts:
        return self._open

    def use_phones(self, taps: TapInput | None) -> None:
        self._taps = taps

    def offer(self, prompts: OpenPrompts) -> None:
        if prompts.prompts != self._open.prompts:
            self._keys.clear()
        self._open = prompts
        self.speech.offer(prompts)
        if self._taps:
            self._taps.offer(prompts)

    def publish(self) -> None:
        """Called only when the loop comes to rest, so that phones see no half-made states."""
        if self._taps:
            queue = self._playback.queue
            if unheard := [words for words in self._taps.arrivals() if words not in queue]:
                self._playback.speak(unheard)
            self._taps.publish(next(iter(self._playback.queue), None))

    def read(self, event: Event) -> Reading:
        """Raises `Refusal` for keys or typed words that mean nothing here."""
        reading = self._read(event)
        if isinstance(reading, Doubt) and self._open.early:
            self._playback.pay_tone(Effect.REFUSED)  # words would cut the story short
        return self._open.accept(reading) if isinstance(reading, list) else reading

    def _read(self, event: Event) -> Reading:
        prompts = self._open
        match event:
            case Pressed() | Typed():
                return self._keys.read(event, prompts)
            case Heard() | Unsure() | LookedUp():
                return self.speech.read(event, prompts)
            case Tapped() if self._taps:
                return self._taps.read(event)
            case Answered(drafts):
                return [prompts.renewed(draft) for draft in drafts]
            case TimerEnded(timer) if timer == prompts.first.timer:
                return [Draft(TIME_UP)]
            case Fault(Part.SPEAKER) if RESUME not in prompts.first.moves:
                return [Draft(PAUSE)]
            case Mended(Part.SPEAKER) if RESUME in prompts.first.moves:
                return [Draft(RESUME)]
        return []
