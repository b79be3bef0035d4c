"""Making an utterance easy for Vosk, whatever the room and the microphone.

Taking noise away is not enough: what is left of other voices still sounds like words. A steady
hiss laid over it does not, and the model is used to that.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from narrator.devices.hearing.sound import RATE, Samples

LEVEL = -18.0  # dB of full scale for the loudest moment: where the model hears best
HISS = -38.0  # dB below that
TILT = 0.7  # the hiss leans to the treble, where consonants lost by a poor microphone belong
TREBLE = -28.0  # dB of hiss above 4 kHz for a microphone with nothing there, such as a headset
NO_TREBLE = 1e-4  # the share of a sound's power up there, below which it has none
BRIGHTEN = 0.3  # a room's ring is mostly bass
KEEP = 0.6  # the least that is left of any frequency: taking more damages a distant voice

_SIZE, _HOP = 512, 128
_WINDOW = np.sqrt(np.hanning(_SIZE + 1)[:-1]).astype(np.float32)
_WHITE = np.random.default_rng(0).standard_normal(1 << 15, np.float32)
_HISS = (_WHITE - TILT * np.roll(_WHITE, 1)) / np.hypot(1, TILT) * 10 ** (HISS / 20)
_HIGH = np.fft.irfft(np.fft.rfft(_WHITE) * (np.fft.rfftfreq(len(_WHITE)) > 0.25))
_HISS_AND_TREBLE = _HISS + _HIGH / _HIGH.std() * 10 ** (TREBLE / 20)


def clean(sound: Samples, room: Samples) -> Samples:
    """`room` is what came before, mostly noise."""
    hiss = np.resize(_HISS_AND_TREBLE if _lacks_treble(sound) else _HISS, len(sound))
    if len(room) >= 4 * _SIZE:
        sound = _subtract(sound, _noise(room))
    sound = sound - sound.mean()
    sound = sound - BRIGHTEN * np.roll(sound, 1)
    energy = np.cumsum(np.square(np.pad(sound, (2048, 0)), dtype=np.float64))
    loudest = np.sqrt((energy[2048:] - energy[:-2048]).max() / 2048) + 1e-9
    return np.asarray((sound / loudest + hiss) * 10 ** (LEVEL / 20), np.float32)


def spectra(sound: Samples, hop: int = _HOP) -> np.ndarray:
    return np.fft.rfft(sliding_window_view(sound, _SIZE)[::hop] * _WINDOW)


def _lacks_treble(sound: Samples) -> bool:
    powers = np.square(np.abs(spectra(np.pad(sound, (0, _SIZE)), _SIZE // 2))).sum(axis=0)
    return bool(powers[_SIZE * 4400 // RATE :].sum() < NO_TREBLE * powers.sum())


def _noise(room: Samples) -> Samples:
    powers = np.square(np.abs(spectra(room, _SIZE // 2)))
    totals = powers.sum(axis=1)
    return np.asarray(powers[totals <= 3 * np.percentile(totals, 30)].mean(axis=0))


def _subtract(sound: Samples, noise: Samples) -> Samples:
    lead = _SIZE - _HOP
    frames = spectra(np.pad(sound, (lead, _SIZE)))
    powers = np.square(np.abs(frames))
    for axis in (0, 1):  # smoothing keeps the remains from warbling
        powers = (powers + np.roll(powers, 1, axis) + np.roll(powers, -1, axis)) / 3
    gains = np.maximum(1 - noise / (powers + 1e-12), KEEP)
    pieces = np.fft.irfft(frames * gains) * _WINDOW / 2
    joined = np.zeros(len(pieces) * _HOP + _SIZE, np.float32)
    for n in range(_SIZE // _HOP):
        run = pieces[n :: _SIZE // _HOP].ravel()
        joined[n * _HOP : n * _HOP + len(run)] += run
    return joined[lead : lead + len(sound)]
