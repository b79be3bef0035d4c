"""Keys and typed lines into drafts. Each pad has an entry of its own."""

from dataclasses import replace

from narrator.conversation.asides import FIXED_KEYS
from narrator.conversation.devices import Devices
from narrator.conversation.entry import KeyEntry
from narrator.conversation.open_prompts import EarlyKey, OpenPrompts, Reading
from narrator.conversation.playback import Playback
from narrator.conversation.prompt import Draft, Prompt
from narrator.conversation.typed import read_typed
from narrator.core.answers import ByPad
from narrator.core.events import Pressed, Typed
from narrator.core.questions import Key

_SKIP_GUARD = 0.6  # an Enter this soon after one that skipped a line is only skipping too


class KeyInput:
    def __init__(self, devices: Devices, playback: Playback) -> None:
        self._devices = devices
        self._playback = playback
        self._entries: dict[ByPad, KeyEntry] = {}
        self._skipped_at = float("-inf")

    @property
    def mid_entry(self) -> bool:
        return any(entry.text for entry in self._entries.values())

    def clear(self) -> None:
        self._entries.clear()

    def read(self, event: Pressed | Typed, prompts: OpenPrompts) -> Reading:
        pad = ByPad(event.pad if isinstance(event, Pressed) else "")
        prompt = prompts.open_to(pad)
        begun = self._entries.get(pad)
        entry = self._entries[pad] = begun if begun and begun.text else KeyEntry(prompt)
        if isinstance(event, Typed):
            keyed = entry.line(event.text.strip())
        elif event.key == Key.ENTER and not entry.text and self._skips(prompt, prompts):
            return []
        elif prompts.early or not prompt.moves:
            if event.key.isalnum() and len(event.key) == 1 and prompt.moves and not prompts.dark:
                return EarlyKey()
            keyed = next((Draft(move) for move in FIXED_KEYS if move.key == event.key), None)
        else:
            keyed = self._press(entry, event.key, hidden=prompt.secret or prompts.dark)
        if isinstance(keyed, str):
            return read_typed(keyed, pad, prompts)
        return [replace(keyed, source=pad)] if keyed else []

    def _press(self, entry: KeyEntry, key: str, *, hidden: bool) -> Draft | str | None:
        try:
            return entry.press(key)
        finally:
            self._devices.display.update(entry="" if hidden else entry.text)

    def _skips(self, prompt: Prompt, prompts: OpenPrompts) -> bool:
        """An Enter that is no answer cuts a line short, unless that would show who is awake."""
        now = self._devices.now()
        moves = prompt.shortcuts + prompt.moves
        answers = not prompts.early and any(move.key is Key.ENTER for move in moves)
        if now - self._skipped_at < _SKIP_GUARD:
            self._skipped_at = now
        elif answers:
            return False
        if self._playback.speaking and not prompts.dark:
            self._skipped_at = now
            self._playback.skip()
        return True
