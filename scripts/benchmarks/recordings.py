"""Recordings of real people, rooms and noise, in a half for tuning and a half that is held out."""

import json
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr

from narrator.core.errors import UserError
from narrator.core.speech import Grammar
from narrator.devices.hearing.sound import RATE, Samples
from narrator.language.understanding.sentences import load_sentences, number_forms

NUMBERS = {number_forms(n)[1]: n for n in range(11)}
WAKE_WORD = "jarvis"  # nobody has recorded "narrator"
_COMMANDS = ("repeat", "help")  # those of strings/ that the games have too
_BREATH = int(0.15 * RATE)


@dataclass(frozen=True)
class Clip:
    name: str
    speech: Samples
    truth: object  # None where nothing should be heard


@dataclass(frozen=True)
class Recordings:
    folder: Path
    half: int | None  # 0 is for tuning and 1 is held out
    most: int | None

    def __post_init__(self) -> None:
        for needed in ("orders.json", "strings/transcripts.tsv", "rooms"):
            if not (self.folder / needed).exists():
                raise UserError(f"{self.folder} has no {needed}: see docs/performance.md.")

    def answers(self) -> list[Clip]:
        return self._words("words", ("yes", "no"), str)

    def other_words(self) -> list[Clip]:
        others = {p.name for p in (self.folder / "words").iterdir()} - {"yes", "no"}
        return self._words("words", others, lambda _: None)

    def digits(self, folder: str) -> list[Clip]:
        """Those in words/ are at 16 kHz, and those in digits/ at 8 kHz."""
        return self._words(folder, NUMBERS, lambda word: str(NUMBERS[word]))

    def runs(self) -> list[Clip]:
        """Four or five numbers in one breath."""
        said = [(clip, str(clip.truth).split()) for clip in self._strings()]
        runs = [(clip, words) for clip, words in said if len(words) in (4, 5)]
        return [replace(clip, truth=[NUMBERS[word] for word in words]) for clip, words in runs]

    def woken_commands(self) -> list[Clip]:
        """Each recording of the wake word, and then a command at the same level."""
        commands = [clip for clip in self._strings() if clip.truth in _COMMANDS]
        clips = []
        for n, path in enumerate(self._pick("wake")):
            command = commands[n % len(commands)]
            call, order = (_spoken_part(sound) for sound in (read(path), command.speech))
            joined = np.concatenate((np.pad(call, (0, _BREATH)), order))
            clips.append(Clip(path.stem, joined, command.truth))
        return clips

    def orders(self) -> list[Clip]:
        slots = json.loads((self.folder / "orders.json").read_text())["clips"]
        return [Clip(p.stem, read(p), slots[p.stem]) for p in self._pick("orders")]

    def order_grammar(self) -> Grammar:
        values = json.loads((self.folder / "orders.json").read_text())["values"]
        lists = tuple((slot, tuple((v, v) for v in said)) for slot, said in values.items())
        (order,) = load_sentences(Path(__file__).with_name("orders.yaml")).phrases
        return Grammar((replace(order, lists=lists, bare=True),))

    def meetings(self) -> list[Clip]:
        return [Clip(path.stem, read(path), None) for path in self._alternate("meetings")]

    def rooms(self) -> list[Samples]:
        """Impulse responses."""
        return [read(path) for path in self._alternate("rooms")]

    def noise(self, name: str) -> Samples:
        sound = read(self.folder / "noise" / f"{name}.flac")
        return sound if self.half is None else np.array_split(sound, 2)[self.half]

    def _words(
        self, folder: str, words: Iterable[str], truth: Callable[[str], object]
    ) -> list[Clip]:
        paths = self._pick(*(f"{folder}/{word}" for word in words))
        return [Clip(p.parent.name + p.stem, read(p), truth(p.parent.name)) for p in paths]

    def _strings(self) -> list[Clip]:
        folder = self.folder / "strings"
        rows = (line.split("\t") for line in (folder / "transcripts.tsv").read_text().splitlines())
        kept = [(name, words) for name, words in rows if self._has(name.split("-")[1])]
        return [Clip(name, read(folder / name), words) for name, words in kept]

    def _pick(self, *folders: str) -> list[Path]:
        paths = [path for name in folders for path in (self.folder / name).glob("*.flac")]
        # A Speech Commands name starts with its speaker.
        kept = [path for path in paths if self._has(path.stem.split("_nohash")[0])]
        return sorted(kept, key=lambda p: seed(p.parent.name + p.name))[: self.most]

    def _has(self, speaker: str) -> bool:
        return self.half in (None, seed(speaker) % 2)

    def _alternate(self, folder: str) -> list[Path]:
        paths = sorted((self.folder / folder).glob("*.flac"))
        return paths if self.half is None else paths[self.half :: 2]


@cache
def read(path: Path) -> Samples:
    samples, rate = soundfile.read(path, dtype="float32")
    return np.asarray(soxr.resample(samples, rate, RATE), np.float32)


def trimmed(sound: Samples, margin: int = 0) -> Samples:
    """Without the quiet before and after."""
    loud = np.flatnonzero(np.abs(sound) > np.abs(sound).max() / 10)
    return sound[max(loud[0] - margin, 0) : loud[-1] + margin]


def seed(text: str) -> int:
    return zlib.crc32(text.encode()) >> 4


def _spoken_part(sound: Samples) -> Samples:
    return np.asarray(trimmed(sound, RATE // 20) * 0.3 / np.abs(sound).max(), np.float32)
