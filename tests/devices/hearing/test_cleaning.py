"""The sound that Vosk is given."""

import numpy as np
import soxr

from narrator.devices.hearing.cleaning import clean
from narrator.devices.hearing.sound import RATE


def treble(sound):
    powers = np.square(np.abs(np.fft.rfft(clean(sound.astype(np.float32), sound[:0]))))
    return powers[len(powers) * 6 // 10 :].sum() / powers.sum()


def test_hiss_stands_in_for_the_treble_only_where_the_microphone_has_none():
    hum = np.sin(np.arange(RATE) / 8) * np.hanning(RATE)
    wide = hum + np.random.default_rng(0).normal(0, 0.008, RATE)
    narrow = soxr.resample(soxr.resample(wide, RATE, 8000), 8000, RATE)
    assert treble(narrow) > 2 * treble(wide)
