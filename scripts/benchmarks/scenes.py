"""Putting a recording in a room, with noise around it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from narrator.devices.hearing.sound import FRAME, RATE, Samples
from scripts.benchmarks.recordings import Clip, Recordings, seed
from tests.support.acoustics import loudest, powers, through

FAINT = 3e-4  # the white noise of a quiet room, as a share of full scale
_TAIL = 2 * RATE


@dataclass(frozen=True)
class Scene:
    """A clip's name picks its room and its stretch of noise, so every run hears the same."""

    noises: Sequence[Samples] = ()
    snr: float = 0  # dB between the loudest moments of the speech and of the noise
    rooms: Sequence[Samples] = ()  # with none, the speaker is close to the microphone
    indoors: bool = False  # the noise goes through a room too, as music does

    def mix(self, clip: Clip) -> Samples:
        chance = np.random.default_rng(seed(clip.name))
        speech = self._in_a_room(np.pad(clip.speech, (self._lead, _TAIL)), chance)
        under = chance.normal(0, FAINT, len(speech)).astype(np.float32)
        if self.noises:
            noise = self.noises[int(chance.integers(len(self.noises)))]
            start = chance.integers(len(noise))
            under = noise.take(np.arange(start, start + len(speech)), mode="wrap")
            under = self._in_a_room(under, chance) if self.indoors else under
            under = under * np.sqrt(loudest(speech) / loudest(under) / 10 ** (self.snr / 10))
        mixed = speech + under
        return np.asarray(mixed / max(1, np.abs(mixed).max()), np.float32)

    def speech(self, clip: Clip) -> tuple[int, int]:
        """Its start and end in the mix, in samples: the dry frames within 25 dB of the loudest."""
        levels = powers(clip.speech, FRAME)
        loud = np.flatnonzero(levels >= levels.max() / 10**2.5)
        return self._lead + int(loud[0]) * FRAME, self._lead + int(loud[-1] + 1) * FRAME

    @property
    def _lead(self) -> int:
        return 2 * RATE if self.rooms else RATE // 2

    def _in_a_room(self, sound: Samples, chance: np.random.Generator) -> Samples:
        if not self.rooms:
            return sound
        return through(self.rooms[int(chance.integers(len(self.rooms)))], sound)


class RoomScenes:
    """The scenes of a game night, each in a measured room."""

    def __init__(self, recordings: Recordings) -> None:
        self._recordings = recordings
        self.quiet = Scene(rooms=recordings.rooms())

    def party(self, snr: float) -> Scene:
        crowds = [self._recordings.noise(name) for name in ("cafe", "cheering")]
        return Scene(crowds, snr, self.quiet.rooms)

    def song(self, snr: float) -> Scene:
        return Scene([self._recordings.noise("song")], snr, self.quiet.rooms, indoors=True)

    def talk(self, snr: float) -> Scene:
        return Scene([clip.speech for clip in self._recordings.meetings()], snr, self.quiet.rooms)
