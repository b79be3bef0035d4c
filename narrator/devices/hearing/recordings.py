"""Listening to a recording exactly as to the microphone, only faster."""

import time
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path

import numpy as np
import soundfile

from narrator.core.errors import UserError
from narrator.core.events import Heard, Unsure
from narrator.core.speech import Grammar
from narrator.devices.hearing.confidence import Judge
from narrator.devices.hearing.listener import Listener
from narrator.devices.hearing.sound import Blocks, Samples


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


def hear_recording(
    judge: Judge,
    grammar: Grammar,
    blocks: Iterable[Samples],
    clock: Callable[[], float] = time.perf_counter,
) -> list[tuple[Heard | Unsure, float]]:
    """Each event, at its place in the sound plus the time that its last step took."""
    listener = Listener(judge)
    listener.expect(grammar, 0)
    heard: list[tuple[Heard | Unsure, float]] = []
    for block in chain(blocks, [None]):
        began = clock()
        events = listener.finish() if block is None else listener.feed(block)
        heard += ((event, listener.seconds + clock() - began) for event in events)
    return heard
