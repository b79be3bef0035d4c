"""These games run side by side, so they share what each would otherwise render for itself."""

import pytest

from narrator.devices.speaking.cache import SpeechCache


@pytest.fixture
def shared_speech(home, tmp_path_factory, worker_id):
    run = tmp_path_factory.getbasetemp()
    shared = (run if worker_id == "master" else run.parent) / "speech"
    shared.mkdir(exist_ok=True)
    own = SpeechCache("", print).folder
    own.parent.mkdir(exist_ok=True)
    own.symlink_to(shared)
