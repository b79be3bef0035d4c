"""Vosk itself. It can abort, so games run this module as a process of its own.

It keeps one utterance and a few graphs, and imports little: memory is tight.
"""

import contextlib
import json
import random
import shutil
import struct
import sys
import tempfile
import time
from collections.abc import Iterable
from functools import lru_cache, partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any, cast

if __name__ == "__main__":  # Vosk imports these only to download models, and they take 20 MB
    for unused in ("requests", "urllib.request", "tqdm"):
        sys.modules[unused] = cast(Any, SimpleNamespace(urlretrieve=None, tqdm=None))

import vosk

from narrator.devices.hearing.transcripts import UNKNOWN, Transcript, Word
from narrator.devices.workers import serve

# The model's own settings keep too few alternatives to tell a sure result from a guess.
_SEARCH = b"\n--beam=13\n--lattice-beam=7\n--frames-per-chunk=51\n"
_ALTERNATIVES = 20
_RATE = 16_000
_FST, _SYMBOLS = struct.pack("<i", 2125659606), struct.pack("<i", 2125658996)  # OpenFst's marks


class Vosk:
    """A `Recogniser` in this process."""

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        self._model = _load(folder.resolve())
        # A decoder for each grammar, freed whole, because SetGrammar leaks.
        self._decoder = lru_cache(maxsize=4)(partial(_Decoder, self._model))
        self._current: _Decoder | None = None

    def known(self, words: Iterable[str]) -> set[str]:
        return {w for w in words if w.isprintable() and self._model.vosk_model_find_word(w) >= 0}

    def begin(self, sentences: str) -> None:
        self.finish()
        self._current = self._decoder(sentences)

    def feed(self, pcm: bytes) -> str:
        return self._current.feed(pcm) if self._current else ""

    def finish(self) -> list[Transcript]:
        decoder, self._current = self._current, None
        return decoder.finish() if decoder else []

    def pace(self) -> float:
        decoder, noise = _Decoder(self._model, json.dumps([UNKNOWN])), random.randbytes(4 * _RATE)
        began = time.process_time()
        decoder.feed(noise)
        decoder.finish()
        return (time.process_time() - began) / 2


class _Decoder:
    """Vosk's recogniser for one grammar."""

    def __init__(self, model: vosk.Model, sentences: str) -> None:
        self._vosk = vosk.KaldiRecognizer(model, _RATE, sentences)
        self._vosk.SetMaxAlternatives(_ALTERNATIVES)
        self._vosk.SetWords(True)
        self._began = self._now = 0.0  # its clock runs on from one utterance to the next

    def feed(self, pcm: bytes) -> str:
        self._vosk.AcceptWaveform(pcm)
        self._now += len(pcm) / 2 / _RATE
        return str(json.loads(self._vosk.PartialResult()).get("partial", ""))

    def finish(self) -> list[Transcript]:
        began, self._began = self._began, self._now
        if began == self._now:
            return []
        return [
            Transcript(
                found["confidence"],
                tuple(
                    Word(word["word"], word["start"] - began, word["end"] - began)
                    for word in found.get("result", ())
                    if word["word"] != UNKNOWN
                ),
            )
            for found in json.loads(self._vosk.FinalResult()).get("alternatives", ())
        ]


def _load(folder: Path) -> Any:  # noqa: ANN401
    """Vosk reads its settings only from the model's folder, so it is shown a stand-in."""
    with contextlib.suppress(OSError), tempfile.TemporaryDirectory() as scratch:
        changes = {"model.conf": lambda settings: settings + _SEARCH, "Gr.fst": _words_alone}
        parts = (folder / name for name in ("am", "conf", "graph", "ivector"))
        for file in (file for part in parts for file in part.rglob("*") if file.is_file()):
            stand_in = scratch / file.relative_to(folder)
            stand_in.parent.mkdir(parents=True, exist_ok=True)
            if file.name in changes:
                stand_in.write_bytes(changes[file.name](file.read_bytes()))
                continue
            try:
                stand_in.symlink_to(file)
            except OSError:  # Windows keeps links for administrators
                shutil.copyfile(file, stand_in)
        return _open_model(Path(scratch))
    return _open_model(folder)  # a full disk costs some accuracy, and no more


def _words_alone(language: bytes) -> bytes:
    """An empty FST with this one's table of words. Grammars replace the rest, which takes 35 MB."""
    tables = [_SYMBOLS + table for table in language.split(_SYMBOLS, 2)[1:2]]
    kinds = struct.pack("<i6si8s", 6, b"vector", 8, b"standard")
    # The version, whether output symbols follow, properties, the start, states and arcs.
    return b"".join((_FST, kinds, struct.pack("<iiQqqq", 2, 2 * len(tables), 0, -1, 0, 0), *tables))


def _open_model(folder: Path) -> Any:  # noqa: ANN401
    with contextlib.chdir(folder):  # on Windows, Vosk cannot open a path that is not ASCII
        return vosk.Model(".")


if __name__ == "__main__":
    serve(lambda: Vosk(Path(sys.argv[1])))
