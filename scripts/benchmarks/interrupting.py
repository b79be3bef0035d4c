"""The narrator heard through its own microphone, in measured rooms, with people cutting in."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np

from narrator.cli.expectations import Expect, expected
from narrator.core.events import Heard
from narrator.core.speech import Grammar
from narrator.devices.hearing.listener import Listener
from narrator.devices.hearing.recordings import RecordingListener
from narrator.devices.hearing.sound import BLOCK, RATE, Samples
from narrator.language.wording.splitting import sentences
from narrator.session.scenarios.replay import replay
from scripts.benchmarks.contenders import blocks
from scripts.benchmarks.recordings import Clip, Recordings
from scripts.benchmarks.scenes import FAINT
from scripts.benchmarks.synthetic import says
from tests.support.acoustics import drifted, levelled, through
from tests.support.voices import NARRATOR, PLAYER

GAME = Path(__file__).parents[2] / "tests/scenarios/ded/base-neighbors-win.toml"
DELAY = 0.15  # seconds from the mixer to the microphone
LEVEL = 0.08  # of the echo and of the players alike, at their loudest
EVERY = 5 * RATE  # between interruptions
LEARNING = 10 * RATE  # before the first one in each room
BAIT = ("Yes", "No", "Narrator, pause", "Seven", "Narrator, undo")  # said alone, as an order is


@dataclass(frozen=True)
class Outcome:
    minutes: float
    obeyed: int
    heard: int
    tried: int


def interrupt(ours: RecordingListener, recordings: Recordings, ppm: float) -> Outcome:
    """A game's narration twice, a share of it in each room: left alone, then interrupted."""
    grammar = Grammar(expected(Expect.YES_NO).phrases + expected(Expect.DIGIT).phrases[:1])
    rooms, narration = recordings.rooms(), _narration()
    undo = Clip("undo", says(PLAYER, "narrator, undo"), "undo")
    clips = (undo if n % 4 == 3 else clip for n, clip in enumerate(cycle(recordings.answers())))
    obeyed = heard = tried = 0
    for n, share in enumerate(np.array_split(narration, len(rooms))):
        played = np.pad(share, RATE)
        ppm = -ppm  # either clock may be the faster
        echo = _echo(played, rooms[n], ppm)
        obeyed += len(list(_listen(ours, grammar, played, echo, ppm)))
        voices, truths = _interruptions(played, clips, rooms[n - 1])
        events = list(_listen(ours, grammar, played, echo + voices, ppm))
        tried += len(truths)
        heard += sum(
            [intent for at, intent in events if 0 < at - start < 3 * RATE] == [truth]
            for start, truth in truths.items()
        )
    return Outcome(len(narration) / RATE / 60, obeyed, heard, tried)


def _interruptions(
    played: Samples, clips: Iterator[Clip], room: Samples
) -> tuple[Samples, dict[int, object]]:
    """The players' voices, and what is said from each place."""
    voices, truths = np.zeros_like(played), {}
    for start, clip in zip(range(LEARNING, len(played) - EVERY, EVERY), clips, strict=False):
        start += int(np.argmax(np.abs(played[start:]) > 0.1))  # while a word is being said
        said = levelled(through(room, np.pad(clip.speech, (0, RATE // 2))), LEVEL)
        voices[start : start + len(said)] = said
        truths[start] = clip.truth
    return voices, truths


def _narration() -> Samples:
    game: dict[str, Any] = replay(GAME, None)
    lines = [entry["text"] for entry in game["public"] if not entry["text"].startswith("[")]
    texts = [text.rstrip(".") for line in lines for text in sentences(line)]
    parts = [np.pad(says(NARRATOR, text), (0, RATE // 4)) for text in texts]
    for n, place in enumerate(range(len(parts), 0, -8)):
        parts.insert(place, np.pad(says(NARRATOR, BAIT[n % len(BAIT)]), int(0.6 * RATE)))
    return np.concatenate([np.zeros(RATE, np.float32), *parts])


def _listen(
    ours: RecordingListener, grammar: Grammar, played: Samples, microphone: Samples, ppm: float
) -> Iterator[tuple[int, str]]:
    listener = Listener(ours.recogniser, ours.second)
    listener.expect(grammar, 0)
    sent = 0
    for count, near in enumerate(blocks(microphone), start=2):
        due = round(count * BLOCK / (1 + ppm / 1e6))
        listener.echo.played(played[sent:due], RATE, True)
        sent = due
        for event in listener.feed(near):
            if isinstance(event, Heard):
                yield round(listener.seconds * RATE), event.understood.intent


def _echo(played: Samples, room: Samples, ppm: float) -> Samples:
    """A small loudspeaker that distorts a little, and whose clock is not the microphone's."""
    late = np.pad(np.tanh(played), (int(DELAY * RATE), 0))
    echo = levelled(through(room, drifted(late, ppm)[: len(played)]), LEVEL)
    return np.asarray(echo + np.random.default_rng(0).normal(0, FAINT, len(echo)), np.float32)
