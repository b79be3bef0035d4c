"""From a sentence to its samples: out of the cache, rendered now, or rendered ahead."""

import contextlib
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

import numpy as np

from narrator.core.events import Fault, Part, Post
from narrator.core.lines import Line
from narrator.devices.audio.portaudio import Samples
from narrator.devices.speaking.cache import SpeechCache
from narrator.devices.speaking.fallback import VoiceFallback, choose_voices
from narrator.devices.speaking.synthesiser import RATE
from narrator.devices.workers import Interrupted
from narrator.language.wording.splitting import sentences
from narrator.language.wording.voice import VoiceChoice

_PAUSES = {".": 0.32, "!": 0.32, "?": 0.2, ",": 0.14, ";": 0.2, ":": 0.2}  # seconds
_SHORTEST_PAUSE = 0.06
_READING_SECONDS_A_LETTER = 0.05
_MOST_STALE = 100


class Renderer:
    """Turns text into samples. `speech` and `masked` block, and are for one thread only."""

    def __init__(self, voice: VoiceChoice, post: Post) -> None:
        self._post, self._pace = post, voice.pace
        self._voices = VoiceFallback(choose_voices(voice), post)
        self.engine = self._voices.preferred.engine
        self.cache = SpeechCache(self._voices.preferred.identity, self._warn)
        self._warned: set[Line] = set()
        self._rendering = threading.Lock()  # held while `_voices` is in use
        self._changed = threading.Condition()
        self._soon: dict[str, None] = {}  # an ordered set
        self._guesses: dict[bool, Iterator[str]] = {}  # by whether they can wait
        self._needed: str | None = None
        self._closed = False
        self._thread = threading.Thread(target=self._work_ahead, name="renderer", daemon=True)
        self._thread.start()

    def speech(self, sentence: str, unwanted: Callable[[], bool] = lambda: False) -> Samples:
        """A sentence and the pause after it. Raises Interrupted once it is `unwanted`."""
        samples = self.cache.get(sentence)
        if samples is None:
            samples = self._render_now(sentence, lambda: self._closed or unwanted())
        pause = _PAUSES.get(sentence.rstrip('"\u201d')[-1], _SHORTEST_PAUSE) / self._pace
        return np.pad(samples, (0, round(pause * RATE)))

    def masked(
        self, text: str, among: Sequence[str], unwanted: Callable[[], bool] = lambda: False
    ) -> Samples:
        """One of several texts, padded to the length of the longest.

        All are fetched alike and in one order, so no delay or file time tells which is said.
        """
        pieces = {each: sentences(each) for each in (*among, text)}
        rendered = {s: self.speech(s, unwanted) for s in sorted(set().union(*pieces.values()))}
        lengths = {each: sum(len(rendered[s]) for s in pieces[each]) for each in pieces}
        rest = np.zeros(max(lengths.values()) - lengths[text], np.float32)
        return np.concatenate([*(rendered[s] for s in pieces[text]), rest])

    def prepare(self, texts: Iterable[str]) -> None:
        """Queues texts that will soon be needed. The latest go first."""
        fresh = dict.fromkeys(texts)
        with self._changed:
            stale = [text for text in self._soon if text not in fresh][:_MOST_STALE]
            self._soon = fresh | dict.fromkeys(stale)
            self._changed.notify()

    def anticipate(self, texts: Iterator[str], *, idle: bool) -> None:
        with self._changed:
            self._guesses[idle] = texts
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._thread.join()
        with self._rendering:
            self._voices.close()

    def _render_now(self, sentence: str, unwanted: Callable[[], bool]) -> Samples:
        self._needed = sentence
        try:
            with self._rendering:
                if unwanted():
                    raise Interrupted
                samples = self.cache.get(sentence)  # it may just have been rendered ahead
                if samples is None:
                    samples = self._render_and_cache(sentence, unwanted)
                if samples is None:
                    samples = self._voices.by_fallback(sentence, unwanted)
        finally:
            with self._changed:
                self._needed = None
                self._changed.notify()
        if samples is None:  # no voice at all: leave time to read the caption
            return np.zeros(round(len(sentence) * _READING_SECONDS_A_LETTER * RATE), np.float32)
        return samples

    def _render_and_cache(self, sentence: str, unwanted: Callable[[], bool]) -> Samples | None:
        """Renders with the preferred voice only: a cached fallback would outlast the fault."""
        samples = self._voices.by_preferred(sentence, unwanted)
        if samples is not None:
            self.cache.put(sentence, samples)
        return samples

    def _work_ahead(self) -> None:
        """Renders what is queued, one sentence at a time, choosing afresh after each."""
        while job := self._next_job():
            job()

    def _next_job(self) -> Callable[[], None] | None:
        with self._changed:
            while not self._closed:
                if self._needed is None and self._soon:
                    return partial(self._advance, next(iter(self._soon)))
                if self._needed is None and self._guesses:
                    idle = min(self._guesses)
                    return partial(self._take_guess, self._guesses[idle], idle=idle)
                self._changed.wait()
        return None

    def _advance(self, text: str) -> None:
        missing = next((each for each in sentences(text) if each not in self.cache), None)
        if not (missing and self._render_ahead(missing)):
            with self._changed:
                self._soon.pop(text, None)

    def _take_guess(self, texts: Iterator[str], *, idle: bool) -> None:
        text = None
        # What a full disk cannot keep for later is not worth rendering now.
        if self.cache.writable or not idle:
            with contextlib.suppress(Exception):  # their end, or a guess that failed
                text = next(texts)
        with self._changed:
            if text is not None:
                self._soon[text] = None
            elif self._guesses[idle] is texts:
                del self._guesses[idle]

    def _render_ahead(self, sentence: str) -> bool:
        """Puts a sentence in the cache. Returns False if the voice is failing."""

        def unwanted() -> bool:
            return self._closed or self._needed not in {None, sentence}

        with self._rendering, contextlib.suppress(Interrupted):
            return sentence in self.cache or self._render_and_cache(sentence, unwanted) is not None
        return True

    def _warn(self, line: Line) -> None:
        if line not in self._warned:
            self._warned.add(line)
            self._post(Fault(Part.DISK, line))
