"""Every test has a home of its own and no network. Real speech parts are asked for by fixture."""

import os
from pathlib import Path

import pytest

from narrator.storage import models
from tests.support.room import Room
from tests.support.voices import fetch_voices, lend_model, lend_voices

_ENVIRONMENT = dict(os.environ)


@pytest.fixture(autouse=True)
def home(request, tmp_path_factory, monkeypatch):
    """NARRATOR_HOME. It holds the Piper voices if the test uses `piper_voices` or `room`."""
    folder = tmp_path_factory.mktemp("home")
    if "piper_voices" in request.fixturenames:
        lend_voices(request.getfixturevalue("piper_voices"), folder)
    monkeypatch.setenv("NARRATOR_HOME", str(folder))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.delenv("NARRATOR_SYNTH", raising=False)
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


@pytest.fixture
def room(vosk_model, piper_voices, home):
    with Room() as room:
        yield room
