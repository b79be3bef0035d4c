"""A game with real speech, in a network namespace of its own, with its system calls traced."""

import re
import subprocess
import sys
import time

import pexpect
import pytest

pytestmark = pytest.mark.live  # both need Linux

_NETWORK = re.compile(r"(connect|sendto|sendm?msg)\(.*AF_INET|/resolv\.conf|systemd/resolve")
_WRITE = re.compile(r"^\d+ +(open\w*\(.*O_(WRONLY|RDWR|CREAT)|(creat|mkdir|rename)\w*\()")
_CALLS = "connect,sendto,sendmsg,sendmmsg,/^(open|creat|mkdir|rename)"


def isolated(trace, *python):
    strace = ["strace", "-f", "--seccomp-bpf", "-qq", "-o", str(trace), "-e", f"trace={_CALLS}"]
    return ["unshare", "--map-root-user", "--net", *strace, sys.executable, "-B", *python]


def offences(trace, *allowed):
    """Attempts count, whether or not they succeeded."""
    calls = trace.read_text(errors="replace").splitlines()
    writes = [call for call in calls if _WRITE.search(call) and "EEXIST" not in call]
    inside = tuple(map(str, (*allowed, "/dev/")))
    return [call for call in calls if _NETWORK.search(call)] + [
        call
        for call in writes
        if not all(path.startswith(inside) for path in re.findall(r'"(.*?)"', call))
    ]


def has_spoken_and_listened(home, trace):
    sentences = list(home.glob("cache/speech-*/*.flac"))
    return len(sentences) >= 3 and "final.mdl" in trace.read_text(errors="replace")


def test_a_game_reaches_nobody_and_writes_only_in_its_own_folders(
    room, encoder, second_recogniser, home, tmp_path
):
    user, scratch, trace = tmp_path / "user", tmp_path / "tmp", tmp_path / "trace"
    scratch.mkdir()
    cookie = user / ".config/pulse/cookie"  # a desktop has one, and libpulse makes it if not
    cookie.parent.mkdir(parents=True)
    cookie.write_bytes(bytes(256))
    muted = ("ORT_", "HF_", "XDG_", "DBUS_")  # the narrator must need no help to stay offline
    env = {name: value for name, value in room.env.items() if not name.startswith(muted)}
    env |= {"HOME": str(user), "TMPDIR": str(scratch), "NARRATOR_SYNTH": "piper"}
    env |= {"PYTHONDONTWRITEBYTECODE": "1"}
    program, *arguments = isolated(trace, "-m", "narrator", "play", "ded", "--players", "7")
    deadline = time.monotonic() + 120
    with pexpect.spawn(program, [*arguments, "--no-screen"], env=env, timeout=120) as game:
        while not (room.first_sound(0) and has_spoken_and_listened(home, trace)):
            assert time.monotonic() < deadline, "It never both spoke and listened."
            assert game.expect([pexpect.TIMEOUT, pexpect.EOF], timeout=0.2) == 0, game.before
        game.sendintr()
        game.expect(pexpect.EOF)
    assert "onnxruntime" in trace.read_text(errors="replace")
    assert offences(trace, home, scratch, cookie) == []
    assert list(scratch.iterdir()) == []


def test_a_planted_connection_and_a_stray_file_are_caught(tmp_path):
    planted = (
        "import socket, sys; open(sys.argv[1], 'w'); own = socket.socket();"
        "own.bind(('127.0.0.1', 0)); own.listen();"
        "socket.socket().connect_ex(('127.0.0.1', own.getsockname()[1]))"
    )
    subprocess.run(isolated(tmp_path / "trace", "-c", planted, tmp_path / "stray"), check=True)
    connection, write = offences(tmp_path / "trace")
    assert "127.0.0.1" in connection
    assert str(tmp_path / "stray") in write
