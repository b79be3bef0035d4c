"""Moonshine, a small recogniser that needs no grammar. Games run it as a process of its own."""

import json
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np

from narrator.devices.workers import serve
from narrator.storage.onnx import session

_RATE = 16_000
_SHORTEST = _RATE // 4  # the encoder fails on very little
_BEGIN, _END = 1, 2  # tokens
_TOKENS_A_SECOND = 7  # more than anybody says
_CACHES = [
    f"past_key_values.{layer}.{side}.{part}"
    for layer in range(8)
    for side in ("decoder", "encoder")
    for part in ("key", "value")
]
_EMPTY = np.zeros((1, 8, 0, 52), np.float32)


class Moonshine:
    """A `Transcriber` in this process."""

    def __init__(self, folder: Path) -> None:
        # The one with the highest peak of memory is loaded first.
        self._decoder = session(_rewritten(folder / "decoder_model_merged_quantized.onnx"))
        self._pieces = _pieces(folder / "tokenizer.json")
        self._encoder = session(folder / "encoder_model_quantized.onnx")

    def transcribe(self, pcm: bytes) -> str:
        sound = np.frombuffer(pcm, "<i2").astype(np.float32) / 32768
        sound = np.pad(sound, (0, max(_SHORTEST - len(sound), 0)))
        (states,) = self._encoder.run(None, {"input_values": sound[None]})
        tokens, caches = [_BEGIN], dict.fromkeys(_CACHES, _EMPTY)
        while tokens[-1] != _END and len(tokens) < 6 + _TOKENS_A_SECOND * len(sound) / _RATE:
            first = len(tokens) == 1
            inputs = {
                "input_ids": np.array([tokens[-1:]], np.int64),
                "encoder_hidden_states": states,
                "use_cache_branch": np.array([not first]),
            }
            logits, *fresh = self._decoder.run(None, inputs | caches)
            for name, cache in zip(_CACHES, fresh, strict=True):
                if first or "decoder" in name:  # the encoder's come only once
                    caches[name] = cache
            tokens.append(int(logits[0, -1].argmax()))
        if tokens[-1] != _END:  # it is repeating itself
            return ""
        text = "".join(self._pieces.get(token, "") for token in tokens)
        return text.replace("\u2581", " ").strip()


def _rewritten(published: Path) -> Path:
    """Made at first use, and again if damaged. Its name holds its checksum."""
    for _ in range(2):
        for file in published.parent.glob("rewritten-*.onnx"):
            if file.stem == f"rewritten-{zlib.crc32(file.read_bytes())}":
                return file
        command = [sys.executable, "-P", "-m", "narrator.devices.hearing.moonshine_head"]
        subprocess.run([*command, published], stdin=subprocess.DEVNULL, check=True)
    raise OSError(f"Cannot keep a file in {published.parent}.")


def _pieces(tokenizer: Path) -> dict[int, str]:
    tokens = json.loads(tokenizer.read_bytes())["model"]["vocab"]
    return {token: piece for piece, token in tokens.items() if piece[0] != "<"}


if __name__ == "__main__":
    serve(lambda: Moonshine(Path(sys.argv[1])))
