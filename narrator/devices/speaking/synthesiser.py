"""One voice, run in a worker process with a time limit."""

import io
import re
from collections.abc import Callable

import numpy as np
import soundfile
import soxr

from narrator.devices.audio.portaudio import Samples
from narrator.devices.workers import Worker, WorkerFailed

RATE = 22050  # of all rendered speech
START_SECONDS = 30.0  # a Pi reads the model from a memory card
RENDER_SECONDS = 5.0
SECONDS_A_LETTER = 0.05


class VoiceFailed(Exception):
    """A voice crashed, hung, was silent or would not start. The next `render` starts it again."""


class Synthesiser:
    """One engine and voice, in its worker process. For one thread at a time."""

    def __init__(self, engine: str, voice: str, pace: float, identity: str) -> None:
        self.engine = engine
        self.identity = f"{engine} {identity} {pace}"  # all that decides how a sentence sounds
        self.worker = Worker("narrator.devices.speaking.worker", engine, voice, str(pace))

    def start(self) -> None:
        self.worker.start()

    def render(self, sentence: str, unwanted: Callable[[], bool]) -> Samples:
        """A sentence's samples. Raises VoiceFailed, or Interrupted soon after `unwanted`."""
        try:
            file = self.worker.call(
                "render",
                sentence,
                seconds=RENDER_SECONDS + SECONDS_A_LETTER * len(sentence),
                start_seconds=START_SECONDS,
                unwanted=unwanted,
            )
            samples, rate = soundfile.read(io.BytesIO(file), dtype="float32", always_2d=True)
        except (WorkerFailed, soundfile.SoundFileError):
            self.close()
            raise VoiceFailed from None
        if _is_silent(samples):
            if _must_sound(sentence):
                self.close()
                raise VoiceFailed
            return np.zeros(RATE // 10, np.float32)
        return _levelled(soxr.resample(samples[:, 0], rate, RATE))

    def close(self) -> None:
        """Frees its memory. The next `render` starts it again."""
        self.worker.stop()


def _is_silent(samples: Samples) -> bool:
    return not np.abs(samples).max(initial=0) > 1e-4


def _must_sound(sentence: str) -> bool:
    """Whether silence is a failure. A working voice may pass over a name in another script."""
    return bool(re.search("[A-Za-z0-9]", sentence))


def _levelled(samples: Samples) -> Samples:
    """The samples at one loudness, without the silence at either end: pauses are added later."""
    peak = np.abs(samples).max()
    loud = np.flatnonzero(np.abs(samples) > 0.01 * peak)
    kept = samples[max(0, loud[0] - RATE // 200) : loud[-1] + RATE // 50]
    return np.asarray(kept * min(0.9 / peak, 0.16 / kept.std()), np.float32)
