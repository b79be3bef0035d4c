"""Many games in one process, with real synthesis and recognition: nothing may grow.

The clock is virtual. Every line goes through the voice, the cache and the mixer, into a stream
that is drained at once, and spoken answers go through the listener and Vosk as sound.
"""

import argparse
import itertools
import os
import queue
import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from unittest import mock

import numpy as np

from narrator.core.cues import Effect
from narrator.core.events import Event, Heard, LookedUp, Post, Spoken
from narrator.core.speech import Grammar
from narrator.devices.audio import portaudio
from narrator.devices.audio.portaudio import OnBlock, Samples
from narrator.devices.hearing.listener import Listener
from narrator.devices.hearing.recogniser import VoskProcess
from narrator.devices.speaking.renderer import Renderer
from narrator.devices.speaking.speaker import open_speaker
from narrator.devices.speaking.synthesiser import RATE
from narrator.games.registry import GAMES
from narrator.language.understanding.sentences import understand
from narrator.language.wording.voice import VoiceChoice
from narrator.session.scenarios.virtual import VirtualInbox, VirtualSpeaker
from narrator.storage.models import recogniser_model
from scripts.checks.crowd import PLAYERS, Act, random_moves
from scripts.checks.usage import Usage, usage
from tests.support.virtual import VirtualNight, post
from tests.support.voices import PLAYER, fetch_voices, lend_voices

_SETTLED = 10  # the game after which nothing may grow
_ANSWERS = ("yes", "no", "done", "seven", "nine", "seat two", "Ben", "narrator repeat")
_SPOKEN_SHARE = 0.3


class Voice(VirtualSpeaker):
    """Keeps virtual time, and has the real speaker say it all as well."""

    def __init__(self, inbox: VirtualInbox, tally: Counter[str]) -> None:
        super().__init__(inbox)
        self._tally = tally
        self._events: queue.SimpleQueue[Event] = queue.SimpleQueue()
        with mock.patch.object(portaudio, "open_stream", self._open_stream):
            self.live = open_speaker(self._events.put, VoiceChoice())

    def say(self, text: str, among: Sequence[str] = ()) -> int:
        self._drain(self.live.say(text, among))
        return super().say(text, among)

    def play(self, effect: Effect) -> int:
        self._drain(self.live.play(effect))
        return super().play(effect)

    def beep(self, effect: Effect) -> None:
        self.live.beep(effect)

    def ambience(self, on: bool) -> None:
        self.live.ambience(on)

    def prepare(self, texts: Iterable[str]) -> None:
        self.live.prepare(texts)

    def anticipate(self, texts: Iterator[str], *, idle: bool = False) -> None:
        if not idle:  # a virtual clock leaves no idle time
            self.live.anticipate(texts)

    def _open_stream(self, _direction: str, on_block: OnBlock, **_: object) -> mock.Mock:
        self._fill = on_block
        return mock.Mock(rate=RATE, alive=True, ran_dry=False)

    def _drain(self, ticket: int) -> None:
        pause = 0.001
        while self._events.empty():
            time.sleep(pause)
            pause = min(2 * pause, 0.03)  # leave the processor to the synthesiser
            self._fill(np.zeros(4 * RATE, np.float32), RATE)
        if (event := self._events.get()) != Spoken(ticket):
            sys.exit(f"The speaker reported {event}.")
        self._tally["lines and sounds"] += 1


class Hearing:
    """Ears, and players who talk into them."""

    def __init__(self, vosk: VoskProcess, tally: Counter[str], post: Post) -> None:
        self._post = post
        self._listener, self._tally = Listener(vosk), tally
        self._grammar: Grammar | None = None
        with closing(Renderer(VoiceChoice(piper=PLAYER, pace=0.85), print)) as renderer:
            self._clips = {text: _in_a_room(renderer.speech(f"{text}.")) for text in _ANSWERS}

    def expect(self, grammar: Grammar | None, serial: int) -> None:
        self._grammar = grammar
        self._listener.expect(grammar, serial)

    def look_up(self, words: Collection[str]) -> None:
        self._post(LookedUp(frozenset(words)))

    def moves(self, night: VirtualNight, rng: random.Random) -> Iterator[Act]:
        for move in random_moves(night, rng):
            apt = [text for text in _ANSWERS if self._grammar and understand(self._grammar, text)]
            if apt[1:] and rng.random() < _SPOKEN_SHARE:  # the last is always understood
                self._tally["answers spoken"] += 1
                events = self._listener.feed(self._clips[rng.choice(apt)], RATE)
                if heard := [event for event in events if isinstance(event, Heard)]:
                    self._tally["answers heard"] += 1
                    move = post(heard[0])
            yield move


def _in_a_room(speech: Samples) -> Samples:
    padded = np.pad(speech, (RATE // 2, RATE))
    return np.asarray(padded + np.random.default_rng(0).normal(0, 0.001, len(padded)), np.float32)


def soak(games: int, synth: str) -> tuple[list[Usage], Counter[str]]:
    tally: Counter[str] = Counter()
    night, rng, after = VirtualNight(), random.Random(1), []
    with ExitStack() as stack:
        vosk = stack.enter_context(closing(VoskProcess(recogniser_model())))
        os.environ["NARRATOR_SYNTH"] = "piper"  # the players' voice
        night.devices.ears = hearing = Hearing(vosk, tally, night.inbox.post)
        os.environ["NARRATOR_SYNTH"] = synth
        night.devices.speaker = voice = Voice(night.inbox, tally)
        stack.callback(voice.live.close)
        for number, game in zip(range(1, games + 1), itertools.cycle(GAMES)):
            players = PLAYERS[: max(GAMES[game].fewest, 3)]
            if night.play(game, players, hearing.moves(night, rng), seed=number).pending:
                sys.exit(f"Game {number}, of {game}, did not end.")
            for record in (voice.heard, night.views, night.whispers):  # the harness's own
                record.clear()
            after.append(_at_rest())
            print(f"{number:3} {game:14} {_shown(after[-1])}", flush=True)
    return after, tally


def _at_rest() -> Usage:
    """The least of a few looks: a file is open for a moment whenever a sentence is saved."""
    looks = [usage(os.getpid()) for _ in range(3)]
    return Usage(*map(min, zip(*looks, strict=True)))


def _shown(held: Usage) -> str:
    return f"{held.megabytes:.0f} MB, {held.threads} threads, {held.files} open files"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--synth", choices=("piper", "pyttsx3"), default="piper")
    given = parser.parse_args()
    games = given.games
    if games <= _SETTLED:
        parser.error(f"--games must be more than {_SETTLED}")
    with tempfile.TemporaryDirectory() as home:
        lend_voices(fetch_voices(), Path(home))
        os.environ["NARRATOR_HOME"] = home
        after, tally = soak(games, given.synth)
        tally["sentences rendered"] = len(list(Path(home).glob("cache/speech-*/*")))
    settled, last = after[_SETTLED - 1], after[-1]
    growth = last.megabytes / settled.megabytes - 1
    print(", ".join(f"{count} {what}" for what, count in tally.items()))
    print(f"After game {_SETTLED}: {_shown(settled)}")
    print(f"After game {games}: {_shown(last)} (memory {growth:+.1%})")
    if not tally["answers heard"]:
        sys.exit("Nothing was recognised.")
    if abs(growth) > 0.1 or last.threads > settled.threads or last.files > settled.files:
        sys.exit("Something grew.")


if __name__ == "__main__":
    main()
