import re
import subprocess
import sys
from pathlib import Path

import pytest

from narrator.cli.main import main
from narrator.core.names import find_player, seat_players

ROOT = Path(__file__).parents[2]
REPLAY = "replay tests/scenarios/ded/base-five-players.toml --json"


def shell(arguments):
    command = ["sh", "-c", f'"$0" -m narrator {arguments}', sys.executable]
    return subprocess.run(command, capture_output=True, text=True, cwd=ROOT, timeout=120)


def test_the_version_is_the_changelogs_newest(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["narrator", "--version"])
    main()
    version = re.search(r"\n## (.+)", (ROOT / "CHANGELOG.md").read_text(encoding="utf-8"))[1]
    assert capsys.readouterr().out == f"narrator {version}\n"


def test_closed_streams_are_no_crash():
    played = shell("play ded --players 7 --text <&- >&-")
    assert (played.returncode, played.stderr) == (0, "")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
@pytest.mark.parametrize("arguments", [REPLAY, "--version"])
def test_a_full_output_is_named_once(arguments):
    full = shell(f"{arguments} >/dev/full")
    assert full.returncode == 2
    assert full.stderr == "narrator: Cannot write the output: No space left on device.\n"


@pytest.mark.parametrize(
    "pasted", ["\u200eAna", "\u202aAna\u202c", "A\u00adna\u200b", "\ufeff Ana"]
)
def test_invisible_marks_in_a_pasted_name_are_dropped(pasted):
    players = seat_players([pasted])
    assert players[0].name == "Ana"
    assert find_player(players, pasted) == players[0]
