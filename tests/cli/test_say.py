import pytest
import soundfile

from narrator.cli import prepare as preparing
from narrator.cli.say import say
from narrator.core.errors import UserError
from tests.support.room import wait_until

pytestmark = pytest.mark.usefixtures("plain_voice")


def test_say_writes_a_file(tmp_path):
    say("Good evening. Sit down.", out=tmp_path / "hello.FLAC")
    samples, rate = soundfile.read(tmp_path / "hello.FLAC")
    assert len(samples) > rate
    assert samples.std() > 0.03


@pytest.mark.parametrize(
    ("text", "out", "reason"),
    [
        (" ... ", "a.wav", "no words"),
        ("Hi.", "a.txt", "must end in"),
        ("Hi.", "no/a.wav", "No such"),
    ],
)
def test_say_refuses_with_the_cause(tmp_path, text, out, reason):
    with pytest.raises(UserError, match=reason):
        say(text, out=tmp_path / out)
    assert not list(tmp_path.iterdir())


def test_say_speaks_aloud_or_names_the_cure(room, monkeypatch):
    monkeypatch.setenv("PULSE_SERVER", room.env["PULSE_SERVER"])
    say("Hello.")
    wait_until(lambda: room.first_sound(0), "speech")
    room.stop()
    with pytest.raises(UserError, match="Plug one in"):
        say("Hello.")


@pytest.mark.usefixtures("encoder")
def test_prepare_renders_the_fixed_sentences_and_the_masked_numbers(
    vosk_model, home, monkeypatch, capsys
):
    monkeypatch.setattr(preparing, "fixed_sentences", lambda pack: ["Night falls.", "Wake up."])
    monkeypatch.setattr(preparing, "MAX_PLAYERS", 2)
    preparing.prepare(model=vosk_model)
    assert "5 of 5 sentences are ready" in capsys.readouterr().out
    assert len(list(home.glob("cache/speech-*/*.flac"))) == 5
