"""Streams that can be taken back after their device was unplugged.

PortAudio lists devices once, and starting it afresh frees every stream under its owner's feet. So
all streams are opened here, where a fresh start closes them first and reopens them afterwards.
An owner only has to watch `Stream.alive`, and when it is false, close and call `open_stream` again.
"""

import contextlib
import ctypes
import os
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, Literal, Protocol, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray

from narrator.devices.audio.pulse import records_the_speaker

Direction: TypeAlias = Literal["input", "output"]
Samples: TypeAlias = NDArray[np.float32]
# Reads (input) or fills (output) one mono block at the given rate. It must not block.
OnBlock: TypeAlias = Callable[[Samples, int], None]

STALL_SECONDS = 2.5  # a sound server may take two seconds to wake an idle device
_SETTLING_SECONDS = 1.0  # a stream that has just opened may run dry through no fault of its buffer
# ALSA's stock plug-ins and Windows' aliases, which are only other ways to a listed device.
_ALIASES = re.compile(
    r"(sys)?default|front|rear|side|center_lfe|surround\d+|iec958|spdif|hdmi|modem|phoneline|dmix"
    r"|dsnoop|lavrate|samplerate|speex(rate)?|upmix|vdownmix|a52|oss|jack|usbstream|null"
    r"|Microsoft Sound ?[Mm]apper.*"
)

_lock = threading.RLock()
_streams: list["Stream"] = []
_listed: str | None = None  # the hardware as it was when PortAudio last listed it


class NoDevice(Exception):
    """There is no such device, or it will not open."""


class NoPortAudio(NoDevice):
    """The PortAudio library is not installed, so trying again is of no use."""


class _NoMicrophone(NoDevice):
    """The sound server has no microphone, so listing the devices again is of no use."""


class _Status(Protocol):
    """The part of sounddevice's CallbackFlags that is read."""

    output_underflow: bool


class Stream:
    """An open device, at its own sample rate."""

    def __init__(
        self, direction: Direction, on_block: OnBlock, device: str | None, block: float, lag: float
    ) -> None:
        self.rate = 0
        self.name = ""
        self.latency = 0.0  # seconds between a block and the air
        self.ran_dry = False  # whether the output has had a gap, for want of a block
        self._direction, self._on_block, self._device = direction, on_block, device
        self._block, self._lag = block, lag
        self._raw: Any = None
        self._started = self._last_block = 0.0

    @property
    def alive(self) -> bool:
        """Whether callbacks still come. An unplugged device may report nothing else."""
        return time.monotonic() - self._last_block < STALL_SECONDS

    def close(self) -> None:
        with _lock:
            if self in _streams:
                _streams.remove(self)
            self._stop()
            self._last_block = 0.0

    def _start(self) -> None:
        sd = _sounddevice()
        try:
            found = sd.query_devices(_index(self._direction, self._device), self._direction)
            self.name, self.rate = found["name"], int(found["default_samplerate"])
            if self._direction == "input" and records_the_speaker(self.name):
                raise _NoMicrophone("the only input is a copy of the speaker")
            # Mono output would reach only the left speaker of some devices.
            channels = min(2, found["max_output_channels"]) if self._direction == "output" else 1
            self._raw = (sd.OutputStream if self._direction == "output" else sd.InputStream)(
                device=found["index"],
                samplerate=self.rate,
                channels=channels,
                dtype="float32",
                blocksize=round(self.rate * self._block),
                latency=self._least_latency(found),
                callback=self._callback,
            )
            self.latency = self._raw.latency
            self._started = time.monotonic()
            self._raw.start()
        except (sd.PortAudioError, ValueError) as error:
            self._stop()
            raise NoDevice(str(error)) from None
        self._last_block = time.monotonic()

    def _least_latency(self, device: dict[str, Any]) -> float:
        """What was asked for, or more if the output needs it: Windows' MME breaks up below that."""
        needed = device["default_low_output_latency"] if self._direction == "output" else 0.0
        return max(self._lag, float(needed))

    def _stop(self) -> None:
        raw, self._raw = self._raw, None
        if raw is not None:
            raw.abort(ignore_errors=True)
            raw.close(ignore_errors=True)

    def _callback(self, data: Samples, _frames: int, _time: object, status: _Status) -> None:
        self._last_block = time.monotonic()
        if self._direction == "input":
            self._on_block(data[:, 0].copy(), self.rate)
        else:
            if status.output_underflow and self._last_block > self._started + _SETTLING_SECONDS:
                self.ran_dry = True
            block = np.zeros(len(data), np.float32)
            self._on_block(block, self.rate)
            data[:] = block[:, None]


def open_stream(
    direction: Direction,
    on_block: OnBlock,
    *,
    device: str | None = None,
    block: float = 0.02,
    latency: float = 0.06,
) -> Stream:
    """Start the device whose name contains `device`, or the default one. Raises NoDevice.

    It may be called every second or so while a device is missing: a working stream is disturbed
    only when the hardware has changed. It can block, so keep it off the loop's thread.
    """
    stream = Stream(direction, on_block, device, block, latency)
    with _lock, _no_chatter():
        _list_if_changed()
        try:
            stream._start()
        except NoDevice as error:
            if isinstance(error, _NoMicrophone) or any(other.alive for other in _streams):
                raise
            _start_afresh()  # a sound server that was down at the last listing may be back
            stream._start()
        _streams.append(stream)
    return stream


def device_names(direction: Direction) -> list[str]:
    """The devices to offer as `device`, each once. Raises NoPortAudio."""
    with _lock:
        _list_if_changed()
        sd, devices = _sounddevice(), _devices(direction)
        # Windows lists every device again for each of its sound systems.
        return [
            name
            for name in sorted(devices, key=devices.__getitem__)
            if sd.query_devices(devices[name])["hostapi"] == sd.default.hostapi
            and not _ALIASES.fullmatch(name)
        ]


def is_listed(direction: Direction, device: str) -> bool:
    with _lock, contextlib.suppress(ValueError):
        _list_if_changed()
        return _index(direction, device) is not None
    return False


@contextlib.contextmanager
def _no_chatter() -> Iterator[None]:
    """Mutes standard error, where ALSA and PortAudio print at each failed attempt."""
    kept = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def _sounddevice() -> ModuleType:
    try:
        import sounddevice
    except Exception as error:  # OSError without the library, PortAudioError if it cannot start
        raise (NoPortAudio if isinstance(error, OSError) else NoDevice)(str(error)) from None
    return cast(ModuleType, sounddevice)


def _devices(direction: Direction) -> dict[str, int]:
    sd = _sounddevice()
    try:
        listed = sd.query_devices()
    except sd.PortAudioError:
        return {}
    return {d["name"]: d["index"] for d in reversed(listed) if d[f"max_{direction}_channels"]}


def _index(direction: Direction, name: str | None) -> int | None:
    """PortAudio's number for a device. None is the system's default."""
    devices = _devices(direction)
    if name is None:  # without pipewire-alsa, ALSA's default goes round the sound server
        return devices.get("pulse")
    wanted = name.split(" (hw:")[0].strip().casefold()  # a card's number changes when replugged
    for match in [name, *(found for found in devices if wanted in found.casefold())]:
        if match in devices:
            return devices[match]
    raise ValueError(f"no {direction} device is called {name!r}")


def _list_if_changed() -> None:
    global _listed
    _sounddevice()
    if _listed is None and sys.platform == "linux":
        # ALSA prints a line at each underrun. Any C function that does nothing will do instead.
        with contextlib.suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)
    hardware = _hardware()
    if _listed is not None and hardware != _listed:
        _start_afresh()
    _listed = hardware


def _hardware() -> str:
    """Something that changes when a device is plugged in or pulled out."""
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        if sys.platform == "linux":
            return Path("/proc/asound/cards").read_text(errors="replace")
        listing = [sys.executable, "-m", "sounddevice"]
        return repr(subprocess.run(listing, capture_output=True, timeout=10).stdout)
    return ""


def _start_afresh() -> None:
    sd = _sounddevice()
    working = [stream for stream in _streams if stream.alive]
    for stream in _streams:
        stream._stop()
    # Private, but sounddevice has no other way to list devices again.
    with contextlib.suppress(sd.PortAudioError):
        sd._terminate()
    with contextlib.suppress(sd.PortAudioError):
        sd._initialize()
    for stream in working:
        with contextlib.suppress(NoDevice):  # then its owner sees it stall
            stream._start()
