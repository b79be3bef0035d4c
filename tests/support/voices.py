"""Models for tests and benchmarks, kept between runs in the checkout's .cache/."""

import functools
import os
from pathlib import Path
from unittest import mock

import numpy as np
import soxr

from narrator.storage import models

NARRATOR = "en_US-john-medium"
PLAYER = "en_US-ljspeech-medium"
_KEPT = Path(__file__).parents[2] / ".cache"


def checkout_home():
    """A context in which models are fetched into the checkout's .cache/, and found there."""
    return mock.patch.dict(os.environ, NARRATOR_HOME=str(_KEPT), HF_HUB_OFFLINE="0")


@functools.cache
def fetch_voices() -> dict[str, Path]:
    with checkout_home():
        return {name: models.voice_model(name) for name in (NARRATOR, PLAYER)}


@functools.cache
def fetch_model(name: str) -> Path:
    """The folder of one of the manifest's models."""
    with checkout_home():
        return next(iter(models.model_files(name).values())).parent


def lend_model(name: str, home: Path) -> None:
    """Make one of the manifest's models present in a NARRATOR_HOME."""
    (home / "models").mkdir(parents=True, exist_ok=True)
    (home / "models" / name).symlink_to(fetch_model(name))


def lend_voices(voices: dict[str, Path], home: Path) -> None:
    """Make the voices present in a NARRATOR_HOME."""
    (home / "models").mkdir(parents=True, exist_ok=True)
    for model in voices.values():
        for file in (model, model.with_suffix(".onnx.json")):
            (home / "models" / file.name).symlink_to(file)


@functools.lru_cache(maxsize=256)
def player_says(text: str, rate: int = 16000) -> np.ndarray:
    """Mono float32 samples in a voice that is not the narrator's, the same on every run."""
    from piper import SynthesisConfig

    steady = SynthesisConfig(noise_scale=0.0, noise_w_scale=0.0, length_scale=1.25, volume=0.6)
    chunks = list(_player().synthesize(text, steady))
    samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
    return np.asarray(soxr.resample(samples, chunks[0].sample_rate, rate))


@functools.cache
def _player():  # type: ignore[no-untyped-def]
    from piper import PiperVoice

    return PiperVoice.load(fetch_voices()[PLAYER])
