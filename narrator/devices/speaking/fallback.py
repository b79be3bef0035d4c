"""Choosing the voice, and letting the plain one stand in when the natural one fails."""

import importlib.util
import os
import sys
import time
from collections.abc import Callable

from narrator.core.errors import UserError
from narrator.core.events import Fault, Mended, Part, Post
from narrator.core.lines import Line
from narrator.devices.audio.portaudio import Samples
from narrator.devices.speaking.synthesiser import Synthesiser, VoiceFailed
from narrator.language.wording.voice import VoiceChoice
from narrator.storage.models import ModelUnavailable, voice_model

REST_SECONDS = 120.0  # for a voice that has failed twice running


def wants_piper() -> bool:
    installed = importlib.util.find_spec("piper") is not None
    if _forced() == "piper" and not installed:
        raise UserError("NARRATOR_SYNTH is piper, which is not installed: pip install piper-tts.")
    return installed and _forced() != "pyttsx3"


def _forced() -> str:
    engine = os.environ.get("NARRATOR_SYNTH", "").strip().lower()
    if engine not in {"", "piper", "pyttsx3"}:
        raise UserError(f"NARRATOR_SYNTH must be piper or pyttsx3, not {engine!r}.")
    return engine


def choose_voices(voice: VoiceChoice) -> list[Synthesiser]:
    """The voices to try, the best first. This downloads Piper's model on first use."""
    plain = Synthesiser("pyttsx3", voice.espeak, voice.pace, voice.espeak)
    if not wants_piper():
        return [plain]
    try:
        model = voice_model(voice.piper)
    except ModelUnavailable as error:
        if _forced():
            raise
        print(f"{error} Until then the narrator has its plain voice.", file=sys.stderr)
        return [plain]
    identity = f"{voice.piper} {model.stat().st_size}"
    return [Synthesiser("piper", str(model), voice.pace, identity), plain]


class VoiceFallback:
    """The preferred voice and its fallback. For one thread at a time."""

    def __init__(self, voices: list[Synthesiser], post: Post) -> None:
        self.preferred, self._voices, self._post = voices[0], voices, post
        self._failures = dict.fromkeys(voices, 0)
        self._rests_until = dict.fromkeys(voices, 0.0)
        self._fault: str | None = None
        self.preferred.start()

    def by_preferred(self, sentence: str, unwanted: Callable[[], bool]) -> Samples | None:
        # With no fallback to fill the gap, it gets its second try at once.
        for _ in range(1 if self._voices[1:] else 2):
            if (samples := self._try(self.preferred, sentence, unwanted)) is not None:
                for fallback in self._voices[1:]:
                    fallback.close()
                if self._fault:
                    self._fault = None
                    self._post(Mended(Part.VOICE))
                return samples
        return None

    def by_fallback(self, sentence: str, unwanted: Callable[[], bool]) -> Samples | None:
        for fallback in self._voices[1:] * 2:
            if (samples := self._try(fallback, sentence, unwanted)) is not None:
                if self._resting(self.preferred):
                    self._report("speaking.plain-voice")
                return samples
        self._report("speaking.no-voice")
        return None

    def close(self) -> None:
        for voice in self._voices:
            voice.close()

    def _try(
        self, voice: Synthesiser, sentence: str, unwanted: Callable[[], bool]
    ) -> Samples | None:
        if self._resting(voice):
            return None
        try:
            samples = voice.render(sentence, unwanted)
        except VoiceFailed:
            self._failures[voice] += 1
            if self._failures[voice] >= 2:
                rest = REST_SECONDS * (self._failures[voice] - 1)
                self._rests_until[voice] = time.monotonic() + rest
            return None
        self._failures[voice] = 0
        return samples

    def _resting(self, voice: Synthesiser) -> bool:
        return time.monotonic() < self._rests_until[voice]

    def _report(self, key: str) -> None:
        if key != self._fault:
            self._fault = key
            self._post(Fault(Part.VOICE, Line(key)))
