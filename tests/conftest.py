"""Every test has a home of its own and no network. Real speech parts are asked for by fixture."""

import gc
import os
import tempfile
from pathlib import Path

import pytest

from narrator.language.understanding.encoder import use_encoder
from narrator.storage import models
from narrator.storage.folders import packs_folder
from tests.support.browser import chromium
from tests.support.games import install_snap
from tests.support.room import Room
from tests.support.voices import fetch_voices, lend_model, lend_voices

_ENVIRONMENT = dict(os.environ)
_MARKER_OF_FIXTURE = {
    "vosk_model": "models",
    "piper_voices": "models",
    "encoder": "models",
    "second_recogniser": "models",
    "plain_voice": "models",
    "browser": "browser",
    "room": "live",
}


@pytest.hookimpl(tryfirst=True)  # before -m chooses
def pytest_collection_modifyitems(items):
    """Marks each test by the fixtures that it uses."""
    for item in items:
        for fixture in _MARKER_OF_FIXTURE.keys() & item.fixturenames:
            item.add_marker(_MARKER_OF_FIXTURE[fixture])


def pytest_collection_finish():
    gc.freeze()  # or each full garbage collection would go through every test and module again
    gc.set_threshold(50_000)  # the virtual tables keep all that they are sent, and free little


@pytest.fixture(autouse=True)
def home(request, tmp_path_factory, monkeypatch):
    """NARRATOR_HOME. It holds the Piper voices if the test uses `piper_voices` or `room`."""
    folder = Path(tempfile.mkdtemp(prefix="home", dir=tmp_path_factory.getbasetemp()))
    if "piper_voices" in request.fixturenames:
        lend_voices(request.getfixturevalue("piper_voices"), folder)
    monkeypatch.setenv("NARRATOR_HOME", str(folder))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.delenv("NARRATOR_SYNTH", raising=False)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)  # only a power cut could tell
    use_encoder(False)
    if request.node.get_closest_marker("guide"):
        install_snap(monkeypatch, tmp_path_factory.getbasetemp())
    return folder


@pytest.fixture(scope="session")
def vosk_model():
    """The folder of the real recogniser's model."""
    named = _ENVIRONMENT.get("NARRATOR_MODEL")
    if not named:
        pytest.fail("NARRATOR_MODEL must name a Vosk model's folder. scripts/test sets it.")
    return models.recogniser_model(Path(named))


@pytest.fixture(scope="session")
def piper_voices():
    """Each Piper voice's .onnx file, by name."""
    return fetch_voices()


@pytest.fixture
def encoder(home):
    """Puts the sentence encoder in the test's home. Without it, only templates are understood."""
    lend_model("encoder", home)
    assert not use_encoder()


@pytest.fixture
def second_recogniser(home):
    """Puts Moonshine in the test's home. Without it, Vosk listens alone."""
    lend_model("second-recogniser", home)


@pytest.fixture
def plain_voice(home, monkeypatch):
    """The narrator speaks with pyttsx3, over the system's real synthesiser."""
    monkeypatch.setenv("NARRATOR_SYNTH", "pyttsx3")


@pytest.fixture
def quick_speech(home):
    """The settings name the usual voice, at the fastest pace that a pack may have."""
    pack = packs_folder() / "quick"
    pack.mkdir(parents=True)
    (pack / "pack.toml").write_text("version = 1\n[voice]\npace = 2\n")
    (home / "settings.json").write_text('{"version": 1, "voice": "quick"}')


@pytest.fixture(scope="module")
def browser():
    """Headless Chromium. Playwright's event loop must not outlast the tests that use it."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def room(vosk_model, piper_voices, home):
    with Room() as room:
        yield room
