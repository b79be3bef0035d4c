"""The loudspeaker as the loop sees it: `core.devices.Speaker`, with real sound."""

import contextlib
import itertools
import queue
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import soxr

from narrator.core.cues import Effect
from narrator.core.devices import PlaybackTap
from narrator.core.events import Post, Spoken
from narrator.devices.audio.portaudio import Samples
from narrator.devices.speaking.mixer import Clip, Mixer
from narrator.devices.speaking.output import Output
from narrator.devices.speaking.renderer import Renderer
from narrator.devices.speaking.sounds import tone
from narrator.devices.speaking.synthesiser import RATE
from narrator.language.wording.splitting import sentences
from narrator.language.wording.voice import VoiceChoice

_MOST_SECONDS_WAITING = 30  # so that a long speech is not all in memory at once


class LiveSpeaker:
    """Plays speech and sounds in order, and posts `Spoken` with each one's ticket."""

    def __init__(
        self,
        post: Post,
        renderer: Renderer,
        device: str | None,
        tap: PlaybackTap | None,
        night: Path | None = None,
    ) -> None:
        self._post, self._renderer = post, renderer
        self._numbers = itertools.count(1)
        self._lock = threading.RLock()
        self._unspoken: set[int] = set()
        self._jobs: queue.SimpleQueue[tuple[int, Iterator[Clip]] | None] = queue.SimpleQueue()
        self._mixer = Mixer(self._finish)
        self._output = Output(self._mixer, post, device, tap, night)
        self._feeder = threading.Thread(target=self._feed, name="speaker", daemon=True)
        self._feeder.start()

    def say(self, text: str, among: Sequence[str] = ()) -> int:
        ticket = next(self._numbers)
        return self._queue(ticket, self._speech(ticket, text, tuple(among)))

    def play(self, effect: Effect) -> int:
        return self._queue(next(self._numbers), self._sound(effect))

    def beep(self, effect: Effect) -> None:
        self._mixer.beep(tone(effect, self._mixer.rate))

    def hush(self) -> None:
        with self._lock:
            self._mixer.clear()
            for ticket in sorted(self._unspoken):
                self._finish(ticket)

    def ambience(self, on: bool) -> None:
        self._mixer.ambience = on

    def prepare(self, texts: Iterable[str]) -> None:
        self._renderer.prepare(texts)

    def anticipate(self, texts: Iterator[str], *, idle: bool = False) -> None:
        self._renderer.anticipate(texts, idle=idle)

    def set_volume(self, level: int) -> None:
        self._mixer.set_volume(level)

    def close(self) -> None:
        self.hush()
        self._jobs.put(None)
        self._renderer.close()
        self._feeder.join()
        self._output.close()

    def _queue(self, ticket: int, clips: Iterator[Clip]) -> int:
        with self._lock:
            self._unspoken.add(ticket)
        self._jobs.put((ticket, clips))
        return ticket

    def _finish(self, ticket: int) -> None:
        with self._lock:
            if ticket in self._unspoken:
                self._unspoken.remove(ticket)
                self._post(Spoken(ticket))

    def _dropped(self, ticket: int) -> bool:
        return ticket not in self._unspoken

    # These two are generators so that their work is done by the feeder, not by the loop.
    def _speech(self, ticket: int, text: str, among: Sequence[str]) -> Iterator[Clip]:
        dropped = partial(self._dropped, ticket)
        if among:
            yield self._clip(self._renderer.masked(text, among, dropped))
        else:
            for sentence in sentences(text):
                yield self._clip(self._renderer.speech(sentence, dropped))

    def _sound(self, effect: Effect) -> Iterator[Clip]:
        yield Clip(tone(effect, self._mixer.rate))

    def _clip(self, speech: Samples) -> Clip:
        return Clip(soxr.resample(speech, RATE, self._mixer.rate), speech=True)

    def _feed(self) -> None:
        while job := self._jobs.get():
            ticket, clips = job
            # Usually Interrupted, by `hush`. Whatever it is, the game must not wait for ever.
            with contextlib.suppress(Exception):
                while not self._dropped(ticket) and (clip := next(clips, None)):
                    self._add(ticket, clip)
            self._add(ticket, Clip(np.zeros(0, np.float32), ticket=ticket))

    def _add(self, ticket: int, clip: Clip) -> None:
        while self._mixer.waiting_seconds > _MOST_SECONDS_WAITING:
            time.sleep(0.02)
        with self._lock:
            if not self._dropped(ticket):
                self._mixer.add(clip)


def open_speaker(
    post: Post, voice: VoiceChoice, *, device: str | None = None, tap: PlaybackTap | None = None
) -> LiveSpeaker:
    """Opens the loudspeaker. It may show a download, so call it before taking over the terminal.

    A missing speaker or voice is a Fault, not an error. Only a bad NARRATOR_SYNTH is a UserError.
    """
    return LiveSpeaker(post, Renderer(voice, post), device, tap, voice.night)
