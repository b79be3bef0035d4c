"""The one place where the game's thread waits."""

from collections import deque
from dataclasses import dataclass

from narrator.conversation.asides import QuitRequested
from narrator.conversation.devices import Devices
from narrator.conversation.inputs import Inputs
from narrator.conversation.playback import Playback
from narrator.conversation.timers.ringer import Ringer
from narrator.conversation.timers.running import TimerEnded, Timers, TimerWarning
from narrator.conversation.timers.table_timer import TableTimer
from narrator.conversation.volume import Volume
from narrator.core.events import Closed, Event, Fault, Mended, Part, Spoken, Typed, VolumePressed
from narrator.core.lines import Duration, Line
from narrator.language.wording.wording import Words


@dataclass(frozen=True)
class Quiet(Event):
    """All that was to be said has been."""


class EventPump:
    """Keeps speech, timers, faults and screens going, and hands on every other event."""

    def __init__(
        self,
        devices: Devices,
        playback: Playback,
        timers: Timers,
        ringer: Ringer,
        inputs: Inputs,
        volume: Volume,
    ) -> None:
        self.held: deque[Event] = deque()  # input that came before its question
        self._devices = devices
        self._playback = playback
        self._timers = timers
        self._ringer = ringer
        self._inputs = inputs
        self._volume = volume
        self._has_sounded = False

    def next(self, deadline: float | None = None) -> Event | None:
        """None at the deadline. Typed lines, and the end of them, are also put in `held`."""
        self._playback.pay_tone()
        while True:
            event = self._timers.poll() or self._wait(deadline)
            silence, now = self._playback.silent_until, self._devices.now()
            if event is None and silence is not None and silence <= now:
                event = self._advance()
            elif event is None and deadline is not None and deadline <= now:
                return None
            elif event is not None:
                event = self._sort(event)
            if event is not None:
                return event

    def _wait(self, deadline: float | None) -> Event | None:
        playback, ringer = self._playback, self._ringer
        if not playback.speaking and (due := ringer.due(dark=self._inputs.open.dark, quiet=True)):
            playback.speak(due)
        countdown = self._timers.get(self._inputs.open.timer)
        clock = countdown and countdown.view(self._devices.now())
        self._devices.display.update(timer=clock, timers=ringer.views())
        self._inputs.publish()
        peal = None if playback.speaking else ringer.next_due()
        times = (deadline, playback.silent_until, self._timers.next_tick(), peal)
        return self._devices.inbox.next(min((t for t in times if t is not None), default=None))

    def _sort(self, event: Event) -> Event | None:
        """Deals with what needs no answer, and returns the event if it may be one."""
        devices = self._devices
        match event:
            case Spoken() if self._playback.is_playing(event):
                self._has_sounded |= Part.SPEAKER not in devices.broken
                return self._advance()
            case Spoken():
                return None
            case TimerWarning() | TimerEnded():
                return self._note_timer(event)
            case VolumePressed(step):
                self._volume.step(step)
                return None
            case Closed() if not devices.brisk:
                raise QuitRequested
            case Typed() | Closed():  # the last piped line still gets its whole reply
                self.held.append(event)
            case Fault():
                return self._note_fault(event)
            case Mended(part):
                devices.broken.discard(part)
                devices.display.notice(part, None)
        return event

    def _note_timer(self, event: TimerWarning | TimerEnded) -> Event | None:
        """One of the table's own gives warnings only when nothing else is going on."""
        timer = self._timers.get(event.timer)
        if isinstance(event, TimerEnded):
            if not isinstance(timer, TableTimer):
                return event
            self._ringer.note_end(timer)
        elif not isinstance(timer, TableTimer) or (
            self._inputs.open.first.idle and self._timers.table == [timer] and timer.turn is None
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
        """A masked number is the end of the line before it, so nothing comes between them."""
        masked = any(isinstance(item, Words) and item.among for item in self._playback.queue[1:2])
        dark = self._inputs.open.dark
        self._playback.advance([] if masked else self._ringer.due(dark=dark, quiet=False))
        return None if self._playback.speaking else Quiet()

    def _say(self, line: Line) -> None:
        self._playback.speak([self._devices.wording.aloud(line)])
