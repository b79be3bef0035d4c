"""Keys, speech and taps, as peers."""

from dataclasses import replace
from typing import Protocol

from narrator.conversation.asides import PAUSE, RESUME
from narrator.conversation.devices import Devices
from narrator.conversation.hints import Way
from narrator.conversation.key_input import KeyInput
from narrator.conversation.open_prompts import Doubt, OpenPrompts, Reading
from narrator.conversation.playback import Playback
from narrator.conversation.prompt import TIME_UP, Answered, Draft
from narrator.conversation.speech_input import SpeechInput
from narrator.conversation.timers.commands import StopRinging
from narrator.conversation.timers.ringer import Ringer
from narrator.conversation.timers.running import TimerEnded, Timers
from narrator.conversation.timers.shortcuts import shortcuts
from narrator.core.answers import ByPad, ByPhone, ByVoice
from narrator.core.cues import Effect
from narrator.core.events import Event, Fault, Heard, LookedUp, Mended, Part, Pressed, Typed, Unsure
from narrator.core.phones import Tapped
from narrator.language.wording.wording import Words

_STRAY_SECONDS = 2
_WAYS: dict[type, Way] = {ByVoice: Way.VOICE, ByPad: Way.KEYS, ByPhone: Way.TAPS}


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

    def __init__(
        self,
        devices: Devices,
        playback: Playback,
        timers: Timers,
        ringer: Ringer,
        at_first: OpenPrompts,
    ) -> None:
        self.speech = SpeechInput(devices)
        self._keys = KeyInput(devices, playback)
        self._taps: TapInput | None = None
        self._devices = devices
        self._playback = playback
        self._timers = timers
        self._ringer = ringer
        self._now = devices.now
        self._stray_at: float | None = None  # when a digit or a letter stopped the ringing
        self._last_way: Way | None = None
        self._open = at_first

    @property
    def open(self) -> OpenPrompts:
        return self._open

    @property
    def way(self) -> Way:
        """How the table last answered in the open. How a secret came would say who gave it."""
        can_speak = self._devices.can_hear and not self._open.deaf
        way = self._last_way or (Way.TAPS if self._taps else Way.VOICE)
        return Way.KEYS if way is Way.VOICE and not can_speak else way

    @property
    def mid_entry(self) -> bool:
        return self._keys.mid_entry

    def use_phones(self, taps: TapInput | None) -> None:
        if taps is not self._taps:
            self._taps, self._last_way = taps, None

    def offer(self, prompts: OpenPrompts) -> None:
        if prompts.prompts != self._open.prompts:
            self._keys.clear()
        self._open = self._with_shortcuts(prompts)
        self.speech.offer(self._open)
        if self._taps:
            self._taps.offer(prompts)

    def publish(self) -> None:
        """Called only when the loop comes to rest, so that phones see no half-made states."""
        renewed = self._with_shortcuts(self._open)
        if renewed.shortcuts != self._open.shortcuts:
            self._open = renewed
            self.speech.renew(renewed)
        if self._taps:
            queue = self._playback.queue
            if unheard := [words for words in self._taps.arrivals() if words not in queue]:
                self._playback.speak(unheard)
            self._taps.publish(next(iter(self._playback.queue), None))

    def read(self, event: Event) -> Reading:
        """Raises `Refusal` for keys or typed words that mean nothing here."""
        if isinstance(event, Pressed) and self._only_stops_ringing(event.key):
            return []
        reading = self._read(event)
        if isinstance(reading, Doubt) and self._open.early:
            self._playback.pay_tone(Effect.REFUSED)  # words would cut the story short
        if isinstance(reading, list) and reading and self._open.is_aside(reading[0]):
            self._stop_ringing()
            if reading[0].move.command is StopRinging:
                self._playback.owe_tone()
                return []
        if not isinstance(reading, list):
            return reading
        drafts = self._open.accept(reading)
        if drafts and not (self._open.dark or any(p.secret for p in self._open.prompts)):
            self._last_way = _WAYS.get(type(drafts[0].source), self._last_way)
        return drafts

    def _with_shortcuts(self, prompts: OpenPrompts) -> OpenPrompts:
        moves = shortcuts(prompts.first, self._timers, self._ringer)
        return replace(prompts, shortcuts=tuple(moves))

    def _only_stops_ringing(self, key: str) -> bool:
        """Any key stops it. A digit or a letter also begins an entry, if more keys soon follow."""
        if self._stray_at is not None and self._now() > self._stray_at + _STRAY_SECONDS:
            self._keys.clear()
        self._stray_at = None
        if not self._ringer.ringing:
            return False
        self._stop_ringing()
        if self._keys.mid_entry:
            return False
        self._stray_at = self._now()
        return self._open.early or not (len(key) == 1 and key.isalnum())

    def _stop_ringing(self) -> None:
        if self._ringer.ringing and self._playback.queue[:1] == (Effect.ALARM,):
            self._playback.skip()
        self._ringer.silence()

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
