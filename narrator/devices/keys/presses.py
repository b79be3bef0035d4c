"""From a keypad's downs and ups to the presses that somebody meant.

A press counts once it has had the pad to itself for a moment. Keys that land together, or faster
than fingers aim, are a mash: the entry is cleared, and nothing counts until the pad is at rest.
"""

from collections import deque

from narrator.core.questions import Key
from narrator.devices.keys.codes import CONTROLS, MEANINGS, SHIFTED, SHIFTS
from narrator.devices.keys.sequences import QUIT

UP, DOWN, REPEAT = 0, 1, 2

SETTLE = 0.05  # a palm's keys land within this, and a quick typist's last key has lifted by then
_BOUNCE = 0.04  # a worn contact, a "000" key, or one press reported by two devices
_REST = 0.5
_STUCK = 5.0  # a key that is down this long must not disable the others
_FLURRY_KEYS, _FLURRY_SECONDS = 5, 0.35


class PressFilter:
    def __init__(self) -> None:
        self._down: dict[str, float] = {}
        self._modifiers: set[int] = set()
        self._recent: deque[tuple[str, float]] = deque(maxlen=_FLURRY_KEYS)
        self._settling: tuple[str, str] | None = None  # the key, and its meaning with Shift
        self._mashed_at: float | None = None

    @property
    def settling(self) -> bool:
        return self._settling is not None

    def feed(self, code: int, value: int, now: float) -> list[str]:
        counted = self.tick(now)
        if code in SHIFTS | CONTROLS:
            (self._modifiers.discard if value == UP else self._modifiers.add)(code)
        elif code in MEANINGS and value == DOWN:
            counted += self._press(MEANINGS[code], now)
        elif code in MEANINGS and value == UP:
            self._down.pop(MEANINGS[code], None)
            if self._mashed_at is not None:
                self._mashed_at = now
        return counted

    def tick(self, now: float) -> list[str]:
        if self._settling is None or now - self._recent[-1][1] < SETTLE:
            return []
        return self._settle(now)

    def _press(self, key: str, now: float) -> list[str]:
        last_key, last_at = self._recent[-1] if self._recent else ("", 0.0)
        if self._mashed_at is not None:
            at_rest = now - self._mashed_at >= _REST and not self._held(now)
            self._mashed_at = None if at_rest else now
        self._down[key] = now
        if self._mashed_at is not None or (key == last_key and now - last_at < _BOUNCE):
            return []
        self._recent.append((key, now))
        flurry = len(self._recent) == _FLURRY_KEYS and now - self._recent[0][1] < _FLURRY_SECONDS
        if self._settling or flurry:
            return self._mash(now)
        self._settling = key, self._modified(key)
        return []

    def _settle(self, now: float) -> list[str]:
        assert self._settling
        (key, meaning), self._settling = self._settling, None
        return self._mash(now) if self._held(now) - {key} else [meaning]

    def _mash(self, now: float) -> list[str]:
        self._settling, self._mashed_at = None, now
        return [Key.CLEAR]

    def _held(self, now: float) -> set[str]:
        return {key for key, since in self._down.items() if now - since < _STUCK}

    def _modified(self, key: str) -> str:
        if self._modifiers & CONTROLS and key == "c":
            return QUIT  # a grabbed keyboard has no other way out
        return SHIFTED.get(key, key) if self._modifiers & SHIFTS else key
