import json
import subprocess
import sys

from narrator.storage.folders import saves_folder


def narrator(*arguments, typed=""):
    command = [sys.executable, "-m", "narrator", *arguments]
    return subprocess.run(command, input=typed, capture_output=True, text=True, timeout=120)


def test_unfinished_games_are_listed_newest_first_and_any_of_them_resumed():
    assert json.loads(narrator("saves", "--json").stdout) == []
    narrator("play", "dead-grandma", "--players", "Ana,Ben", "--text", typed="1\n1\n10\n5\n\n")
    narrator("play", "dying-message", "--players", "Cy,Di,Ed", "--text")
    narrator("play", "ded", "--players", "5", "--text")
    (saves_folder() / "0009-ded.jsonl").write_text("rubbish\n")
    seats = [f"Seat {number}" for number in range(1, 6)]
    listed = narrator("saves", "--json")
    assert json.loads(listed.stdout) == [
        {"id": "3", "game": "ded", "players": seats, "round": 1, "alive": seats},
        {
            **{"id": "2", "game": "dying-message", "players": ["Cy", "Di", "Ed"], "round": 1},
            "scores": {"Cy": 0, "Di": 0, "Ed": 0},
        },
        {
            **{"id": "1", "game": "dead-grandma", "players": ["Ana", "Ben"], "round": 2},
            "possessions": {"Ana": ["red"], "Ben": []},
        },
    ]
    assert "0009-ded.jsonl is damaged" in listed.stderr
    assert "Dead Grandma" in narrator("resume", "1", "--text").stdout
    unknown = narrator("resume", "4", "--text")
    assert (unknown.returncode, "no unfinished game '4'" in unknown.stderr) == (2, True)
