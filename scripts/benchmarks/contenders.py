"""The product and stock Vosk, behind one face."""

import json
import time
from functools import cached_property
from pathlib import Path
from typing import Protocol, TypeAlias

import numpy as np
import vosk

from narrator.core.events import Heard
from narrator.core.speech import Grammar, Understood
from narrator.devices.hearing.confidence import Judge
from narrator.devices.hearing.recogniser import UNKNOWN, Recogniser
from narrator.devices.hearing.recordings import hear_recording
from narrator.devices.hearing.sound import BLOCK, RATE, Samples
from narrator.devices.hearing.worker import Vosk
from narrator.language.understanding.sentences import understand

# What was understood, with the second at which each was known; and how often it asked again.
Hearing: TypeAlias = tuple[list[tuple[Understood, float]], int]


class Contender(Protocol):
    def hear(self, grammar: Grammar, sound: Samples) -> Hearing: ...


class Product:
    """Vosk runs in this process, so that processor time can stand in for a quiet machine's."""

    def __init__(self, model: Path) -> None:
        self.recogniser = Recogniser(Vosk(model))
        self.judge = Judge(self.recogniser)

    def hear(self, grammar: Grammar, sound: Samples) -> Hearing:
        events = hear_recording(self.judge, grammar, blocks(sound), time.process_time)
        heard = [(event.understood, at) for event, at in events if isinstance(event, Heard)]
        return heard, len(events) - len(heard)


class Stock:
    """The expected words and [unk], Vosk's own end-pointing, and blocks of 20 ms."""

    def __init__(self, model: Path, judge: Judge) -> None:
        self._folder, self._judge = model, judge

    @cached_property
    def model(self) -> vosk.Model:
        return vosk.Model(str(self._folder))

    def hear(self, grammar: Grammar, sound: Samples) -> Hearing:
        recogniser = vosk.KaldiRecognizer(self.model, RATE, self._sentences(grammar))
        results = []
        for count, block in enumerate(blocks(sound), start=1):
            began = time.process_time()
            if recogniser.AcceptWaveform((block * 32767).astype("<i2").tobytes()):
                result = recogniser.Result()
                results.append((result, count * BLOCK / RATE + time.process_time() - began))
        results.append((recogniser.FinalResult(), len(sound) / RATE))
        texts = [(json.loads(result)["text"].replace(UNKNOWN, ""), at) for result, at in results]
        return [(meant, at) for text, at in texts if (meant := understand(grammar, text))], 0

    def _sentences(self, grammar: Grammar) -> str:
        woken = not any(phrase.bare for phrase in grammar.phrases)
        sentences = json.loads(self._judge.vocabulary(grammar, woken).sentences)
        calls = (grammar.wake_word, f"{grammar.wake_word} {UNKNOWN}")
        return json.dumps([sentence for sentence in sentences if sentence not in calls])


def blocks(sound: Samples) -> Samples:
    return np.pad(sound, (0, -len(sound) % BLOCK)).reshape(-1, BLOCK)
