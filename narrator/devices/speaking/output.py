"""The one output stream: always open, watched, and taken back when it is lost."""

import contextlib
import gc
import sys
import threading
import time
from pathlib import Path

import numpy as np

from narrator.core.devices import PlaybackTap
from narrator.core.events import Fault, Mended, Part, Post
from narrator.core.lines import Line
from narrator.devices.audio import portaudio
from narrator.devices.audio.portaudio import NoDevice, NoPortAudio, Samples, Stream
from narrator.devices.speaking.mixer import Mixer
from narrator.devices.speaking.sounds import night, recorded_night

BLOCK_SECONDS = 0.01
LATENCY_SECONDS = 0.04  # at first: it doubles after each gap in the sound
MOST_LATENCY_SECONDS = 0.2  # any more, and a Bluetooth speaker's echo comes too late to cancel
_LOOK_SECONDS = 0.5
_YOUNG_PASSES = 200  # of the garbage collector, to each full one: Python's own number is 10
_HISS = 2e-4  # too faint to hear, but some speakers fall asleep on digital silence


class Output:
    """Feeds the mixer's sound to a device, and posts when that is lost or back."""

    def __init__(
        self,
        mixer: Mixer,
        post: Post,
        device: str | None,
        tap: PlaybackTap | None,
        own_night: Path | None = None,
    ) -> None:
        self._own_night = own_night
        self._chosen = device
        self._mixer, self._post, self._tap = mixer, post, tap
        self._stream: Stream | None = None
        self._using: str | None = None
        self._latency = LATENCY_SECONDS
        self._night_rate = 0
        self._random = np.random.default_rng()
        self._lost = False  # a Fault has been posted, and no Mended since
        self._flowing = False  # the present stream has asked for sound
        self._closed = threading.Event()
        _favour_the_callback()
        possible = self._open_first()
        # Two threads, because opening or closing a stalled device can block for a long time.
        jobs = [self._keep_time, self._watch] if possible else [self._keep_time]
        self._threads = [threading.Thread(target=job, name="output", daemon=True) for job in jobs]
        for thread in self._threads:
            thread.start()

    def close(self) -> None:
        self._closed.set()
        for thread in self._threads:
            thread.join(timeout=2)

    def _open_first(self) -> bool:
        """Opens the chosen device, or else the default. False if there is no PortAudio."""
        for device in dict.fromkeys([self._chosen, None]):
            try:
                self._open(device)
            except NoPortAudio:
                self._lose("speaking.no-portaudio")
                return False
            except NoDevice:
                continue
            return True
        self._lose("speaking.no-speaker")
        return True

    def _open(self, device: str | None) -> None:
        self._flowing = False
        self._stream = portaudio.open_stream(
            "output", self._fill, device=device, block=BLOCK_SECONDS, latency=self._latency
        )
        self._using, self._mixer.rate = device, self._stream.rate

    def _shut(self) -> None:
        stream, self._stream = self._stream, None
        if stream:
            stream.close()

    def _fill(self, block: Samples, rate: int) -> None:
        self._flowing, self._mixer.rate = True, rate
        speech = not self._lost and self._mixer.fill(block)
        if self._tap:
            self._tap(block.tobytes(), rate, speech)
        if not block.any():
            block += self._random.uniform(-_HISS, _HISS, len(block))

    def _lose(self, key: str) -> None:
        if not self._lost:
            self._lost = True
            self._post(Fault(Part.SPEAKER, Line(key)))

    def _watch(self) -> None:
        while not self._closed.is_set():
            with contextlib.suppress(NoDevice):
                self._look()
            self._closed.wait(_LOOK_SECONDS)
        self._shut()

    def _look(self) -> None:
        if self._stream is None or not self._stream.alive:
            if self._stream:
                self._lose("speaking.speaker-lost")
            self._shut()
            # Not any other device: on a Pi that would be a socket with nothing plugged in.
            self._open(self._chosen if self._chosen_is_there() else self._using)
        elif self._using != self._chosen and self._chosen_is_there():
            self._shut()
            try:
                self._open(self._chosen)
            except NoDevice:  # listed, but of no use
                self._chosen = self._using
                self._lose("speaking.speaker-lost")
        elif self._lost and self._flowing:
            self._lost = False
            self._post(Mended(Part.SPEAKER))
        elif self._stream.ran_dry and not self._mixer.waiting_seconds:
            self._lengthen_buffer(self._stream)
        if self._stream and self._night_rate != self._stream.rate:
            self._night_rate = self._stream.rate
            self._mixer.set_night(self._night(self._night_rate))

    def _lengthen_buffer(self, stream: Stream) -> None:
        """Opens the stream again with twice the buffer. Between lines, that cuts none short."""
        longer = min(2 * max(self._latency, stream.latency), MOST_LATENCY_SECONDS)
        if longer > self._latency:
            self._latency = longer
            self._shut()
            try:
                self._open(self._using)
            except NoDevice:
                self._lose("speaking.speaker-lost")

    def _night(self, rate: int) -> Samples:
        try:
            return recorded_night(self._own_night, rate) if self._own_night else night(rate)
        except ValueError as error:
            self._post(Fault(Part.VOICE, Line("fault.night"), str(error)))
            return night(rate)

    def _chosen_is_there(self) -> bool:
        return self._chosen is None or portaudio.is_listed("output", self._chosen)

    def _keep_time(self) -> None:
        """Drains the mixer in real time while there is no speaker, so captions can be read."""
        last = time.monotonic()
        while not self._closed.wait(0.05 if self._lost else _LOOK_SECONDS):
            before, last = last, time.monotonic()
            if self._lost:
                seconds = min(last - before, _LOOK_SECONDS)
                self._mixer.fill(np.zeros(round(seconds * self._mixer.rate) + 1, np.float32))


def _favour_the_callback() -> None:
    """Has Python give up its lock sooner. A full garbage collection outlasts the buffer."""
    sys.setswitchinterval(0.001)  # how long a busy thread may keep it waiting
    gc.set_threshold(*gc.get_threshold()[:2], _YOUNG_PASSES)
