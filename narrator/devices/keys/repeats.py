"""Telling a held key from a key pressed again, in a terminal, which reports no releases.

A held key comes once, then again after the keyboard's delay, then in a quick stream. So a key
that comes again after such a delay waits a moment, and is dropped if the stream follows.
"""

from collections.abc import Sequence

STREAM = 0.11  # the longest gap between repeats; macOS has the slowest default, 0.09 s
_DELAY = (0.18, 1.1)  # keyboards start repeating somewhere in here
_LONGEST_RUN = 3  # presses of one key at the stream's pace that may still be meant


class RepeatFilter:
    def __init__(self) -> None:
        self._last = ""
        self._at = 0.0
        self._run = 0
        self._waiting = False
        self._held = False

    def feed(self, keys: Sequence[str], now: float) -> list[str]:
        """Take the keys that were read together, or none, and give those that now count."""
        gap = now - self._at
        again = bool(keys) and set(keys) == {self._last}
        if again and gap <= STREAM:
            self._at = now
            self._run += 1
            self._held |= self._waiting or self._run > _LONGEST_RUN
            self._waiting = False
            return [] if self._held else list(keys)
        counted = []
        if self._waiting and (keys or gap > STREAM):
            counted.append(self._last)
            self._waiting = False
        if keys:
            self._waiting = again and len(keys) == 1 and _DELAY[0] <= gap <= _DELAY[1]
            self._last, self._at, self._run, self._held = keys[-1], now, 1, False
            if not self._waiting:
                counted.extend(keys)
        return counted
