"""Vosk itself. It can abort, so games run this module as a process of its own.

It keeps nothing between requests but a few graphs, and imports little: memory is tight.
"""

import contextlib
import json
import shutil
import sys
import tempfile
from functools import lru_cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any, cast

if __name__ == "__main__":  # Vosk imports these only to download models, and they take 20 MB
    for unused in ("requests", "urllib.request", "tqdm"):
        sys.modules[unused] = cast(Any, SimpleNamespace(urlretrieve=None, tqdm=None))

import vosk

from narrator.devices.workers import serve

# The model's own settings keep too few alternatives to tell a sure result from a guess.
_SEARCH = "\n--beam=13\n--lattice-beam=6\n--frames-per-chunk=51\n"
_ALTERNATIVES = 20
_RATE = 16_000
_DICTATION_LIFE = 20  # seconds of sound, each of which adds 1 or 2 MB


class Vosk:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        self._model = _load(folder.resolve())
        # A recogniser for each grammar, freed whole, because SetGrammar leaks.
        self._recogniser = lru_cache(maxsize=4)(self._build)
        self._dictation: Any = None

    def known(self, words: list[str]) -> list[str]:
        return [w for w in words if w.isprintable() and self._model.vosk_model_find_word(w) >= 0]

    def decode(self, sentences: str, pcm: bytes) -> list[dict[str, Any]]:
        """Vosk's alternatives, with times from the start of this sound."""
        return _alternatives(self._recogniser(sentences), pcm)

    def dictate(self, pcm: bytes) -> list[dict[str, Any]]:
        """As `decode`, in any English. Its graph grows with use, so it is often made anew."""
        if self._dictation is None or self._dictation.seconds_fed > _DICTATION_LIFE:
            self._dictation = None  # never two at once
            self._dictation = self._build()
        return _alternatives(self._dictation, pcm)

    def _build(self, *sentences: str) -> Any:  # noqa: ANN401
        recogniser = vosk.KaldiRecognizer(self._model, _RATE, *sentences)
        recogniser.SetMaxAlternatives(_ALTERNATIVES)
        recogniser.SetWords(True)
        recogniser.seconds_fed = 0.0  # its clock runs on from one utterance to the next
        return recogniser


def _alternatives(recogniser: Any, pcm: bytes) -> list[dict[str, Any]]:  # noqa: ANN401
    recogniser.AcceptWaveform(pcm)
    result = json.loads(recogniser.FinalResult())
    alternatives: list[dict[str, Any]] = result.get("alternatives", [])
    for word in (word for found in alternatives for word in found.get("result", ())):
        word["start"] -= recogniser.seconds_fed
        word["end"] -= recogniser.seconds_fed
    recogniser.seconds_fed += len(pcm) / 2 / _RATE
    return alternatives


def _load(folder: Path) -> Any:  # noqa: ANN401
    """Vosk reads its settings only from the model's folder, so it is shown a stand-in."""
    with contextlib.suppress(OSError), tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "conf").mkdir()
        for name, extra in (("conf/mfcc.conf", ""), ("conf/model.conf", _SEARCH)):
            Path(scratch, name).write_text((folder / name).read_text() + extra)
        for part in filter(Path.is_dir, (folder / name for name in ("am", "graph", "ivector"))):
            try:
                Path(scratch, part.name).symlink_to(part, target_is_directory=True)
            except OSError:  # Windows keeps links for administrators
                shutil.copytree(part, Path(scratch, part.name))
        return _open_model(Path(scratch))
    return _open_model(folder)  # a full disk costs some accuracy, and no more


def _open_model(folder: Path) -> Any:  # noqa: ANN401
    with contextlib.chdir(folder):  # on Windows, Vosk cannot open a path that is not ASCII
        return vosk.Model(".")


if __name__ == "__main__":
    serve(lambda: Vosk(Path(sys.argv[1])))
