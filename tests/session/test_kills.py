"""A small share of scripts/kill-games, in a process of its own because it forks."""

import subprocess
import sys
from pathlib import Path

import pytest

FAULTS = {
    "moves are not written": "keep = lambda records: [r for r in records if 'do' not in r]",
    "draws are not written": "keep = lambda records: [{**r, 'chance': {}} for r in records]",
}
PLANT = """
from narrator.session.saves.journal import Journal
write = Journal.write
Journal.write = lambda self, *records: write(self, *keep(records))
"""


def kill_games(kills, prelude=""):
    code = f"{prelude}\nfrom scripts.checks.kill_games import main\nmain()"
    command = [sys.executable, "-c", code, "--kills", str(kills)]
    root = Path(__file__).parents[2]
    return subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=300)


def test_killed_games_lose_nothing():
    done = kill_games(3)
    assert done.returncode == 0, done.stderr
    assert done.stdout.startswith("3 kills")


@pytest.mark.parametrize("fault", FAULTS)
def test_a_journal_that_forgets_is_caught(fault):
    assert "Lost: " in kill_games(9, FAULTS[fault] + PLANT).stderr


def test_timers_that_are_not_written_are_caught():
    fault = "from narrator.storage.timers import TimerFile\nTimerFile.save = lambda *_: None"
    assert "Lost: A timer" in kill_games(30, fault).stderr
