import socket
import tempfile

import pytest

from narrator.cli.watchdog import heartbeat


@pytest.fixture
def manager(monkeypatch):
    # Not tmp_path: a socket's path has a short limit.
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener,
    ):
        listener.bind(f"{folder}/notify")
        listener.setblocking(False)
        monkeypatch.setenv("NOTIFY_SOCKET", f"{folder}/notify")
        yield listener


def test_it_reports_ready_and_then_each_beat(manager):
    beat = heartbeat()
    beat()
    beat()
    assert [manager.recv(64) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]


def test_a_manager_that_does_not_read_never_blocks_the_loop(manager):
    beat = heartbeat()
    for _ in range(2000):
        beat()
    assert manager.recv(64) == b"READY=1"


def test_outside_systemd_nothing_is_sent(manager, monkeypatch):
    monkeypatch.delenv("NOTIFY_SOCKET")
    heartbeat()()
    with pytest.raises(BlockingIOError):
        manager.recv(64)
