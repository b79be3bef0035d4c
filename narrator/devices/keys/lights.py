"""`core.devices.Lights`: what each pad's light should show, moment by moment. It has no I/O."""

import threading
from collections.abc import Sequence
from typing import TypeAlias

from narrator.core.devices import COUNT_SECONDS, SIGNAL_SECONDS

_Pulses: TypeAlias = Sequence[tuple[float, float]]  # when the light goes on and off, in seconds

_FLASHES = 6
_LIT_SHARE = 0.6  # of a signal's time, whether steady or flashing


class PadLights:
    """The pads' lights. The keypads' thread, if any, sets `available` and follows `lit`."""

    def __init__(self) -> None:
        self.available: frozenset[str] = frozenset()
        self._lock = threading.Lock()
        self._pulses: dict[str, _Pulses] = {}
        self._began: dict[str, float] = {}

    def pads(self) -> frozenset[str]:
        return self.available

    def show(self, pad: str, *, steady: bool) -> None:
        flashes = 1 if steady else _FLASHES
        self._begin(pad, flashes, SIGNAL_SECONDS / flashes, _LIT_SHARE)

    def count(self, pad: str, number: int) -> None:
        self._begin(pad, number, COUNT_SECONDS, 0.4)

    def off(self) -> None:
        with self._lock:
            self._pulses.clear()

    @property
    def busy(self) -> bool:
        return bool(self._pulses)

    def lit(self, now: float) -> set[str]:
        """The pads that should be lit. A pattern starts when first asked about, so none is cut."""
        lit = set()
        with self._lock:
            for pad, pulses in list(self._pulses.items()):
                elapsed = now - self._began.setdefault(pad, now)
                if any(on <= elapsed < off for on, off in pulses):
                    lit.add(pad)
                elif all(off <= elapsed for _, off in pulses):
                    del self._pulses[pad]
        return lit

    def _begin(self, pad: str, flashes: int, period: float, lit_share: float) -> None:
        with self._lock:
            self._pulses[pad] = [(n * period, (n + lit_share) * period) for n in range(flashes)]
            self._began.pop(pad, None)
