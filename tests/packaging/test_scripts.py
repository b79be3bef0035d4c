"""scripts/play's own logic, with stand-ins for the slow programs that it drives."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

PYTHON = """
case "$*" in
  "-m venv"*) mkdir -p "$4/bin"; cp "$0" "$4/bin/python"; cp "$TOOLS/narrator" "$4/bin" ;;
  "-m pip"*) echo "pip $*" >>"$LOG"; echo noise; cat; case "$*" in *"$BROKEN"*) exit 1 ;; esac ;;
esac
"""
STAND_INS = {
    "python3": PYTHON,
    "narrator": 'printf "%s\\n" "$PWD" "$@"; cat',
    "apt-get": 'echo "apt-get $*" >>"$LOG"; echo noise; cat; touch "$TOOLS/installed"',
    "dpkg-query": '[ -e "$TOOLS/installed" ] && echo installed',
    "sudo": '"$@"',
}


class Clone:
    def __init__(self, folder):
        self.outside = folder.resolve()
        self.root = self.outside / "game night"
        self.tools = self.outside / "tools"
        shutil.copytree(ROOT / "scripts", self.root / "scripts")
        for name in ("pyproject.toml", "constraints.txt"):
            shutil.copy(ROOT / name, self.root)
        self.tools.mkdir()
        for name, body in STAND_INS.items():
            (self.tools / name).write_text(f"#!/bin/sh\n{body}\n")
            (self.tools / name).chmod(0o755)

    def play(self, broken="nothing at all"):
        """The finished script, and what it asked of pip and apt."""
        log = self.outside / "log"
        log.write_text("")
        env = os.environ | {
            "PATH": f"{self.tools}:{os.environ['PATH']}",
            "PYTHON": "python3",
            "TOOLS": str(self.tools),
            "LOG": str(log),
            "BROKEN": broken,
        }
        command = [self.root / "scripts/play", "replay", "my game.toml"]
        done = subprocess.run(
            command, input="yes\n", capture_output=True, text=True, cwd=self.outside, env=env
        )
        return done, log.read_text()


@pytest.fixture
def clone(tmp_path):
    return Clone(tmp_path)


def test_set_up_leaves_stdin_stdout_arguments_and_folder_to_the_narrator(clone):
    done, fetched = clone.play()
    assert done.stdout.splitlines() == [str(clone.outside), "replay", "my game.toml", "yes"]
    assert "espeak-ng" in fetched
    assert "[natural]" in fetched


def test_a_second_run_fetches_nothing(clone):
    clone.play()
    done, fetched = clone.play()
    assert (done.returncode, done.stderr, fetched) == (0, "", "")


def test_new_dependencies_are_installed(clone):
    clone.play()
    (clone.root / "constraints.txt").write_text("rich==99\n")
    assert "pip" in clone.play()[1]


def test_it_plays_on_without_the_natural_voice(clone):
    done, _ = clone.play(broken="[natural]")
    assert done.returncode == 0
    assert "plain voice" in done.stderr
    assert clone.play()[1] == ""


def test_a_failed_install_says_why_and_is_tried_again(clone):
    done, _ = clone.play(broken="--editable")
    assert (done.returncode, done.stdout) == (1, "")
    assert "internet" in done.stderr
    assert clone.play()[0].returncode == 0
