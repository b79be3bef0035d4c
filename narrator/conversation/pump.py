"""The one place where the game's thread waits."""

from collections import deque
from dataclasses import dataclass

from narrator.conversation.asides import QuitRequested
from narrator.conversation.devices import Devices
from narrator.conversation.inputs import Inputs
from narrator.conversation.playback import Playback
from narrator.conversation.timers import Timers, TimerWarning
from narrator.conversation.volume import Volume
from narrator.core.events import Closed, Event, Fault, Mended, Part, Spoken, Typed, VolumePressed
from narrator.core.lines import Duration, Line


@dataclass(frozen=True)
class Quiet(Event):
    """All that was to be said has been."""


class EventPump:
    """Keeps speech, timers, faults and screens going, and hands on every other event."""

    def __init__(
        self, devices: Devices, playback: Playback, timers: Timers, inputs: Inputs, volume: Volume
    ) -> None:
        self.held: deque[Event] = deque()  # input that came before its question
        self._devices = devices
        self._playback = playback
        self._timers = timers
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
        countdown = self._timers.get(self._inputs.open.timer)
        self._devices.display.update(timer=countdown and countdown.view(self._devices.now()))
        self._inputs.publish()
        times = (deadline, self._playback.silent_until, self._timers.next_tick())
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
            case TimerWarning(left=left):
                self._say(Line("clock.warning", left=Duration(left)))
                return None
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

    def _note_fault(self, fault: Fault) -> Event | None:
        self._devices.broken.add(fault.part)
        self._devices.display.notice(fault.part, fault.line, fault.detail)
        if fault.part is Part.SPEAKER:  # a speaker that never worked is no reason to pause
            return fault if self._has_sounded else None
        self._say(fault.line)
        return None

    def _advance(self) -> Quiet | None:
        self._playback.advance()
        return None if self._playback.speaking else Quiet()

    def _say(self, line: Line) -> None:
        self._playback.speak([self._devices.wording.aloud(line)])
