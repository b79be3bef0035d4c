"""The recogniser as the rest of the program sees it: a process that is replaced when it fails."""

import contextlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from narrator.core.errors import UserError
from narrator.devices.hearing.sound import RATE, Samples
from narrator.devices.workers import Worker, WorkerFailed

UNKNOWN = "[unk]"
START_LIMIT = 60.0  # a Pi reads the model from a slow card
CALL_LIMIT = 6.0
DICTATION_LIMIT = 30.0


class RecogniserFailed(UserError):
    pass


@dataclass(frozen=True)
class Word:
    text: str
    start: int  # in samples from the start of what was decoded
    end: int


@dataclass(frozen=True)
class Transcript:
    score: float  # a log likelihood, comparable between grammars for the same sound
    words: tuple[Word, ...]  # without the stretches of unknown sound

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


class Engine(Protocol):
    def known(self, words: list[str]) -> list[str]: ...

    def decode(self, sentences: str, pcm: bytes) -> list[dict[str, Any]]: ...

    def dictate(self, pcm: bytes) -> list[dict[str, Any]]: ...


class Recogniser:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def known(self, words: Iterable[str]) -> set[str]:
        return set(self._engine.known(list(words)))

    def transcripts(self, sentences: str, sound: Samples) -> list[Transcript]:
        """The likeliest readings of one whole utterance, best first."""
        return list(map(_transcript, self._engine.decode(sentences, _pcm(sound))))

    def dictation(self, sound: Samples) -> list[Transcript]:
        """The same with no grammar: ten times slower, and too weak to be used alone."""
        return list(map(_transcript, self._engine.dictate(_pcm(sound))))


def _pcm(sound: Samples) -> bytes:
    return (np.clip(sound, -1, 1) * 32767).astype("<i2").tobytes()


def _transcript(found: dict[str, Any]) -> Transcript:
    words = (_word(word) for word in found.get("result", ()) if word["word"] != UNKNOWN)
    return Transcript(found["confidence"], tuple(words))


def _word(found: dict[str, Any]) -> Word:
    return Word(found["word"], round(found["start"] * RATE), round(found["end"] * RATE))


class VoskProcess:
    """An `Engine`. A request that kills or hangs the process is put once more to a new one."""

    def __init__(self, model: Path) -> None:
        self._model = model
        self._worker = Worker("narrator.devices.hearing.worker", str(model))

    def known(self, words: list[str]) -> list[str]:
        return list(self._call("known", words))

    def decode(self, sentences: str, pcm: bytes) -> list[dict[str, Any]]:
        return list(self._call("decode", sentences, pcm))

    def dictate(self, pcm: bytes) -> list[dict[str, Any]]:
        return list(self._call("dictate", pcm))

    @property
    def pid(self) -> int | None:
        """None unless it is running."""
        return self._worker.pid

    def close(self) -> None:
        self._worker.close()

    def _call(self, method: str, *arguments: object) -> Any:  # noqa: ANN401
        if not self.pid and not (self._model / "graph" / "HCLr.fst").is_file():
            raise RecogniserFailed(
                f"{self._model} has no graph/HCLr.fst. Name one of Vosk's small models: "
                "the large ones cannot be told what to expect."
            )
        limit = DICTATION_LIMIT if method == "dictate" else CALL_LIMIT
        for _ in range(2):
            with contextlib.suppress(WorkerFailed):
                return self._worker.call(
                    method, *arguments, seconds=limit, start_seconds=START_LIMIT
                )
        raise RecogniserFailed(
            f"Vosk cannot use the model in {self._model}. It may be damaged: unpack it again."
        )
