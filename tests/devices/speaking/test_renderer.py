"""The real synthesisers, with no sound device."""

import contextlib
import io
import re
import signal
import threading
from pathlib import Path

import numpy as np
import pytest
import soundfile

from narrator.core.errors import UserError
from narrator.core.events import Fault, Mended, Part
from narrator.core.lines import Line
from narrator.devices.speaking import fallback, synthesiser
from narrator.devices.speaking.renderer import Renderer
from narrator.devices.speaking.synthesiser import RATE, Synthesiser
from narrator.devices.workers import Interrupted, Worker
from narrator.language.wording.voice import VoiceChoice
from tests.support.room import transcribe, wait_until

LONG = "The sun comes up over the town and one of you does not wake to see."


@pytest.fixture
def events():
    return []


@pytest.fixture
def open_renderer(events):
    with contextlib.ExitStack() as stack:
        yield lambda **voice: stack.enter_context(
            contextlib.closing(Renderer(VoiceChoice(**voice), events.append))
        )


@pytest.fixture
def plain(open_renderer, plain_voice):
    return open_renderer()


@pytest.fixture
def rendered(monkeypatch):
    """Every sentence that a synthesiser has finished, in order."""
    log, render = [], Synthesiser.render

    def logged(self, sentence, unwanted):
        samples = render(self, sentence, unwanted)
        log.append(sentence)
        return samples

    monkeypatch.setattr(Synthesiser, "render", logged)
    return log


def worker(renderer):
    return renderer._voices.preferred.worker.process


def has_speech(samples):
    return len(samples) > RATE / 4 and samples.std() > 0.03


def test_piper_is_understood_gives_way_mid_sentence_and_is_replaced_when_it_crashes(
    piper_voices, vosk_model, open_renderer, events
):
    renderer = open_renderer()
    assert renderer.engine == "piper"
    rivals = ["now close your eyes", "now open your hands", "good night everybody"]
    assert re.search(
        "close|eyes", transcribe(renderer.speech("Now close your eyes."), RATE, rivals)
    )

    first = worker(renderer)
    with pytest.raises(Interrupted):
        renderer._voices.preferred.render(LONG, lambda: True)
    assert has_speech(renderer.speech("Yes."))
    assert worker(renderer) is first

    first.send_signal(signal.SIGSTOP)  # so that it is still at work when it dies
    threading.Timer(0.2, first.kill).start()
    assert has_speech(renderer.speech(LONG))
    assert LONG not in renderer.cache
    assert events == []


def test_a_piper_that_will_not_start_is_replaced_and_taken_back(
    piper_voices, open_renderer, events, home, monkeypatch
):
    real = piper_voices["en_US-john-medium"]
    model = home / "models/mine.onnx"
    model.write_text("not a model")
    Path(f"{model}.json").symlink_to(f"{real}.json")
    renderer = open_renderer(piper="mine")
    assert all(has_speech(renderer.speech(word)) for word in ("One.", "Two.", "Three."))
    assert events == [Fault(Part.VOICE, Line("speaking.plain-voice"))]

    model.unlink()
    model.symlink_to(real)
    monkeypatch.setattr(fallback.VoiceFallback, "_resting", lambda *_: False)
    assert has_speech(renderer.speech("Four."))
    assert events[1:] == [Mended(Part.VOICE)]


def test_a_hung_synthesiser_is_killed_and_restarted(plain, events, monkeypatch):
    plain.speech("One.")
    hung = worker(plain)
    hung.send_signal(signal.SIGSTOP)
    monkeypatch.setattr(synthesiser, "RENDER_SECONDS", 1.5)
    assert has_speech(plain.speech("Two."))
    assert hung.poll() == -signal.SIGKILL
    assert events == []


def test_a_worker_does_not_outlive_the_narrator(plain):
    plain.speech("One.")
    worker(plain).stdin.close()
    assert worker(plain).wait(timeout=30) == 0


def test_with_no_voice_at_all_there_is_one_fault_and_time_to_read(
    open_renderer, events, monkeypatch
):
    monkeypatch.setenv("NARRATOR_SYNTH", "pyttsx3")
    monkeypatch.setattr("sys.executable", "false")
    renderer = open_renderer()
    for sentence in (LONG, "Again."):
        samples = renderer.speech(sentence)
        assert len(samples) > RATE / 2
        assert not samples.any()
    assert events == [Fault(Part.VOICE, Line("speaking.no-voice"))]


def test_without_its_model_piper_gives_way_and_says_why(open_renderer, capsys):
    assert open_renderer().engine == "pyttsx3"
    assert "narrator prepare" in capsys.readouterr().err


def test_an_unknown_synthesiser_is_refused(open_renderer, monkeypatch):
    monkeypatch.setenv("NARRATOR_SYNTH", "parrot")
    with pytest.raises(UserError, match="piper or pyttsx3"):
        open_renderer()


def test_pyttsx3_renders_each_sentence_whole_and_only_once(plain, rendered):
    lengths = [len(plain.speech(sentence)) / RATE for sentence in (LONG, "No.", LONG)]
    assert lengths[0] == lengths[2] > 3 > 1 > lengths[1]
    assert rendered == [LONG, "No."]


def test_what_is_needed_now_comes_before_soon_and_soon_before_idle(plain, rendered):
    now = threading.Thread(target=plain.speech, args=("Now.",))
    with plain._rendering:
        now.start()
        wait_until(lambda: plain._needed, "the sentence to be asked for")
        plain.anticipate(iter(["Idle one. Idle two."]), idle=True)
        plain.prepare(["Earlier guess."])
        plain.prepare(["Latest guess.", "Now."])
    wait_until(lambda: len(rendered) == 5, "all to be rendered")
    assert rendered == ["Now.", "Latest guess.", "Earlier guess.", "Idle one.", "Idle two."]


def test_guesses_come_between_soon_and_idle_and_replace_the_last(plain, rendered):
    def failing():
        yield "First guess."
        yield "Second guess."
        raise KeyError

    now = threading.Thread(target=plain.speech, args=("Now.",))
    with plain._rendering:
        now.start()
        wait_until(lambda: plain._needed, "the sentence to be asked for")
        plain.anticipate(iter(["Idle."]), idle=True)
        plain.anticipate(iter(["Stale guess."]), idle=False)
        plain.anticipate(failing(), idle=False)
        plain.prepare(["Soon."])
    wait_until(lambda: len(rendered) == 5, "all to be rendered")
    assert rendered == ["Now.", "Soon.", "First guess.", "Second guess.", "Idle."]


def test_masked_numbers_have_one_length_and_leave_one_trace(plain, monkeypatch):
    among, fetched, get = ("1", "17", "2"), [], plain.cache.get
    plain.masked("1", among)
    monkeypatch.setattr(plain.cache, "get", lambda text: fetched.append(text) or get(text))
    renderings = [plain.masked(number, among) for number in among]
    assert len({len(rendering) for rendering in renderings}) == 1
    assert not np.array_equal(renderings[0], renderings[2])
    assert fetched == list(among) * 3


def test_a_full_disk_costs_one_warning(plain, events, home):
    (home / "cache").touch()
    assert all(has_speech(plain.speech(word)) for word in ("One.", "Two."))
    assert events == [Fault(Part.DISK, Line("speaking.cache-unwritable"))]


def test_silence_is_a_failure_unless_the_text_is_in_another_script(plain, events, monkeypatch):
    file = io.BytesIO()
    soundfile.write(file, np.zeros(0), RATE, format="AIFF")
    monkeypatch.setattr(Worker, "call", lambda *_, **__: file.getvalue())
    plain.speech("\u674e.")
    assert events == []
    plain.speech("Two.")
    assert "Two." not in plain.cache
    assert events == [Fault(Part.VOICE, Line("speaking.no-voice"))]
