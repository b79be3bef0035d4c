"""The state and the parts that all frames share."""

from collections.abc import Iterator
from contextlib import contextmanager

from narrator.conversation.devices import Devices
from narrator.conversation.focus import Focus
from narrator.conversation.grammar import Phrasebook
from narrator.conversation.held import HeldInput
from narrator.conversation.inputs.inputs import Inputs
from narrator.conversation.memory import Memory
from narrator.conversation.playback import Item, Playback
from narrator.conversation.subject import Subject
from narrator.conversation.table_state import TableState
from narrator.conversation.timers.ringer import Ringer
from narrator.conversation.timers.running import Timers
from narrator.core.cues import Effect
from narrator.core.lines import Line
from narrator.storage.timers import TimerFile


class Conversation:
    """Nothing here waits. To say or ask something and go on afterwards, run a frame."""

    def __init__(self, devices: Devices, subject: Subject, timers: TimerFile | None) -> None:
        self.devices = devices
        self.table = TableState()
        self.playback = Playback(devices, self.table)
        self.timers = Timers(devices.now, timers)
        self.ringer = Ringer(devices, self.table, self.timers)
        self.held = HeldInput()
        self.memory = Memory()
        self._turn_to(subject)
        nothing = Focus(self.table, self.phrasebook)
        self.inputs = Inputs(devices, self.playback, self.ringer, nothing)

    @contextmanager
    def about(self, subject: Subject) -> Iterator[None]:
        before = self.subject
        self._turn_to(subject)
        try:
            yield
        finally:
            self._turn_to(before)

    def set_eyes(self, *, closed: bool, listening: bool) -> None:
        self.table.eyes_closed, self.table.listening = closed, listening
        self.timers.end_turns()
        self.new_passage()
        self.devices.speaker.ambience(closed)
        self.devices.display.update(heard="")

    def words(self, *items: Item | Line) -> list[Item]:
        """With each line worded, which uses up its variant."""
        return [self.devices.wording.aloud(i) if isinstance(i, Line) else i for i in items]

    def start_narrating(self, *items: Item | Line) -> None:
        """As `Narrate` does, but what comes next is queued behind it."""
        worded = self.words(*items)
        self.memory.add_to_passage(worded)
        self.playback.speak(worded)

    def new_passage(self) -> None:
        """Nothing that was said before this can be repeated."""
        self.memory.passage.clear()

    def refuse(self, reason: Line) -> None:
        """Starts saying why. A corrected answer need not wait for the end."""
        self.memory.last_refusal = reason
        self.playback.hush()
        self.playback.pay_tone(Effect.REFUSED)
        self.playback.speak(self.words(reason))

    def _turn_to(self, subject: Subject) -> None:
        self.subject = subject
        self.phrasebook = Phrasebook(subject.sentences, self.devices.wording.shown, subject.roles)
        self.memory.turn_to(subject.sentences)
