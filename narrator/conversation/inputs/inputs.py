"""Keys, typing, speech and taps, as peers."""

from narrator.conversation.asides import PAUSE, RESUME, Vouch
from narrator.conversation.devices import Devices
from narrator.conversation.focus import Focus
from narrator.conversation.hints import Way, legend
from narrator.conversation.inputs.keys import KeyInput
from narrator.conversation.inputs.readings import Reading, Refused
from narrator.conversation.inputs.speech import SpeechInput
from narrator.conversation.phones.taps import TapInput
from narrator.conversation.playback import Playback
from narrator.conversation.prompt import Answered, Draft
from narrator.conversation.timers.commands import StopRinging
from narrator.conversation.timers.ringer import Ringer
from narrator.core.answers import ByPad, ByPhone, ByVoice
from narrator.core.cues import Effect
from narrator.core.events import Event, Fault, Heard, LookedUp, Mended, Part, Pressed, Typed, Unsure
from narrator.core.phones import SeatsChanged, Tapped
from narrator.core.questions import Move

_STRAY_SECONDS = 2
_WAYS: dict[type, Way] = {ByVoice: Way.VOICE, ByPad: Way.KEYS, ByPhone: Way.TAPS}


class Inputs:
    """Tells each input what is in focus, and gives each event to the input that it belongs to."""

    def __init__(self, devices: Devices, playback: Playback, ringer: Ringer, focus: Focus) -> None:
        self.focus = focus
        self.speech = SpeechInput(devices)
        self.taps: TapInput | None = None  # only at the phones' own table
        self._keys = KeyInput(devices, playback)
        self._devices = devices
        self._playback = playback
        self._ringer = ringer
        self._stray_at: float | None = None  # when a digit or a letter stopped the ringing
        self._last_way: Way | None = None

    @property
    def way(self) -> Way:
        """How the table last answered in the open. How a secret came would say who gave it."""
        if self._devices.typed and not self.taps:
            return Way.TYPING
        can_speak = self._devices.can_hear and self.focus.table.listening
        way = self._last_way or (Way.TAPS if self.taps else Way.VOICE)
        return Way.KEYS if way is Way.VOICE and not can_speak else way

    @property
    def mid_entry(self) -> bool:
        return self._keys.mid_entry

    def use_phones(self, taps: TapInput | None) -> None:
        if taps is not self.taps:
            self.taps, self._last_way = taps, None

    def offer(self, focus: Focus, *, new_question: bool) -> None:
        before, self.focus = self.focus, focus
        if focus == before and not new_question:
            return
        if _at_the_pad(focus) != _at_the_pad(before):
            self._keys.clear()
        self.speech.offer(focus, new_question=new_question)
        if self.taps and new_question:
            self.taps.offer(focus)
        keys = () if focus.early else legend(focus, self._devices.wording.shown)
        self._devices.display.update(question=focus.text, legend=tuple(keys))

    def read(self, event: Event) -> Reading:
        """Drafts come back only if their values are legal, or if it is too early to tell."""
        if isinstance(event, Pressed) and self._only_stops_ringing(event.key):
            return []
        focus, reading = self.focus, self._read(event)
        if not isinstance(reading, list) or not (drafts := focus.accept(reading)):
            return [] if isinstance(reading, list) else reading
        if focus.is_aside(drafts[0]):
            self._stop_ringing()
        if drafts[0].move.command is StopRinging:
            self._playback.owe_tone()
            return []
        if not (focus.table.eyes_closed or any(prompt.secret for prompt in focus.prompts)):
            way = _WAYS.get(type(drafts[0].source), self._last_way)
            self._last_way = Way.TYPING if way is Way.KEYS and self._keys.in_words else way
        faults = (draft.fault(focus.table.players) for draft in drafts if not focus.early)
        return Refused(fault) if (fault := next(filter(None, faults), None)) else drafts

    def _read(self, event: Event) -> Reading:
        focus = self.focus
        match event:
            case Pressed() | Typed():
                return self._keys.read(event, focus)
            case Heard() | Unsure() | LookedUp():
                return self.speech.read(event, focus)
            case Tapped() if self.taps:
                return self.taps.read(event)
            case SeatsChanged() if self.taps and self.taps.seats.for_the_table():
                return [Draft(Move(Vouch))]
            case Answered(drafts):
                return [focus.renewed(draft) for draft in drafts]
            case Fault(Part.SPEAKER) if not focus.paused:
                return [Draft(PAUSE)]
            case Mended(Part.SPEAKER) if focus.paused:
                return [Draft(RESUME)]
        return []

    def _only_stops_ringing(self, key: str) -> bool:
        """Any key stops it. A digit or a letter also begins an entry, if more keys soon follow."""
        now = self._devices.now()
        if self._stray_at is not None and now > self._stray_at + _STRAY_SECONDS:
            self._keys.clear()
        self._stray_at = None
        if not self._ringer.ringing:
            return False
        self._stop_ringing()
        if self._keys.mid_entry:
            return False
        self._stray_at = now
        return self.focus.early or not (len(key) == 1 and key.isalnum())

    def _stop_ringing(self) -> None:
        if self._ringer.ringing and self._playback.queue[:1] == (Effect.ALARM,):
            self._playback.skip()
        self._ringer.silence()


def _at_the_pad(focus: Focus) -> object:
    """What a half-keyed entry is for. Another player's answer to the same poll leaves it so."""
    prompt = focus.open_to(ByPad()).prompt
    return prompt.question, prompt.line, prompt.polled[:1]
