import subprocess

import numpy as np

from narrator.cli.sound_devices import power_switch
from tests.support.live import LiveNarrator
from tests.support.room import RATE, wait_until


def test_only_the_box_has_a_power_switch(monkeypatch):
    monkeypatch.delenv("NARRATOR_BOX", raising=False)
    assert power_switch() is None


def test_the_power_switch_asks_systemd_and_reports_a_refusal(monkeypatch):
    asked = []

    def refuse_the_second(command, **_):
        asked.append(command)
        if len(asked) == 2:
            raise subprocess.CalledProcessError(1, command)

    monkeypatch.setattr(subprocess, "run", refuse_the_second)
    monkeypatch.setenv("NARRATOR_BOX", "1")
    assert [power_switch()(), power_switch()()] == [True, False]
    assert asked == [["systemctl", "poweroff"]] * 2


def test_the_menu_changes_the_voice_and_the_new_one_is_heard(room):
    with LiveNarrator("--no-screen", room=room) as narrator:
        narrator.expect("What shall we play")
        wait_until(lambda: (room.recording() > 0.01).sum() > RATE // 2, "Death to be heard")
        death = room.recording()
        narrator.key("9\n")
        for question, keys in (("Which setting", "3\n"), ("Which voice", "2\n")):
            narrator.expect(question)
            narrator.key(keys)
        narrator.expect("I am the Moon")
        since = room.mark()
        narrator.expect("What next")
    assert pitch(death) < 160 < pitch(room.recording(since))


def pitch(samples):
    """The median pitch of the loud parts, in hertz. Death is a man, and the Moon a woman."""
    frames = samples[: len(samples) // 640 * 640].reshape(-1, 640)
    loud = frames[frames.std(axis=1) > 0.5 * frames.std(axis=1).max()]
    likeness = np.fft.irfft(np.abs(np.fft.rfft(loud, 1280)) ** 2)
    shortest, longest = RATE // 400, RATE // 70
    return RATE / np.median(likeness[:, shortest:longest].argmax(axis=1) + shortest)
