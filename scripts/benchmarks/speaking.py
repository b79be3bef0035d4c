"""How soon the narrator answers: whole games against the real process, timed at the speaker."""

import os
import re
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from unittest import mock

import numpy as np
from rich.console import Console
from rich.table import Table

from narrator.devices.audio.portaudio import Samples
from scripts.benchmarks.rehearsal import SEED, Rehearsal, rehearse
from scripts.checks.usage import counted_again, usage
from tests.support.live import LiveNarrator
from tests.support.room import RATE, Room, wait_until
from tests.support.voices import NARRATOR, fetch_voices, lend_model, lend_voices

PLAYERS = ["Ana", "Ben", "Cy", "Di", "Ed"]
GAMES = {"ded": 5, "dying-message": 3, "dead-grandma": 3}
_TONE_HERTZ = (880, 1760, 3520)


@dataclass
class Figures:
    tones: list[float] = field(default_factory=list)
    replies: list[float] = field(default_factory=list)
    underruns: int = 0
    megabytes: float = 0
    counted_again: float = 0


def run() -> None:
    rehearsals = [rehearse(game, PLAYERS[:count]) for game, count in GAMES.items()]
    shortest = min(rehearsals, key=lambda rehearsal: rehearsal.seconds)
    piper, plain = Figures(), Figures()
    for rehearsal in rehearsals:
        play(rehearsal, "piper", piper)
    play(shortest, "pyttsx3", plain)
    line = on_demand([text for r in rehearsals for e in r.entries for text in e.captions])
    tone, (reply, slow) = np.percentile(piper.tones, 95), np.percentile(piper.replies, (50, 90))

    table = Table("Speaking, on one core", "Measured", "Target")
    table.add_row("a four-second line on demand, stock Piper", f"{line:.3f} s", "")
    for name, seconds, target in (
        (f"key press to tone, 95th percentile of {len(piper.tones)}", tone, "0.2"),
        (f"command to first word, median of {len(piper.replies)}", reply, "0.39"),
        ("the same, 90th percentile", slow, "0.7"),
    ):
        table.add_row(name, f"{seconds:.3f} s, {seconds / line:.2f} of that", target)
    table.add_row(f"underruns in {len(rehearsals)} games", str(piper.underruns), "none")
    for engine, figures, target in (("Piper", piper, "750 MB"), ("pyttsx3", plain, "300 MB")):
        once = figures.megabytes - figures.counted_again
        table.add_row(f"peak memory with {engine}, shared pages once", f"{once:.0f} MB", target)
        table.add_row("the same, as a sum of resident sets", f"{figures.megabytes:.0f} MB", "")
    Console().print(table)


def play(rehearsal: Rehearsal, engine: str, figures: Figures) -> None:
    print(f"{rehearsal.game} with {engine}: {rehearsal.seconds / 60:.0f} min", file=sys.stderr)
    players = ",".join(rehearsal.players)
    arguments = ["play", rehearsal.game, f"--players={players}", f"--seed={SEED}", "--no-screen"]
    with (
        cold_home(engine),
        Room() as room,
        _pinned(arguments, room) as live,
        _watching_memory(live.process.pid, figures),
    ):
        for entry in rehearsal.entries:
            _hear_out(live, entry.captions, dark=entry.dark)
            if entry.keys[:-1]:
                live.key(entry.keys[:-1])
                time.sleep(0.15)
            mark, pressed = room.mark(), time.monotonic()
            live.key(entry.keys[-1])
            if not entry.dark:  # at night the wait after an answer is deliberate
                figures.tones.append(_onset(room, mark, speech=False) - pressed)
                if entry.reply:
                    figures.replies.append(_onset(room, mark, speech=True) - pressed)
        _hear_out(live, rehearsal.ending, dark=False)
        figures.underruns += room.underruns()


def on_demand(lines: list[str]) -> float:
    """The median time that stock Piper, on all cores, takes over these games' 3 to 5 s lines."""
    from piper import PiperVoice

    voice, times = PiperVoice.load(fetch_voices()[NARRATOR]), []
    for line in dict.fromkeys(line for line in lines if 35 < len(line) < 110):
        start = time.perf_counter()
        chunks = list(voice.synthesize(line))
        taken = time.perf_counter() - start
        if 3 <= sum(len(c.audio_float_array) / c.sample_rate for c in chunks) <= 5:
            times.append(taken)
    return statistics.median(times)


def _hear_out(live: LiveNarrator, captions: list[str], *, dark: bool) -> None:
    for caption in captions:
        # A stopwatch reads differently in real time.
        live.expect(".*".join(map(re.escape, re.split(r"\d+ seconds?", caption))))
    if dark:  # the ambience never falls silent
        time.sleep(1.2 + 0.07 * len("".join(captions[-1:])))
    else:
        live.quiet(1.0)


def _onset(room: Room, mark: int, *, speech: bool) -> float:
    def heard() -> float | None:
        return room.first_sound(mark, _without_the_tone if speech else np.asarray)

    time.sleep(0.6)  # so that measuring does not compete with what is measured
    wait_until(heard, "a reply")
    return heard() or 0.0


def _without_the_tone(samples: Samples) -> Samples:
    size = len(samples) + RATE // 10
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    keep = np.prod([1 - np.exp(-(((hertz - pitch) / 350) ** 4)) for pitch in _TONE_HERTZ], axis=0)
    return np.asarray(np.fft.irfft(np.fft.rfft(samples, size) * keep)[: len(samples) - RATE // 50])


@contextmanager
def cold_home(engine: str) -> Iterator[None]:
    with tempfile.TemporaryDirectory() as home:
        lend_voices(fetch_voices(), Path(home))
        for optional in ("encoder", "second-recogniser") * (engine == "piper"):
            lend_model(optional, Path(home))
        with mock.patch.dict(
            os.environ, NARRATOR_HOME=home, NARRATOR_SYNTH=engine, HF_HUB_OFFLINE="1"
        ):
            yield


def _pinned(arguments: list[str], room: Room) -> LiveNarrator:
    """The narrator and its workers inherit a single core."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        return LiveNarrator(*arguments, room=room)
    finally:
        os.sched_setaffinity(0, cores)


@contextmanager
def _watching_memory(pid: int, figures: Figures) -> Iterator[None]:
    over = threading.Event()

    def watch() -> None:
        while not over.wait(0.2):
            if (megabytes := usage(pid).megabytes) > figures.megabytes + 1:
                with suppress(OSError):  # the game has ended
                    figures.megabytes, figures.counted_again = megabytes, counted_again(pid)

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        over.set()


if __name__ == "__main__":
    run()
