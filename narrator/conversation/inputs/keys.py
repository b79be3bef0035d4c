"""Keys and typed lines into drafts. Each pad has an entry of its own."""

from dataclasses import replace

from narrator.conversation.asides import FIXED_KEYS
from narrator.conversation.devices import Devices
from narrator.conversation.focus import Focus
from narrator.conversation.inputs.entry import KeyEntry
from narrator.conversation.inputs.readings import EarlyKey, Reading, Refused
from narrator.conversation.inputs.typed import read_typed
from narrator.conversation.playback import Playback
from narrator.conversation.prompt import Draft, Expected
from narrator.core.answers import ByPad
from narrator.core.events import Pressed, Typed
from narrator.core.questions import Key

_SKIP_GUARD = 0.6  # an Enter this soon after one that skipped a line is only skipping too


class KeyInput:
    """The pads and the keyboard. A key answers only the top frame, and never one below it."""

    def __init__(self, devices: Devices, playback: Playback) -> None:
        self._devices = devices
        self._playback = playback
        self._entries: dict[ByPad, KeyEntry] = {}
        self._skipped_at = float("-inf")
        self.in_words = False  # whether the latest entry was

    @property
    def mid_entry(self) -> bool:
        return any(entry.text for entry in self._entries.values())

    def clear(self) -> None:
        self._entries.clear()
        self._devices.display.update(entry="")

    def read(self, event: Pressed | Typed, focus: Focus) -> Reading:
        pad = ByPad(event.pad if isinstance(event, Pressed) else "")
        expected, dark = focus.open_to(pad), focus.table.eyes_closed
        prompt, begun = expected.prompt, self._entries.get(pad)
        entry = self._entries[pad] = KeyEntry(expected, can_go_back=focus.nested)
        entry.text = begun.text if begun else ""
        if isinstance(event, Typed):
            keyed = entry.line(event.text.strip())
        elif event.key == Key.ENTER and not entry.text and self._skips(expected, focus):
            return []
        elif focus.early or not prompt.moves:
            if event.key.isalnum() and len(event.key) == 1 and prompt.moves and not dark:
                return EarlyKey(event)
            keyed = next((Draft(move) for move in FIXED_KEYS if move.key == event.key), None)
        else:
            keyed = entry.press(event.key)
            self._devices.display.update(entry="" if focus.secret else entry.text)
        self.in_words = isinstance(keyed, str)
        if isinstance(keyed, str):
            return read_typed(keyed, pad, focus)
        if isinstance(keyed, Refused):
            return keyed
        return [replace(keyed, source=pad)] if keyed else []

    def _skips(self, expected: Expected, focus: Focus) -> bool:
        """An Enter that is no answer cuts a line short, unless that would show who is awake."""
        now = self._devices.now()
        answers = not focus.early and any(move.key is Key.ENTER for move in expected.keyed)
        if now - self._skipped_at < _SKIP_GUARD:
            self._skipped_at = now
        elif answers:
            return False
        if self._playback.speaking and not focus.table.eyes_closed:
            self._skipped_at = now
            self._playback.skip()
        return True
