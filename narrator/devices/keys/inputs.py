"""One of Linux's input devices, through evdev. A physical pad can appear as several."""

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from narrator.devices.keys.codes import EV_KEY, EV_LED, KEYPAD_SIGNS, LED_NUM_LOCK, VOLUME_STEPS


class InputEvent(Protocol):
    type: int
    code: int
    value: int

    def timestamp(self) -> float: ...


class EvdevDevice(Protocol):
    def fileno(self) -> int: ...
    def read(self) -> Iterable[InputEvent]: ...
    def set_led(self, led_num: int, value: int) -> None: ...
    def close(self) -> None: ...


@dataclass(frozen=True)
class OpenInput:
    device: EvdevDevice
    pad: str  # the same for all the devices of one physical pad
    is_keypad: bool = True  # otherwise it has only volume keys
    has_light: bool = False


def open_input(path: Path) -> OpenInput | None:
    """Opens a device that has digits or volume keys. A keypad is kept from the console's login."""
    import evdev

    device = evdev.InputDevice(str(path))
    with contextlib.ExitStack() as unless_wanted:
        unless_wanted.callback(device.close)
        abilities = device.capabilities(absinfo=False)
        keys = set(abilities.get(EV_KEY, ()))
        is_keypad = bool(keys & KEYPAD_SIGNS)
        if is_keypad:
            device.grab()
        elif keys.isdisjoint(VOLUME_STEPS):
            return None
        unless_wanted.pop_all()
    pad = pad_id(device.info.vendor, device.info.product, device.phys, device.uniq)
    has_light = is_keypad and LED_NUM_LOCK in abilities.get(EV_LED, ())
    return OpenInput(device, pad, is_keypad, has_light)


def pad_id(vendor: int, product: int, place: str, serial: str) -> str:
    """A pad's name, which outlasts a restart, or replugging into the same socket.

    `place` is like usb-0000:01:00.0-1.3/input0: a socket, then one of the pad's devices. Cheap
    pads all have one serial number, or none, and Bluetooth pads all have one place.
    """
    return f"{vendor:04x}:{product:04x} {place.partition('/')[0]} {serial}".strip()
