"""There is no uinput to make a real device with, so a pipe carries the kernel's event records."""

import errno
import os
import queue
import struct
from contextlib import closing
from types import SimpleNamespace

import pytest

from narrator.core.events import Fault, Mended, Part, Pressed, VolumePressed
from narrator.core.lines import Line
from narrator.core.questions import Key
from narrator.devices.keys.inputs import OpenInput, pad_id
from narrator.devices.keys.keypads import Keypads
from tests.support.room import wait_until

RECORD = struct.Struct("llHHi")  # struct input_event
MISSING = Fault(Part.KEYPAD, Line("box.keypad.missing"))


class Pad:
    def __init__(self, path):
        self.path = path
        self.reader, self.writer = os.pipe()
        self.closed = False
        self.light = []

    def set_led(self, led, value):
        self.light.append(value)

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
        pad = Pad(tmp_path / name)
        pads[name] = OpenInput(pad, "A")
        pad.path.touch()
        assert events.get(timeout=20) == Mended(Part.KEYPAD)
        return pad

    (tmp_path / "event0").touch()  # a power button
    keypads = Keypads(events.put, tmp_path, lambda path: pads.get(path.name))
    try:
        assert events.get(timeout=20) == MISSING
        first = plug("event1")
        first.tap(79, 79, 96)
        keyed = [events.get(timeout=20) for _ in range(3)]
        assert keyed == [Pressed("1", "A"), Pressed("1", "A"), Pressed(Key.ENTER, "A")]
        first.unplug()
        assert events.get(timeout=20) == MISSING
        second = plug("event1")
        second.tap(78)
        assert events.get(timeout=20) == Pressed(Key.PLUS, "A")
    finally:
        keypads.close()
    assert first.closed
    assert second.closed
    assert events.empty()


def plugged(folder, *descriptions):
    """Devices that are there from the start: each is the rest of an OpenInput."""
    pads = [Pad(folder / f"event{number}") for number in range(len(descriptions))]
    inputs = {p.path: OpenInput(p, *rest) for p, rest in zip(pads, descriptions, strict=True)}
    for pad in pads:
        pad.path.touch()
    return pads, inputs.get


@pytest.mark.parametrize(
    ("owner", "keyed"),
    [("B", {Pressed("1", "A"), Pressed("2", "B")}), ("A", {Pressed(Key.CLEAR, "A")})],
)
def test_keys_at_one_moment_are_a_mash_only_on_one_pad(tmp_path, owner, keyed):
    (first, second), opener = plugged(tmp_path, ["A"], [owner])
    first.tap(79)
    second.tap(80)
    events = queue.Queue()
    with closing(Keypads(events.put, tmp_path, opener)):
        assert {events.get(timeout=20) for _ in keyed} == keyed
    assert events.empty()


def test_a_pad_is_known_by_its_socket_or_its_bluetooth_address():
    first, twin = (pad_id(1, 2, f"usb-xhci-hcd.0-1.3/input{n}", "") for n in (0, 1))
    assert first == twin != pad_id(1, 2, "usb-xhci-hcd.0-1.4/input0", "")
    assert pad_id(1, 2, "dc:a6:32:00:00:01", "aa:01") != pad_id(1, 2, "dc:a6:32:00:00:01", "aa:02")


def test_a_speakerphone_has_volume_keys_but_is_no_keypad(tmp_path):
    (speakerphone,), opener = plugged(tmp_path, ["S", False])
    speakerphone.tap(115, 114)
    events = queue.Queue()
    with closing(Keypads(events.put, tmp_path, opener)):
        posted = [events.get(timeout=20) for _ in range(3)]
    assert posted == [MISSING, VolumePressed(1), VolumePressed(-1)]


def test_only_the_named_pad_lights_and_none_is_left_lit(tmp_path):
    pads, opener = plugged(tmp_path, ["A", True, True], ["B", True, True], ["C"])
    with closing(Keypads(pytest.fail, tmp_path, opener)) as keypads:
        wait_until(lambda: pads[0].light, "the light to be put out")
        assert keypads.lights.pads() == {"A", "B"}
        for pad in ("A", "C", "gone"):
            keypads.lights.show(pad, steady=True)
        wait_until(lambda: 1 in pads[0].light, "the light")
    assert [pad.light for pad in pads] == [[0, 1, 0], [0], []]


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
