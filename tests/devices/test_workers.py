"""The supervisor with the real Vosk worker. Crashes and hangs are tested with each device."""

import os
import signal
from contextlib import closing

import pytest

from narrator.devices.workers import Worker, WorkerFailed

LIMITS = {"seconds": 30, "start_seconds": 60}


def test_a_worker_loads_from_any_path_and_is_cut_off_even_in_mid_request(
    vosk_model, tmp_path, monkeypatch
):
    # Vosk cannot be given this name on Linux, as it cannot be given any accent on Windows.
    folder = tmp_path / os.fsdecode(b"Zo\xeb")
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    with closing(Worker("narrator.devices.hearing.worker", str(vosk_model))) as worker:
        assert worker.call("known", ["yes", "tattletale"], **LIMITS) == {"yes"}
        os.kill(worker.pid, signal.SIGSTOP)
        with pytest.raises(WorkerFailed):  # more than a pipe holds
            worker.call("feed", bytes(1_000_000), seconds=0.1, start_seconds=60)
        assert worker.pid is None
    with pytest.raises(WorkerFailed):
        worker.call("known", [], **LIMITS)
