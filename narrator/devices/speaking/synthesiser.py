"""One voice, kept at arm's length in a worker process with a time limit."""

import contextlib
import io
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from typing import IO

import numpy as np
import soundfile
import soxr

from narrator.devices.audio.portaudio import Samples
from narrator.devices.speaking.worker import HEADER

RATE = 22050  # of all rendered speech
START_SECONDS = 30.0  # a Pi reads the model from a memory card
RENDER_SECONDS = 5.0
SECONDS_A_LETTER = 0.05


class VoiceFailed(Exception):
    """It crashed, hung or would not start. The next `render` starts it again."""


class Interrupted(Exception):
    pass


class Synthesiser:
    """For one thread at a time."""

    def __init__(self, engine: str, voice: str, pace: float, identity: str) -> None:
        self.engine = engine
        self.identity = f"{engine} {identity} {pace}"  # all that decides how a sentence sounds
        # -P: files in the current folder are not to be imported.
        self._command = [sys.executable, "-P", "-m", "narrator.devices.speaking.worker"]
        self._command += [engine, voice, str(pace)]
        self._process: subprocess.Popen[bytes] | None = None
        self._answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._ready = False

    def start(self) -> None:
        if self._process and self._process.poll() is None:
            return
        self.close()
        pipe = subprocess.PIPE
        with contextlib.suppress(OSError):  # then `render` fails
            self._process = subprocess.Popen(
                self._command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
            )
            self._answers = queue.SimpleQueue()
            reading = (self._process.stdout, self._answers)
            threading.Thread(target=_read, args=reading, name="synthesiser", daemon=True).start()

    def render(self, sentence: str, unwanted: Callable[[], bool]) -> Samples:
        """Raises Interrupted soon after `unwanted` turns true, and VoiceFailed."""
        self.start()
        try:
            self._await_start(unwanted)
            samples, rate = soundfile.read(
                io.BytesIO(self._ask(sentence, unwanted)), dtype="float32", always_2d=True
            )
        except (VoiceFailed, OSError, soundfile.SoundFileError):
            self.close()
            raise VoiceFailed from None
        return _levelled(soxr.resample(samples[:, 0], rate, RATE))

    def close(self) -> None:
        process, self._process, self._ready = self._process, None, False
        if process and process.stdin:
            process.kill()
            process.wait()
            with contextlib.suppress(OSError):
                process.stdin.close()

    def _await_start(self, unwanted: Callable[[], bool]) -> None:
        deadline = time.monotonic() + START_SECONDS
        while not self._ready:
            if unwanted():
                raise Interrupted
            answer = self._answer(deadline)
            if answer == b"":
                raise VoiceFailed
            self._ready = answer is not None

    def _ask(self, sentence: str, unwanted: Callable[[], bool]) -> bytes:
        deadline = time.monotonic() + RENDER_SECONDS + SECONDS_A_LETTER * len(sentence)
        self._send(sentence)
        interrupted = False
        while (answer := self._answer(deadline)) is None:
            if unwanted():
                interrupted = True
                self._send("")
        if not answer:
            raise Interrupted if interrupted else VoiceFailed
        return answer

    def _answer(self, deadline: float) -> bytes | None:
        try:
            return self._answers.get(timeout=0.01)
        except queue.Empty:
            if self._process is None or time.monotonic() > deadline:
                raise VoiceFailed from None
            return None

    def _send(self, line: str) -> None:
        if self._process and self._process.stdin:
            self._process.stdin.write(f"{line}\n".encode())
            self._process.stdin.flush()


def _read(pipe: IO[bytes], answers: queue.SimpleQueue[bytes]) -> None:
    with pipe:
        while len(header := pipe.read(HEADER.size)) == HEADER.size:
            (size,) = HEADER.unpack(header)
            if len(data := pipe.read(size)) < size:
                break
            answers.put(data)
    answers.put(b"")


def _levelled(samples: Samples) -> Samples:
    """At one loudness, and without the silence at either end: pauses are the speaker's to give."""
    peak = np.abs(samples).max(initial=0)
    if not peak > 1e-4:
        return np.zeros(RATE // 10, np.float32)  # a script that this voice cannot read
    loud = np.flatnonzero(np.abs(samples) > 0.01 * peak)
    kept = samples[max(0, loud[0] - RATE // 200) : loud[-1] + RATE // 50]
    return np.asarray(kept * min(0.9 / peak, 0.16 / kept.std()), np.float32)
