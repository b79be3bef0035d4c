import subprocess

from narrator.cli.equipment import power_switch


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
