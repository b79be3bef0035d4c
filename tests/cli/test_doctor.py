import subprocess
import sys

import numpy as np
import pytest

from narrator.cli.findings import Health, check_disk, check_voice, judge_microphone
from narrator.devices.speaking.synthesiser import Synthesiser
from tests.support.live import LiveNarrator
from tests.support.room import RATE

WAVE = np.sin(np.arange(16000, dtype=np.float32) / 10)


@pytest.mark.parametrize(
    ("gain", "understood", "health", "verdict"),
    [
        (0, False, Health.BAD, "silent"),
        (0.005, False, Health.BAD, "faint"),
        (0.005, True, Health.DOUBTFUL, "faint"),
        (0.3, True, Health.GOOD, "good"),
        (0.3, None, Health.GOOD, "good"),
        (0.3, False, Health.BAD, "unclear"),
        (5, True, Health.BAD, "loud"),
    ],
)
def test_microphone_levels(gain, understood, health, verdict):
    found = judge_microphone(np.clip(WAVE * gain, -1, 1), "USB", understood=understood)
    assert (found.health, found.line.key) == (health, f"doctor.microphone.{verdict}")


def test_a_disk_that_takes_no_saves(home):
    (home / "saves").write_text("in the way")
    assert check_disk().health is Health.BAD


def test_a_voice_that_will_not_start(tmp_path):
    found = check_voice(Synthesiser("piper", str(tmp_path / "gone.onnx"), 1.0, ""))
    assert (found.health, found.line.key) == (Health.BAD, "doctor.piper.bad")


def test_a_healthy_narrator_passes_aloud(room, quick_speech):
    with LiveNarrator("doctor", "--wait", "60", room=room) as doctor:
        doctor.expect("say yes")
        doctor.say("Yes.", "Yes, I can.", until=lambda: "microphone hears" in doctor.output)
        doctor.expect("Press five")
        doctor.key("5")
        doctor.expect("All is well")
        assert "MEND" not in doctor.output
    assert np.sum(np.abs(room.recording()) > 0.01) > 2 * RATE  # more than any tones could make


def test_with_no_terminal_and_no_models_it_ends_with_cures(room, home, tmp_path):
    room.stop()
    (home / "settings.json").write_text('{"version": 1, "voice": "nobody", "microphone": "Gone"}')
    (tmp_path / "alsa.conf").write_text("pcm.default.type pulse")  # hides any real sound card
    broken = {"NARRATOR_MODEL": str(tmp_path), "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    done = subprocess.run(
        [sys.executable, "-m", "narrator", "doctor", "--wait", "0"],
        env=room.env | broken,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (done.returncode, done.stderr) == (1, "")
    to_mend = {line[6:18].strip() for line in done.stdout.splitlines() if line.startswith("MEND")}
    assert to_mend == {"speaker", "voice pack", "recogniser", "microphone", "keypad"}
    assert "narrator prepare" in done.stdout
