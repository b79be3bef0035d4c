"""Rooms and crowds as arithmetic, for tests and benchmarks. Sound is mono float32 at RATE."""

import numpy as np
import soxr

RATE = 16000


def powers(sound: np.ndarray, size: int) -> np.ndarray:
    """The mean square of each frame of this size."""
    whole = np.pad(sound, (0, -len(sound) % size))
    return np.asarray(np.square(whole).reshape(-1, size).mean(axis=1))


def loudest(sound: np.ndarray) -> float:
    return float(powers(sound, 2048).max())


def levelled(sound: np.ndarray, level: float) -> np.ndarray:
    """With its loudest moment at this share of full scale."""
    return np.asarray(sound * level / np.sqrt(loudest(sound)), np.float32)


def through(room: np.ndarray, sound: np.ndarray) -> np.ndarray:
    """The sound after a room's impulse response, as long and as loud as it was."""
    size = 1 << (len(sound) + len(room)).bit_length()
    heard = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(room, size))[: len(sound)]
    return levelled(heard, np.sqrt(loudest(sound)))


def drifted(sound: np.ndarray, ppm: float) -> np.ndarray:
    """As sampled by a clock that runs so many parts in a million faster."""
    return np.asarray(soxr.resample(sound, RATE, RATE * (1 + ppm / 1e6)), np.float32)


def made_up_room(seed: int, seconds: float = 0.4) -> np.ndarray:
    """An impulse response: the direct sound, and a ring 6 dB below it that fades in `seconds`."""
    times = np.arange(int(seconds * RATE)) / RATE
    ring = np.random.default_rng(seed).normal(size=len(times)) * 1000 ** (-times / seconds)
    room = np.concatenate(([2.0], ring / np.linalg.norm(ring)))
    return np.asarray(room / np.linalg.norm(room), np.float32)


def made_up_crowd(speech: np.ndarray, voices: int = 16, seconds: int = 20) -> np.ndarray:
    """The speech many times over, at different pitches, and backwards so that it holds no word."""
    chance = np.random.default_rng(0)
    paced = (
        soxr.resample(speech[::-1], RATE * chance.uniform(0.6, 1.1), RATE) for _ in range(voices)
    )
    each = [
        np.resize(np.roll(voice, chance.integers(len(voice))), seconds * RATE) for voice in paced
    ]
    return through(made_up_room(1), np.sum(each, axis=0))
