"""The sentence encoder, which gives sentences of like meaning like vectors.

Until `use_encoder`, a process has none, and understands templates alone.
"""

import contextlib
import io
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

import numpy as np
from numpy.typing import NDArray

from narrator.storage import onnx
from narrator.storage.files import write_whole
from narrator.storage.models import ModelUnavailable, model_files

if TYPE_CHECKING:
    from tokenizers import Tokenizer

Vectors: TypeAlias = NDArray[np.float32]
_MOST_TOKENS = 64


class Encoder:
    """Loads its model on first need. The vectors of examples are kept beside it."""

    def __init__(self, files: Mapping[str, Path]) -> None:
        self._model, self._vocabulary = files["model_quantized.onnx"], files["tokenizer.json"]
        self._file = self._model.with_name(f"examples-{zlib.crc32(self._model.read_bytes())}.npz")

    def encode(self, text: str) -> Vectors:
        """A vector of length 1."""
        tokenizer, session = self._loaded
        ids = np.array([tokenizer.encode(text).ids], np.int64)
        given = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        mean: Vectors = session.run(None, given)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)

    def examples(self, texts: Sequence[str]) -> Vectors:
        """One row for each."""
        kept = self._kept
        if new := {text: self.encode(text).astype(np.float16) for text in set(texts) - set(kept)}:
            kept |= new
            file = io.BytesIO()
            np.savez(file, texts=[text.encode() for text in kept], vectors=[*kept.values()])
            with contextlib.suppress(OSError):  # they can be made again
                write_whole(self._file, file.getvalue())
        return np.array([kept[text] for text in texts], np.float32)

    @cached_property
    def _kept(self) -> dict[str, NDArray[np.float16]]:
        try:
            with np.load(self._file) as file:
                return dict(zip(map(bytes.decode, file["texts"]), file["vectors"], strict=True))
        except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
            return {}

    @cached_property
    def _loaded(self) -> tuple["Tokenizer", onnx.Session]:
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(str(self._vocabulary))
        tokenizer.no_padding()
        tokenizer.enable_truncation(_MOST_TOKENS)
        return tokenizer, onnx.session(self._model)


_in_use: Encoder | None = None


def use_encoder(wanted: bool = True) -> str:
    """Fetches and checks the model, for this process. Returns why there is none, if so."""
    global _in_use
    _in_use = None
    if wanted and not all(map(find_spec, ("onnxruntime", "tokenizers"))):
        return "onnxruntime has no build for this system."
    try:
        _in_use = Encoder(model_files("encoder")) if wanted else None
    except ModelUnavailable as reason:
        return str(reason)
    return ""


def encoder_in_use() -> Encoder | None:
    return _in_use
