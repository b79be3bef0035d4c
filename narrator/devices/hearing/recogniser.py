"""The recognisers as the rest of the program sees them: processes, replaced when they fail."""

import contextlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Protocol

from narrator.core.errors import UserError
from narrator.devices.hearing.transcripts import Transcript
from narrator.devices.workers import Worker, WorkerFailed

START_LIMIT = 60.0  # a Pi reads a model from a slow card
CALL_LIMIT = 6.0


class RecogniserFailed(UserError):
    pass


class Recogniser(Protocol):
    """Decodes one utterance at a time, as it arrives, towards the sentences that are expected."""

    def known(self, words: Iterable[str]) -> set[str]:
        """Those that it can hear."""

    def begin(self, sentences: str) -> None:
        """Start an utterance, in place of any that is under way."""

    def feed(self, pcm: bytes) -> str:
        """The likeliest words so far. They lag the sound by most of a second."""

    def finish(self) -> list[Transcript]:
        """The likeliest transcripts of the utterance, best first."""

    def pace(self) -> float:
        """The processor time that a second of sound takes on this machine."""


class Transcriber(Protocol):
    """Writes down a whole utterance, whatever its words."""

    def transcribe(self, pcm: bytes) -> str | None:
        """None if it cannot just now."""


class VoskProcess:
    """A `Recogniser`. If the process dies or hangs, a new one is given the utterance so far."""

    def __init__(self, model: Path) -> None:
        self._model = model
        self._worker = Worker("narrator.devices.hearing.worker", str(model))
        self._utterance: list[tuple[str, object]] = []  # the requests that made it
        self._holder: int | None = None  # the process that has had them

    def known(self, words: Iterable[str]) -> set[str]:
        return set(self._call("known", list(words)))

    def begin(self, sentences: str) -> None:
        self._utterance = []
        self._call("begin", sentences)
        self._utterance, self._holder = [("begin", sentences)], self.pid

    def feed(self, pcm: bytes) -> str:
        words = str(self._call("feed", pcm))
        self._utterance.append(("feed", pcm))
        return words

    def finish(self) -> list[Transcript]:
        transcripts = list(self._call("finish"))
        self._utterance = []
        return transcripts

    def pace(self) -> float:
        return float(self._call("pace"))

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
        for _ in range(2):
            with contextlib.suppress(WorkerFailed):
                if method in ("feed", "finish") and self.pid != self._holder:
                    for request in self._utterance:
                        _ask(self._worker, *request)
                    self._holder = self.pid
                return _ask(self._worker, method, *arguments)
        raise RecogniserFailed(
            f"Vosk cannot use the model in {self._model}. It may be damaged: unpack it again."
        )


class MoonshineProcess:
    """A `Transcriber`. It never keeps a sentence waiting for its model to load."""

    def __init__(self, folder: Path) -> None:
        self.ready = False
        self._worker = Worker("narrator.devices.hearing.moonshine", str(folder))

    def load(self) -> bool:
        """Waits for the process to start, and says whether it works."""
        self.ready = False
        self.ready = self._transcribe(b"") is not None
        return self.ready

    def transcribe(self, pcm: bytes) -> str | None:
        return self._transcribe(pcm) if self.ready and self.pid else None

    @property
    def pid(self) -> int | None:
        """None unless it is running."""
        return self._worker.pid

    def close(self) -> None:
        self._worker.close()

    def _transcribe(self, pcm: bytes) -> str | None:
        try:
            return str(_ask(self._worker, "transcribe", pcm))
        except WorkerFailed:
            self.ready = False
            return None


def _ask(worker: Worker, method: str, *arguments: object) -> Any:  # noqa: ANN401
    return worker.call(method, *arguments, seconds=CALL_LIMIT, start_seconds=START_LIMIT)
