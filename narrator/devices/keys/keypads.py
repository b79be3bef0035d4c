"""USB keypads with no terminal, through Linux's evdev. They may come and go at any time."""

import contextlib
import select
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path

from narrator.core.events import Closed, Fault, Mended, Part, Post, Pressed, VolumePressed
from narrator.core.lines import Line
from narrator.devices.keys.codes import EV_KEY, LED_NUM_LOCK, VOLUME_STEPS
from narrator.devices.keys.inputs import InputEvent, OpenInput, open_input
from narrator.devices.keys.lights import PadLights
from narrator.devices.keys.presses import DOWN, PressFilter
from narrator.devices.keys.sequences import QUIT

_SCAN_SECONDS = 0.5


class Keypads:
    """Every keypad, and any volume keys. Each physical pad's presses are judged on their own."""

    def __init__(
        self,
        post: Post,
        folder: Path = Path("/dev/input"),
        opener: Callable[[Path], OpenInput | None] = open_input,
    ) -> None:
        self.lights = PadLights()
        self._post = post
        self._folder = folder
        self._open = opener
        self._inputs: dict[Path, OpenInput] = {}
        self._others: set[tuple[Path, int]] = set()  # of no use; a name is reused on replugging
        self._presses: defaultdict[str, PressFilter] = defaultdict(PressFilter)  # by pad
        self._lit: dict[Path, bool] = {}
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
                    self._light(self.lights.lit(time.monotonic()))
                    self._read()
        finally:
            self._light(set())
            for path in list(self._inputs):
                self._drop(path)

    def _scan(self) -> None:
        trouble = Line("box.keypad.missing")
        for path in sorted(set(self._folder.glob("event*")) - set(self._inputs)):
            try:
                identity = path, path.stat().st_ctime_ns
                if identity in self._others:
                    continue
                if opened := self._open(path):
                    self._inputs[path] = opened
                else:
                    self._others.add(identity)
            except ImportError:
                trouble = Line("box.keypad.no-driver")
            except PermissionError:
                trouble = Line("box.keypad.no-permission")
            except OSError:
                continue  # just unplugged, or another program has grabbed it: try again
        self._list_lights()
        present = any(opened.is_keypad for opened in self._inputs.values())
        if self._faulty == present:
            self._faulty = not present
            self._post(Fault(Part.KEYPAD, trouble) if self._faulty else Mended(Part.KEYPAD))

    def _read(self) -> None:
        settling = any(presses.settling for presses in self._presses.values())
        wait = 0.005 if settling or self.lights.busy else 0.1
        if not self._inputs:
            self._closed.wait(wait)
            return
        ready, _, _ = select.select([each.device for each in self._inputs.values()], [], [], wait)
        events: list[tuple[str, InputEvent]] = []
        for path, opened in list(self._inputs.items()):
            try:
                fresh = opened.device.read() if opened.device in ready else ()
                events.extend((opened.pad, event) for event in fresh if event.type == EV_KEY)
            except BlockingIOError:
                continue
            except OSError:
                self._drop(path)
        self._deliver(sorted(events, key=lambda each: each[1].timestamp()))

    def _deliver(self, events: list[tuple[str, InputEvent]]) -> None:
        # The kernel's stamps keep the keys' spacing when this thread is late. They are on the wall
        # clock, which can jump, so only their distance from the newest is used.
        now = time.monotonic()
        for pad, event in events:
            if event.code not in VOLUME_STEPS:
                age = events[-1][1].timestamp() - event.timestamp()
                self._post_keys(pad, self._presses[pad].feed(event.code, event.value, now - age))
            elif event.value == DOWN:
                self._post(VolumePressed(VOLUME_STEPS[event.code]))
        for pad, presses in self._presses.items():
            self._post_keys(pad, presses.tick(now))

    def _post_keys(self, pad: str, keys: Iterable[str]) -> None:
        for key in keys:
            self._post(Closed() if key == QUIT else Pressed(key, pad))

    def _light(self, pads: set[str]) -> None:
        """Light these pads, and darken the rest, a newly found one included."""
        for path, opened in self._inputs.items():
            wanted = opened.pad in pads
            if opened.has_light and self._lit.get(path) != wanted:
                self._lit[path] = wanted
                with contextlib.suppress(Exception):  # unplugged, or read-only: evdev's own error
                    opened.device.set_led(LED_NUM_LOCK, int(wanted))

    def _list_lights(self) -> None:
        self.lights.available = frozenset(e.pad for e in self._inputs.values() if e.has_light)

    def _drop(self, path: Path) -> None:
        opened = self._inputs.pop(path)
        self._presses.pop(opened.pad, None)  # its keys will never be released
        self._lit.pop(path, None)
        self._list_lights()
        with contextlib.suppress(OSError):
            opened.device.close()
