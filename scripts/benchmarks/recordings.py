"""Recordings of real people, and mixing them with noise."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr

from narrator.core.errors import UserError
from narrator.core.speech import Grammar
from narrator.devices.hearing.sound import FRAME, RATE, Samples
from narrator.language.sentences import load_sentences, number_forms

DIGITS = {number_forms(n)[1]: str(n) for n in range(10)}
LEAD, TAIL = RATE // 2, 2 * RATE
FAINT = 3e-4  # the white noise of a quiet room, as a share of full scale


@dataclass(frozen=True)
class Clip:
    name: str
    speech: Samples
    truth: object  # None where nothing should be heard


@dataclass(frozen=True)
class Recordings:
    folder: Path
    half: int | None  # 0 is for tuning and 1 for checking
    most: int | None

    def __post_init__(self) -> None:
        if not (self.folder / "orders.json").is_file():
            raise UserError(f"{self.folder} has no orders.json: see docs/performance.md.")

    def answers(self) -> list[Clip]:
        return [Clip(p.stem, read(p), p.parent.name) for p in self._pick("words/yes", "words/no")]

    def other_words(self) -> list[Clip]:
        others = {p.name for p in (self.folder / "words").iterdir()} - {"yes", "no"}
        paths = self._pick(*(f"words/{word}" for word in others))
        return [Clip(p.parent.name + p.stem, read(p), None) for p in paths]

    def digits(self) -> list[Clip]:
        paths = self._pick(*(f"digits/{word}" for word in DIGITS))
        return [Clip(p.parent.name + p.stem, read(p), DIGITS[p.parent.name]) for p in paths]

    def orders(self) -> list[Clip]:
        slots = json.loads((self.folder / "orders.json").read_text())["clips"]
        return [Clip(p.stem, read(p), slots[p.stem]) for p in self._pick("orders")]

    def order_grammar(self) -> Grammar:
        values = json.loads((self.folder / "orders.json").read_text())["values"]
        lists = tuple((slot, tuple((v, v) for v in said)) for slot, said in values.items())
        (order,) = load_sentences(Path(__file__).with_name("orders.yaml")).phrases
        return Grammar((replace(order, lists=lists, bare=True),))

    def noise(self, name: str) -> Samples:
        return _noise(self.folder / "noise" / f"{name}.flac")

    def _pick(self, *folders: str) -> Sequence[Path]:
        paths = [path for name in folders for path in (self.folder / name).glob("*.flac")]
        # A Speech Commands name starts with its speaker, who is kept to one half.
        kept = [p for p in paths if self.half in (None, _hash(p.stem.split("_nohash")[0]) % 2)]
        return sorted(kept, key=lambda p: _hash(p.parent.name + p.name))[: self.most]


def read(path: Path) -> Samples:
    samples, rate = soundfile.read(path, dtype="float32")
    return np.asarray(soxr.resample(samples, rate, RATE), np.float32)


_noise = cache(read)


def mix(clip: Clip, noise: Samples | None = None, snr: float = 0) -> Samples:
    """The clip between silences, over a stretch of the noise that its name picks."""
    chance = np.random.default_rng(_hash(clip.name))
    padded = np.pad(clip.speech, (LEAD, TAIL))
    if noise is None:
        under: Samples = chance.normal(0, FAINT, len(padded)).astype(np.float32)
    else:
        start = chance.integers(len(noise))
        under = noise.take(range(start, start + len(padded)), mode="wrap")
        under = under * np.sqrt(loudest(clip.speech) / loudest(under) / 10 ** (snr / 10))
    mixed = padded + under
    return np.asarray(mixed / max(1, np.abs(mixed).max()), np.float32)


def loudest(samples: Samples) -> float:
    return float(_powers(samples, 2048).max())


def speech_end(clip: Clip) -> float:
    """In seconds from the start of its mix: the last frame within 25 dB of the loudest."""
    powers = _powers(clip.speech, FRAME)
    last = np.flatnonzero(powers >= powers.max() / 10**2.5)[-1]
    return float(LEAD + (last + 1) * FRAME) / RATE


def trimmed(sound: Samples) -> Samples:
    """Without the quiet before and after."""
    loud = np.flatnonzero(np.abs(sound) > np.abs(sound).max() / 10)
    return sound[loud[0] : loud[-1]]


def _powers(samples: Samples, size: int) -> Samples:
    whole = np.pad(samples, (0, -len(samples) % size))
    return np.asarray(np.square(whole).reshape(-1, size).mean(axis=1))


def _hash(text: str) -> int:
    return zlib.crc32(text.encode()) >> 4
