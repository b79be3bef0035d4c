"""What goes on whichever frame is on top: speech, timers, faults, and the screens."""

from dataclasses import dataclass

from narrator.conversation.conversation import Conversation
from narrator.conversation.timers.running import TimerEnded, TimerWarning
from narrator.conversation.timers.table_timer import TableTimer
from narrator.conversation.volume import Volume
from narrator.core.events import Event, Fault, Mended, Part, Spoken, VolumePressed
from narrator.core.lines import Duration, Line
from narrator.language.wording.wording import Words


@dataclass(frozen=True)
class Quiet(Event):
    """All that was to be said has been."""


@dataclass(frozen=True)
class _SilenceEnded(Event):
    """A pause in the playback has run its length."""


class Background:
    """The work that needs no answer. The driver calls it between events."""

    def __init__(self, conversation: Conversation, volume: Volume) -> None:
        self._conversation = conversation
        self._devices = conversation.devices
        self._playback = conversation.playback
        self._timers = conversation.timers
        self._ringer = conversation.ringer
        self._volume = volume
        self._has_sounded = False

    def ring(self) -> None:
        if not self._playback.speaking and (due := self._ringer.due(quiet=True)):
            self._playback.speak(due)

    def publish(self) -> None:
        """Called only when the driver comes to rest, so that nobody sees a half-made state."""
        conversation, playback, taps = (
            self._conversation,
            self._playback,
            self._conversation.inputs.taps,
        )
        if taps and (news := [words for words in taps.arrivals() if words not in playback.queue]):
            playback.speak(news)
        countdown = self._timers.get(conversation.subject.timer)
        clock = countdown and countdown.view(self._devices.now())
        self._devices.display.draw(conversation.table)
        self._devices.display.update(timer=clock, timers=self._ringer.views())
        if taps:
            taps.publish(next(iter(playback.queue), None))

    def next_due(self, deadline: float | None) -> float | None:
        """When there is next work to do, or `deadline` if that is sooner."""
        peal = None if self._playback.speaking else self._ringer.next_due()
        times = (deadline, self._playback.silent_until, self._timers.next_tick(), peal)
        return min((time for time in times if time is not None), default=None)

    def ended_silence(self) -> Event | None:
        until = self._playback.silent_until
        return _SilenceEnded() if until is not None and until <= self._devices.now() else None

    def handle(self, event: Event) -> Event | None:
        """Returns what the frames are to hear of this event, if anything."""
        match event:
            case Spoken() if self._playback.is_playing(event):
                self._has_sounded |= Part.SPEAKER not in self._devices.broken
                return self._advance()
            case _SilenceEnded():
                return self._advance()
            case Spoken():
                return None
            case TimerWarning() | TimerEnded():
                return self._note_timer(event)
            case VolumePressed(step):
                self._volume.step(step)
                return None
            case Fault():
                return self._note_fault(event)
            case Mended(part):
                self._devices.broken.discard(part)
                self._devices.display.notice(part, None)
        return event

    def _note_timer(self, event: TimerWarning | TimerEnded) -> Event | None:
        """One of the table's own gives warnings only when nothing else is going on."""
        timer, idle = self._timers.get(event.timer), self._conversation.inputs.focus.first.idle
        if isinstance(event, TimerEnded):
            if not isinstance(timer, TableTimer):
                return event
            self._ringer.note_end(timer)
        elif not isinstance(timer, TableTimer) or (
            idle and self._timers.table == [timer] and timer.turn is None
        ):
            self._say(Line("clock.warning", left=Duration(event.left)))
        return None

    def _note_fault(self, fault: Fault) -> Event | None:
        self._devices.broken.add(fault.part)
        self._devices.display.notice(fault.part, fault.line, fault.detail)
        if fault.part is Part.SPEAKER:  # a speaker that never worked is no reason to pause
            return fault if self._has_sounded else None
        self._say(fault.line)
        return None

    def _advance(self) -> Quiet | None:
        """A masked answer is the end of the line before it, so nothing comes between them."""
        masked = any(isinstance(item, Words) and item.among for item in self._playback.queue[1:2])
        self._playback.advance([] if masked else self._ringer.due(quiet=False))
        return None if self._playback.speaking else Quiet()

    def _say(self, line: Line) -> None:
        self._playback.speak(self._conversation.words(line))
