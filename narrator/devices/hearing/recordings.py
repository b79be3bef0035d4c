"""Listening to a recording exactly as to the microphone, only faster."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np
import psutil
import soundfile

from narrator.core.errors import UserError
from narrator.core.events import Heard, Unsure
from narrator.core.speech import Grammar
from narrator.devices.hearing.capacity import load_second, second_model
from narrator.devices.hearing.listener import Listener
from narrator.devices.hearing.recogniser import (
    MoonshineProcess,
    Recogniser,
    Transcriber,
    VoskProcess,
)
from narrator.devices.hearing.sound import Blocks, Samples
from narrator.storage.models import ModelUnavailable


def read_blocks(path: Path) -> Iterator[Samples]:
    blocks = Blocks()
    try:
        with path.open("rb") as file, soundfile.SoundFile(file) as sound:
            while len(piece := sound.read(4096, dtype="float32", always_2d=True)):
                yield from blocks.feed(np.nan_to_num(piece).clip(-1, 1).mean(1), sound.samplerate)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    except soundfile.LibsndfileError:
        raise UserError(f"{path} is not a whole WAV, FLAC, Ogg or MP3 recording.") from None


@dataclass(frozen=True)
class RecordingListener:
    """Hears recordings, and says at which second of each a live game would have had an event.

    A block cannot be started before it has arrived, nor before the work on earlier ones is done.
    """

    recogniser: Recogniser
    second: Transcriber | None = None
    clock: Callable[[], float] = time.process_time  # the processor time used so far
    slow: float = 1.0  # how many times over that counts

    def hear(
        self, grammar: Grammar, blocks: Iterable[Samples]
    ) -> list[tuple[Heard | Unsure, float]]:
        steps = self.steps(lambda: (grammar, 0), blocks)
        return [(event, at) for events, at in steps for event in events]

    def steps(
        self, wanted: Callable[[], tuple[Grammar | None, int]], blocks: Iterable[Samples]
    ) -> Iterator[tuple[list[Heard | Unsure], float]]:
        """The events of each block. `wanted` gives the grammar and its serial at that moment."""
        listener, expected, done = Listener(self.recogniser, self.second), None, 0.0
        for block in chain(blocks, [None]):
            if expected != wanted():
                listener.expect(*(expected := wanted()))
            began = self.clock()
            events = listener.finish() if block is None else listener.feed(block)
            done = max(done, listener.seconds) + self.slow * (self.clock() - began)
            yield events, done


@contextmanager
def open_recording_listener(model: Path, slow: float = 1.0) -> Iterator[RecordingListener]:
    """With the recognisers that a game on this machine would have, in their own processes."""
    with ExitStack() as stack:
        vosk, second = stack.enter_context(closing(VoskProcess(model))), None
        vosk.known(())
        with suppress(ModelUnavailable):
            second = stack.enter_context(closing(MoonshineProcess(second_model())))
            load_second(second, vosk)
        workers = [psutil.Process(each.pid) for each in (vosk, second) if each and each.pid]
        used = dict.fromkeys(workers, 0.0)

        def clock() -> float:
            for worker in workers:
                with suppress(psutil.NoSuchProcess):
                    used[worker] = sum(worker.cpu_times()[:2])
            return time.process_time() + sum(used.values())

        yield RecordingListener(vosk, second, clock, slow)
