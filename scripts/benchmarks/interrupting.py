"""The narrator heard through its own microphone, in a simulated room, with people cutting in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from narrator.cli.expectations import Expect, expected
from narrator.core.events import Heard
from narrator.core.speech import Grammar
from narrator.devices.hearing.confidence import Judge
from narrator.devices.hearing.listener import Listener
from narrator.devices.hearing.sound import RATE, Samples
from narrator.language.splitting import sentences
from narrator.session.replay import replay
from scripts.benchmarks.contenders import blocks
from scripts.benchmarks.recordings import FAINT, Clip, loudest
from scripts.benchmarks.synthetic import says
from tests.support.voices import NARRATOR, PLAYER

GAME = Path(__file__).parents[2] / "tests/scenarios/ded/base-neighbors-win.toml"
DELAY = 0.15  # seconds from the mixer to the microphone
REVERBERATION = 0.4  # seconds to fade by 60 dB
LEVEL = 0.08  # of the echo and of the players alike, at their loudest
EVERY = 5 * RATE  # between interruptions
BAIT = ("Yes", "No", "Narrator, pause", "Seven", "Narrator, undo")  # said alone, as an order is


@dataclass(frozen=True)
class Outcome:
    minutes: float
    obeyed: int
    heard: int
    tried: int


def interrupt(judge: Judge, answers: Sequence[Clip]) -> Outcome:
    """A whole game's narration twice: left alone, then interrupted. Answers are always open."""
    grammar = Grammar(expected(Expect.YES_NO).phrases + expected(Expect.DIGIT).phrases[:1])
    played = _narration()
    obeyed = len(list(_listen(judge, grammar, played, np.zeros_like(played))))
    pause = Clip("pause", says(PLAYER, "narrator, pause"), "pause")
    voices = np.zeros_like(played)
    tried: dict[int, object] = {}
    for n, start in enumerate(range(2 * EVERY, len(played) - EVERY, EVERY)):
        clip = pause if n % 4 == 3 else answers[n % len(answers)]
        start += int(np.argmax(np.abs(played[start:]) > 0.1))  # while a word is being said
        voices[start : start + len(clip.speech)] = _levelled(clip.speech)
        tried[start] = clip.truth
    events = list(_listen(judge, grammar, played, voices))
    heard = sum(
        [intent for at, intent in events if 0 < at - start < 3 * RATE] == [truth]
        for start, truth in tried.items()
    )
    return Outcome(len(played) / RATE / 60, obeyed, heard, len(tried))


def _narration() -> Samples:
    game: dict[str, Any] = replay(GAME, None)
    lines = [entry["text"] for entry in game["public"] if not entry["text"].startswith("[")]
    texts = [text.rstrip(".") for line in lines for text in sentences(line)]
    parts = [np.pad(says(NARRATOR, text), (0, RATE // 4)) for text in texts]
    for n, place in enumerate(range(len(parts), 0, -8)):
        parts.insert(place, np.pad(says(NARRATOR, BAIT[n % len(BAIT)]), int(0.6 * RATE)))
    return np.concatenate([np.zeros(RATE, np.float32), *parts])


def _listen(
    judge: Judge, grammar: Grammar, played: Samples, voices: Samples
) -> Iterator[tuple[int, str]]:
    listener = Listener(judge)
    listener.expect(grammar, 0)
    hiss = np.random.default_rng(0).normal(0, FAINT, len(played)).astype(np.float32)
    microphone = _levelled(_echo(played)) + voices + hiss
    for far, near in zip(blocks(played), blocks(microphone), strict=True):
        listener.echo.played(far, RATE, True)
        for event in listener.feed(near):
            if isinstance(event, Heard):
                yield round(listener.seconds * RATE), event.understood.intent


def _echo(played: Samples) -> Samples:
    """A small loudspeaker that distorts a little, and a room that rings 6 dB below it."""
    seconds = np.arange(int(REVERBERATION * RATE)) / RATE
    ring = np.random.default_rng(0).normal(size=len(seconds)) * 1000 ** (-seconds / REVERBERATION)
    path = np.concatenate((np.zeros(int(DELAY * RATE)), [2.0], ring / np.linalg.norm(ring)))
    size = 1 << (len(played) + len(path)).bit_length()
    heard = np.fft.irfft(np.fft.rfft(np.tanh(played), size) * np.fft.rfft(path, size))
    return np.asarray(heard[: len(played)], np.float32)


def _levelled(sound: Samples) -> Samples:
    return np.asarray(sound * LEVEL / np.sqrt(loudest(sound)), np.float32)
