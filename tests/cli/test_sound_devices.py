import subprocess

import pytest

from narrator.cli.sound_devices import power_switch
from tests.support.live import LiveNarrator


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


@pytest.mark.realtime
def test_the_menu_changes_the_voice_and_the_new_one_is_heard(room):
    with LiveNarrator("--no-screen", room=room, module="narrator") as narrator:
        for question, keys in (("What shall we play", "9\n"), ("Which setting", "3\n")):
            narrator.expect(question)
            narrator.key(keys)
        narrator.expect("Which voice")
        narrator.key("2\n")
        narrator.expect("I am the Moon")
        since = room.mark()
        narrator.expect("What next")
        assert "stories" in room.transcript(since)
