"""The product and stock Vosk, behind one face."""

import json
import time
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Protocol, TypeAlias

import numpy as np
import vosk

from narrator.core.events import Heard, Unsure
from narrator.core.speech import Grammar
from narrator.devices.hearing.moonshine import Moonshine
from narrator.devices.hearing.recordings import RecordingListener
from narrator.devices.hearing.sound import BLOCK, RATE, Samples
from narrator.devices.hearing.transcripts import UNKNOWN
from narrator.devices.hearing.vocabulary import Lexicon, expected_sentences
from narrator.devices.hearing.worker import Vosk
from narrator.language.understanding.encoder import use_encoder
from narrator.language.understanding.sentences import understand
from tests.support.voices import checkout_home, fetch_model

Hearing: TypeAlias = list[tuple[Heard | Unsure, float]]  # each with the second at which it came


class Contender(Protocol):
    def hear(self, grammar: Grammar, sound: Samples) -> Hearing: ...


class Product:
    """Its recognisers run in this process, so that all their processor time is counted."""

    def __init__(self, listener: RecordingListener) -> None:
        self.listener = listener

    def hear(self, grammar: Grammar, sound: Samples) -> Hearing:
        return self.listener.hear(grammar, blocks(sound))


class Stock:
    """The expected words and [unk], Vosk's own end-pointing, and blocks of 20 ms."""

    def __init__(self, model: Path, known: Lexicon) -> None:
        self._folder, self._known = model, known
        self._recogniser = lru_cache(maxsize=4)(self._build)

    @cached_property
    def model(self) -> vosk.Model:
        return vosk.Model(str(self._folder))

    def hear(self, grammar: Grammar, sound: Samples) -> Hearing:
        recogniser = self._recogniser(grammar)
        results = []
        for count, block in enumerate(blocks(sound), start=1):
            began = time.process_time()
            if recogniser.AcceptWaveform((block * 32767).astype("<i2").tobytes()):
                result = recogniser.Result()
                results.append((result, count * BLOCK / RATE + time.process_time() - began))
        results.append((recogniser.FinalResult(), len(sound) / RATE))
        texts = [(json.loads(result)["text"].replace(UNKNOWN, ""), at) for result, at in results]
        return [(Heard(meant, 0), at) for text, at in texts if (meant := understand(grammar, text))]

    def _build(self, grammar: Grammar) -> vosk.KaldiRecognizer:
        answers, commands = expected_sentences(grammar, self._known)
        sentences = answers or commands
        strange = [UNKNOWN] * (1 + len(sentences) // 50)
        return vosk.KaldiRecognizer(self.model, RATE, json.dumps([*sentences, *strange]))


def open_listener(model: Path, *, second: bool = True) -> RecordingListener:
    with checkout_home():
        use_encoder(second)
    moonshine = Moonshine(fetch_model("second-recogniser")) if second else None
    return RecordingListener(Vosk(model), moonshine)


def blocks(sound: Samples) -> Samples:
    return np.pad(sound, (0, -len(sound) % BLOCK)).reshape(-1, BLOCK)
