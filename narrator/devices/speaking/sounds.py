"""Every sound but speech, made from arithmetic: struck bells, and wind and rain for the night."""

import functools
import random
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile
import soxr

from narrator.core.cues import Effect
from narrator.devices.audio.portaudio import Samples

# Overtones, as (multiple of the pitch, strength).
_WOOD = ((1.0, 1.0), (2.0, 0.25), (4.0, 0.1))
_CHIME = ((1.0, 1.0), (2.0, 0.4), (3.0, 0.2), (4.2, 0.08))
_BRASS = ((1.0, 1.0), (2.0, 0.7), (3.0, 0.5), (4.0, 0.3), (5.0, 0.15))
_CHURCH_BELL = (
    (0.5, 0.5),
    (1.0, 1.0),
    (1.19, 0.7),
    (1.5, 0.4),
    (2.0, 0.9),
    (2.51, 0.4),
    (4.07, 0.2),
)


class _Tune(NamedTuple):
    overtones: tuple[tuple[float, float], ...]
    peak: float
    notes: tuple[tuple[float, int, float], ...]  # start, MIDI pitch, seconds that it rings


_TUNES = {
    Effect.HEARD: _Tune(_WOOD, 0.3, ((0, 81, 0.11),)),
    Effect.REFUSED: _Tune(_BRASS, 0.35, ((0, 58, 0.18), (0.14, 53, 0.3))),
    Effect.TOLL: _Tune(_CHURCH_BELL, 0.75, ((0, 57, 2.4),)),
    Effect.DAWN: _Tune(_CHIME, 0.5, ((0, 72, 1), (0.16, 76, 1), (0.32, 79, 1), (0.48, 84, 1.2))),
    Effect.START: _Tune(_CHIME, 0.6, ((0, 79, 0.3), (0.12, 86, 0.55))),
    # A hand bell, at the pitches where ears are keenest and small speakers loudest.
    Effect.ALARM: _Tune(
        _CHIME,
        0.98,
        tuple((0.8 * peal + 0.07 * n, 88 + n % 2 * 5, 0.4) for peal in range(3) for n in range(8)),
    ),
    Effect.CHIME: _Tune(_CHIME, 0.3, ((0, 88, 1.2),)),
    Effect.FANFARE: _Tune(
        _BRASS,
        0.7,
        (
            *((0, 67, 0.25), (0.15, 72, 0.25), (0.3, 76, 0.25), (0.45, 79, 0.5), (0.75, 76, 0.25)),
            *((0.9, pitch, 1.3) for pitch in (60, 72, 76, 79)),
        ),
    ),
}

_NIGHT_SECONDS = 12
_NIGHT_RATE = 12_000  # made small and then resampled, to spare time and memory
_MOST_RECORDED_SECONDS = 60
_NIGHT_LEVEL = 0.07  # root mean square: 7 dB under speech


@functools.lru_cache(maxsize=len(Effect))
def tone(effect: Effect, rate: int) -> Samples:
    overtones, peak, notes = _TUNES[effect]
    sound = np.zeros(round(max(start + rings for start, _, rings in notes) * rate) + 1)
    for start, pitch, rings in notes:
        t = np.arange(int(rings * rate)) / rate
        hertz = 440 * 2 ** ((pitch - 69) / 12)
        note = sum(
            strength * np.sin(2 * np.pi * hertz * times * t) * np.exp(-(2.5 + times) * t / rings)
            for times, strength in overtones
            if hertz * times < rate / 2
        )
        no_clicks = np.minimum(1, np.minimum(t / 0.003, (rings - t) / 0.03))
        sound[int(start * rate) :][: len(t)] += note * no_clicks
    return np.asarray(sound * (peak / np.abs(sound).max()), np.float32)


def night(rate: int) -> Samples:
    """The night's ambience, as a loop of steady rain whose drops sound much like keys."""
    chance = random.Random(0)
    size = _NIGHT_SECONDS * _NIGHT_RATE
    turn = np.linspace(0, 2 * np.pi, size, endpoint=False, dtype=np.float32)

    def hiss() -> Samples:
        return np.frombuffer(chance.randbytes(size), np.int8).astype(np.float32)

    gusts = 1 + 0.35 * np.sin(2 * turn) + 0.25 * np.sin(5 * turn + 1)
    sound = 0.7 * gusts * _band(hiss(), 120, 500) + 0.55 * _band(hiss(), 600, 4500)
    patter = np.exp(-np.arange(_NIGHT_RATE // 50) / (0.003 * _NIGHT_RATE))
    for low, high in ((500, 1200), (1200, 2800), (2500, 5500)):
        drops = np.zeros(size, np.float32)
        for place in chance.sample(range(size - len(patter)), 4 * _NIGHT_SECONDS):
            drops[place : place + len(patter)] += patter * chance.uniform(0.3, 1)
        sound += 0.2 * _band(drops * hiss(), low, high)
    return np.asarray(soxr.resample(sound * (_NIGHT_LEVEL / sound.std()), _NIGHT_RATE, rate))


def recorded_night(path: Path, rate: int) -> Samples:
    """A pack's own loop, made as loud as ours, which covers sleeves and keys. Raises ValueError."""
    try:
        with soundfile.SoundFile(path) as file:
            sound = file.read(_MOST_RECORDED_SECONDS * file.samplerate, "float32", always_2d=True)
            mono, recorded_at = sound.mean(axis=1), file.samplerate
    except soundfile.SoundFileError:
        raise ValueError(f"{path} is not a WAV, FLAC, Ogg or MP3 recording.") from None
    if len(mono) < recorded_at or not mono.std() > 0:
        raise ValueError(f"{path} is silent, or shorter than a second.")
    return np.asarray(soxr.resample(mono * (_NIGHT_LEVEL / mono.std()), recorded_at, rate))


def _band(noise: Samples, low: float, high: float) -> Samples:
    """Filtered over the whole loop at once, so that its end runs into its start."""
    hertz = np.fft.rfftfreq(len(noise), 1 / _NIGHT_RATE)
    gain = (hertz / low) ** 2 / (1 + (hertz / low) ** 2) / (1 + (hertz / high) ** 2)
    sound = np.fft.irfft(np.fft.rfft(noise) * gain, len(noise))
    return np.asarray(sound / sound.std(), np.float32)
