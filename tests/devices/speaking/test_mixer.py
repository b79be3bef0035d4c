import numpy as np
import pytest

from narrator.core.cues import Effect
from narrator.devices.speaking.mixer import Clip, Mixer
from narrator.devices.speaking.sounds import night, tone

RATE = 22050


@pytest.fixture
def finished():
    return []


@pytest.fixture
def mixer(finished):
    mixer = Mixer(finished.append)
    mixer.set_volume(10)
    return mixer


def steady(level, size):
    return np.full(size, level, np.float32)


def pull(mixer, size):
    block = steady(0, size)
    mixer.fill(block)
    return block


def test_clips_follow_each_other_without_a_gap_and_beeps_sound_over_them(mixer, finished):
    mixer.add(Clip(steady(0.25, 3), ticket=1))
    mixer.add(Clip(steady(0.5, 3), ticket=2))
    mixer.beep(steady(0.125, 1))
    assert (list(pull(mixer, 4)), finished) == ([0.375, 0.25, 0.25, 0.5], [1])
    assert (list(pull(mixer, 4)), finished) == ([0.5, 0.5, 0, 0], [1, 2])


def test_clearing_fades_out_and_does_not_click(mixer):
    mixer.add(Clip(steady(0.5, RATE)))
    mixer.clear()
    block = pull(mixer, 1000)
    assert (block[0], block[-1]) == (0.5, 0)
    assert np.abs(np.diff(block)).max() < 0.01


def test_ambience_ducks_under_speech_but_never_stops(mixer):
    def level_after_a_second():
        return [pull(mixer, 441) for _ in range(50)][-1].mean()

    mixer.set_night(steady(0.2, 1000))
    mixer.ambience = True
    assert level_after_a_second() == pytest.approx(0.2)
    mixer.add(Clip(steady(0, RATE), speech=True))
    assert 0.05 < level_after_a_second() < 0.1
    assert level_after_a_second() == pytest.approx(0.2)
    mixer.ambience = False
    assert level_after_a_second() == 0


def test_each_volume_is_louder_than_the_last_and_nothing_passes_full_scale(mixer):
    heard = []
    for level in range(1, 11):
        mixer.set_volume(level)
        mixer.beep(steady(1.2, 1))
        heard.append(pull(mixer, 2)[0])
    assert heard == sorted(set(heard))
    assert heard[-1] == 1


@pytest.mark.parametrize("effect", Effect)
@pytest.mark.parametrize("rate", [8000, 48000])
def test_every_effect_is_audible_and_starts_and_ends_at_rest(effect, rate):
    sound = tone(effect, rate)
    assert 0.25 < np.abs(sound).max() < 1
    assert np.abs(sound[[0, -1]]).max() < 0.01


def test_the_alarm_is_the_loudest_effect():
    assert max(Effect, key=lambda effect: np.square(tone(effect, RATE)).sum()) is Effect.ALARM


def test_the_night_has_no_lull_at_the_pitch_of_key_clicks():
    tenths = night(RATE).reshape(-1, RATE // 10)
    clicks = np.abs(np.fft.rfft(tenths))[:, 100:500]  # 1 to 5 kHz
    levels = np.sqrt(np.square(clicks).sum(axis=1))
    assert levels.min() > 0.7 * np.median(levels)
    assert np.square(clicks).sum() > 0.1 * np.square(np.abs(np.fft.rfft(tenths))).sum()
