"""USB keypads with no terminal, through Linux's evdev. They may come and go at any time."""

import contextlib
import select
import threading
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Protocol

from narrator.core.events import Closed, Fault, Mended, Part, Post, Pressed
from narrator.core.lines import Line
from narrator.devices.keys.codes import EV_KEY, KEYPAD_SIGNS
from narrator.devices.keys.presses import PressFilter
from narrator.devices.keys.sequences import QUIT

_SCAN_SECONDS = 0.5


class InputEvent(Protocol):
    type: int
    code: int
    value: int

    def timestamp(self) -> float: ...


class Device(Protocol):
    def fileno(self) -> int: ...
    def read(self) -> Iterable[InputEvent]: ...
    def close(self) -> None: ...


def claim(path: Path) -> Device | None:
    """Open a device if it is a keypad, and keep its keys from the console's login prompt."""
    import evdev

    device = evdev.InputDevice(str(path))
    with contextlib.ExitStack() as unless_claimed:
        unless_claimed.callback(device.close)
        if KEYPAD_SIGNS.isdisjoint(device.capabilities(absinfo=False).get(EV_KEY, ())):
            return None
        device.grab()
        unless_claimed.pop_all()
    claimed: Device = device
    return claimed


class Keypads:
    """Every keypad at once, as one: a single pad can show up as three devices."""

    def __init__(
        self,
        post: Post,
        folder: Path = Path("/dev/input"),
        claim: Callable[[Path], Device | None] = claim,
    ) -> None:
        self._post = post
        self._folder = folder
        self._claim = claim
        self._devices: dict[Path, Device] = {}
        self._others: set[tuple[Path, int]] = set()  # not keypads; a name is reused on replugging
        self._presses = PressFilter()
        self._faulty = False
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="keypads", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._thread.join()

    def _run(self) -> None:
        try:
            while not self._closed.is_set():
                self._scan()
                until = time.monotonic() + _SCAN_SECONDS
                while time.monotonic() < until and not self._closed.is_set():
                    self._read()
        finally:
            for path in list(self._devices):
                self._drop(path)

    def _scan(self) -> None:
        trouble = Line("box.keypad.missing")
        for path in sorted(set(self._folder.glob("event*")) - set(self._devices)):
            try:
                identity = path, path.stat().st_ctime_ns
                if identity in self._others:
                    continue
                if device := self._claim(path):
                    self._devices[path] = device
                else:
                    self._others.add(identity)
            except ImportError:
                trouble = Line("box.keypad.no-driver")
            except PermissionError:
                trouble = Line("box.keypad.no-permission")
            except OSError:
                continue  # just unplugged, or another program has grabbed it: try again
        if self._faulty == bool(self._devices):
            self._faulty = not self._devices
            self._post(Fault(Part.KEYPAD, trouble) if self._faulty else Mended(Part.KEYPAD))

    def _read(self) -> None:
        wait = 0.01 if self._presses.settling else 0.1
        if not self._devices:
            self._closed.wait(wait)
            return
        ready, _, _ = select.select(list(self._devices.values()), [], [], wait)
        events: list[InputEvent] = []
        for path, device in list(self._devices.items()):
            try:
                events.extend(device.read() if device in ready else ())
            except BlockingIOError:
                continue
            except OSError:
                self._drop(path)
        self._deliver(sorted((e for e in events if e.type == EV_KEY), key=lambda e: e.timestamp()))

    def _deliver(self, events: list[InputEvent]) -> None:
        # The kernel's stamps keep the keys' spacing when this thread is late. They are on the wall
        # clock, which can jump, so only their distance from the newest is used.
        now = time.monotonic()
        keys = []
        for event in events:
            age = events[-1].timestamp() - event.timestamp()
            keys += self._presses.feed(event.code, event.value, now - age)
        for key in keys + self._presses.tick(now):
            self._post(Closed() if key == QUIT else Pressed(key))

    def _drop(self, path: Path) -> None:
        self._presses = PressFilter()  # its keys will never be released
        with contextlib.suppress(OSError):
            self._devices.pop(path).close()
