"""There is no uinput to make a real device with, so a pipe carries the kernel's event records."""

import errno
import os
import queue
import struct
from types import SimpleNamespace

import pytest

from narrator.core.events import Fault, Mended, Part, Pressed
from narrator.core.lines import Line
from narrator.core.questions import Key
from narrator.devices.keys.keypads import Keypads

RECORD = struct.Struct("llHHi")  # struct input_event
MISSING = Fault(Part.KEYPAD, Line("box.keypad.missing"))


class Pad:
    def __init__(self, path):
        self.path = path
        self.reader, self.writer = os.pipe()
        self.closed = False

    def tap(self, *codes):
        records = b""
        for second, code in enumerate(codes):
            for micros, value in ((0, 1), (30_000, 2), (80_000, 0)):
                scan, key, sync = (4, 4, 0x70059), (1, code, value), (0, 0, 0)
                records += b"".join(RECORD.pack(second, micros, *e) for e in (scan, key, sync))
        os.write(self.writer, records)

    def unplug(self):
        self.path.unlink()
        os.close(self.writer)

    def fileno(self):
        return self.reader

    def read(self):
        data = os.read(self.reader, RECORD.size * 64)
        if not data:
            raise OSError(errno.ENODEV, "No such device")
        for second, micros, kind, code, value in RECORD.iter_unpack(data):
            at = second + micros / 1e6
            yield SimpleNamespace(type=kind, code=code, value=value, timestamp=lambda at=at: at)

    def close(self):
        self.closed = True
        os.close(self.reader)


def test_a_pad_is_found_lost_and_found_again(tmp_path):
    events, pads = queue.Queue(), {}

    def plug(name):
        pad = pads[name] = Pad(tmp_path / name)
        pad.path.touch()
        assert events.get(timeout=20) == Mended(Part.KEYPAD)
        return pad

    (tmp_path / "event0").touch()  # a speakerphone's buttons
    keypads = Keypads(events.put, tmp_path, lambda path: pads.get(path.name))
    try:
        assert events.get(timeout=20) == MISSING
        first = plug("event1")
        first.tap(79, 79, 96)
        keyed = [events.get(timeout=20) for _ in range(3)]
        assert keyed == [Pressed("1"), Pressed("1"), Pressed(Key.ENTER)]
        first.unplug()
        assert events.get(timeout=20) == MISSING
        second = plug("event1")
        second.tap(78)
        assert events.get(timeout=20) == Pressed(Key.PLUS)
    finally:
        keypads.close()
    assert first.closed
    assert second.closed
    assert events.empty()


@pytest.mark.parametrize(
    ("error", "cure"),
    [(PermissionError, "no-permission"), (ImportError, "no-driver"), (OSError, "missing")],
)
def test_each_trouble_has_its_cure(tmp_path, error, cure):
    def claim(path):
        raise error

    (tmp_path / "event0").touch()
    events = queue.Queue()
    keypads = Keypads(events.put, tmp_path, claim)
    try:
        assert events.get(timeout=20) == Fault(Part.KEYPAD, Line(f"box.keypad.{cure}"))
    finally:
        keypads.close()
