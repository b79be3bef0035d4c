"""The microphone, listened to on a thread of its own, and taken back whenever it is lost."""

import contextlib
import itertools
import queue
import threading
from collections.abc import Callable, Collection
from pathlib import Path

import numpy as np

from narrator.core.errors import UserError
from narrator.core.events import Fault, LookedUp, Mended, Part, Post
from narrator.core.lines import Line
from narrator.core.speech import Grammar
from narrator.devices.audio.portaudio import NoDevice, NoPortAudio, Stream, open_stream
from narrator.devices.audio.pulse import records_the_speaker
from narrator.devices.hearing.capacity import load_second
from narrator.devices.hearing.listener import Listener
from narrator.devices.hearing.recogniser import MoonshineProcess, RecogniserFailed, VoskProcess
from narrator.devices.hearing.sound import Samples
from narrator.language.understanding.words import words as split_words

CHECK_SECONDS = 0.5
RETRY_SECONDS = 5.0  # between attempts to start a recogniser that keeps failing
SECOND_STARTS = 3  # of the second recogniser, which may be failing for want of memory
CHECKS_A_QUERY = 4  # asking the sound server costs more than the other checks
BACKLOG = 1000  # blocks waiting, past which sound is dropped rather than obeyed late


def open_ears(
    post: Post, model: Path, device: str | None = None, second: Path | None = None
) -> "LiveEars":
    """Never raises: whatever is missing is posted as a Fault. `second` is Moonshine's folder."""
    return LiveEars(post, model, device, second)


class LiveEars:
    def __init__(self, post: Post, model: Path, device: str | None, second: Path | None) -> None:
        self.vosk = VoskProcess(model)
        self.second = MoonshineProcess(second) if second else None
        self.listening = threading.Event()  # set while sound is arriving
        self._post, self._device = post, device
        self._listener = Listener(self.vosk, self.second)
        self._work: queue.SimpleQueue[Callable[[], object] | None] = queue.SimpleQueue()
        self._wanted: tuple[Grammar | None, int] = (None, 0)
        self._faults: set[Part] = set()
        self._closing = threading.Event()
        keepers = (self._keep_microphone, self._keep_recogniser, self._keep_second)
        self._threads = [
            threading.Thread(target=job, name=f"ears-{job.__name__}", daemon=True)
            for job in (self._listen, *keepers)
        ]
        for thread in self._threads:
            thread.start()

    def expect(self, grammar: Grammar | None, serial: int) -> None:
        self._wanted = grammar, serial
        self._work.put(lambda: self._listener.expect(grammar, serial))

    def look_up(self, words: Collection[str]) -> None:
        spellings = tuple(words)
        self._work.put(lambda: self._post(LookedUp(self._known_among(spellings))))

    def played(self, data: bytes, rate: int, speech: bool) -> None:
        if self.listening.is_set() and self._work.qsize() < BACKLOG:
            samples = np.frombuffer(data, np.float32)
            self._work.put(lambda: self._listener.echo.played(samples, rate, speech))

    def close(self) -> None:
        self._closing.set()
        self._work.put(None)
        self.vosk.close()
        if self.second:
            self.second.close()
        for thread in self._threads:
            thread.join(timeout=3)  # a frozen sound server can hold a stream's close

    def _known_among(self, spellings: Collection[str]) -> frozenset[str] | None:
        """A spelling of several words is known if each of them is."""
        if Part.RECOGNISER in self._faults:
            return None
        parts = {spelling: set(split_words(spelling)) for spelling in spellings}
        try:
            known = self.vosk.known(set().union(*parts.values()))
        except RecogniserFailed:
            return None
        return frozenset(spelling for spelling, said in parts.items() if said and said <= known)

    def _captured(self, samples: Samples, rate: int) -> None:
        self.listening.set()
        if self._work.qsize() < BACKLOG and Part.RECOGNISER not in self._faults:
            self._work.put(lambda: self._hear(samples, rate))

    def _hear(self, samples: Samples, rate: int) -> None:
        for event in self._listener.feed(samples, rate):
            if self._wanted[0] is not None:
                self._post(event)

    def _listen(self) -> None:
        while (job := self._work.get()) and not self._closing.is_set():
            try:
                job()
            except Exception:  # whatever it was, the table must not be left talking to deaf ears
                self._fault(Part.RECOGNISER, "hearing.no-recogniser")
                self._listener = Listener(self.vosk, self.second)
                with contextlib.suppress(Exception):
                    self._listener.expect(*self._wanted)

    def _keep_recogniser(self) -> None:
        """Starts it before it is needed, so that a crash seldom costs an answer."""
        wait = 0.0
        while not self._closing.wait(wait):
            wait = CHECK_SECONDS
            if self.vosk.pid and Part.RECOGNISER not in self._faults:
                continue
            try:
                self.vosk.known(())
                self._mended(Part.RECOGNISER)
            except RecogniserFailed:
                self._fault(Part.RECOGNISER, "hearing.no-recogniser")
                wait = RETRY_SECONDS

    def _keep_second(self) -> None:
        """Vosk alone will do, so its loss is no fault. `narrator doctor` gives the reason."""
        if (second := self.second) is None:
            return
        with contextlib.suppress(UserError):
            for _ in range(SECOND_STARTS):
                load_second(second, self.vosk)
                while second.pid:
                    if self._closing.wait(CHECK_SECONDS):
                        return

    def _keep_microphone(self) -> None:
        while not self._closing.is_set():
            try:
                stream = open_stream("input", self._captured, device=self._device)
            except NoPortAudio:
                self._fault(Part.MICROPHONE, "hearing.no-portaudio")
                return
            except NoDevice:
                self._fault(Part.MICROPHONE, "hearing.no-microphone")
                self._closing.wait(2 * CHECK_SECONDS)
            else:
                self._watch(stream)

    def _watch(self, stream: Stream) -> None:
        for check in itertools.count(1):
            if self._closing.wait(CHECK_SECONDS) or not stream.alive:
                break
            if check % CHECKS_A_QUERY == 0 and records_the_speaker(stream.name):
                break
            if self.listening.is_set():  # a dead device may open, and then send nothing
                self._mended(Part.MICROPHONE)
        self._fault(Part.MICROPHONE, "hearing.microphone-lost")
        stream.close()
        self.listening.clear()

    def _fault(self, part: Part, key: str) -> None:
        if part not in self._faults and not self._closing.is_set():
            self._faults.add(part)
            self._post(Fault(part, Line(key)))

    def _mended(self, part: Part) -> None:
        if part in self._faults:
            self._faults.remove(part)
            self._post(Mended(part))
