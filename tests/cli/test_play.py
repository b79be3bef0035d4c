"""The real process, with no sound."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from narrator.cli.main import main
from tests.support.ded_night import NAMES
from tests.support.live import LiveNarrator, caption
from tests.support.room import wait_until

SEVEN = ",".join(NAMES)
TO_NIGHT = ["done", "done", "done"]
# Each role's own seat, then its choice: the victim twice, and a mask after the suspect.
FIRST_NIGHT = ["1", "4", "4", "2", "1", "2", "3", "3"]
TO_THE_END = ["no", "narrator, end now", "Ana", "yes", "no", "yes"]


def narrator(*arguments, lines=()):
    command = [sys.executable, "-m", "narrator", *arguments]
    typed = "".join(f"{line}\n" for line in lines)
    return subprocess.run(command, input=typed, capture_output=True, text=True, timeout=120)


def test_a_piped_game_and_a_rematch_with_nothing_left_over(home):
    game = [*TO_NIGHT, *FIRST_NIGHT, *TO_THE_END]
    lines = [*game, "yes", *game, "no"]
    played = narrator("play", "ded", "--players", SEVEN, "--text", "--seed", "3", lines=lines)
    assert played.returncode == 0
    assert played.stdout.count("The Neighbors win") == 2
    first, second = sorted(home.glob("saves/finished/*"))
    assert first.read_text().count('"do"') == second.read_text().count('"do"')
    assert narrator("resume", "--text").returncode == 2


def test_a_killed_game_resumes_with_a_recap_and_a_second_narrator_is_refused():
    with LiveNarrator("play", "ded", "--players", SEVEN, "--text", "--no-screen") as first:
        first.expect(caption("ded.deck.ask"))
        for line in TO_NIGHT:
            first.answer(f"{line}\n")
        first.expect(caption("ded.claim.one"))
        first.answer("1\n")
        first.expect(caption("ded.night.reaper.choose"))
        first.answer("4\n4\n")
        refused = narrator("resume", "--text")
        os.kill(first.process.pid, signal.SIGKILL)
    assert refused.returncode == 2
    assert "Another narrator" in refused.stderr
    resumed = narrator("resume", "--text", lines=["", *FIRST_NIGHT[3:], *TO_THE_END])
    assert resumed.stdout.startswith("Welcome back")
    assert "Di, you are out" in resumed.stdout
    assert "The Neighbors win" in resumed.stdout


def test_secrets_are_not_echoed_or_left_on_the_screen():
    with LiveNarrator("play", "ded", "--players", SEVEN, "--text") as live:
        for question, keys in (("deck", "\n"), ("deal the roles", "-"), ("personalities", "\n")):
            live.asked(question)
            live.answer(keys)
        live.asked(caption("ded.dusk.ask"))
        live.answer("\n")
        live.asked(caption("ded.claim.one"))
        since = len(live.output)
        live.answer("001\n")
        live.asked(caption("ded.night.reaper.choose"))
        live.key("\x03")
        wait_until(lambda: "is saved" in live.output, "the narrator to stop")
    assert "001" not in live.output[since:]
    assert "\x1b[?1049l" in live.output[since:]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "chess"], "no game 'chess'"),
        (["play", "ded", "--players", "Zoë,ZOE\u0308,C,D,E"], "Two players are called"),
        (["play", "ded", "--players", "A,B"], "5 to 40 players"),
        (["play", "ded", "--players", "41"], "At most 40"),
        (["play", "ded", "--players", "x" * 41], "40 characters"),
        (["play", "ded", "--players", "A\x1b[2J,B,C,D,E"], "control character"),
        (["play", "ded", "--players", "7", "--rule", "speed=1"], "no house rule 'speed'"),
        (["play", "ded", "--players", "7", "--rule", "parity-win=maybe"], "true or false"),
        (["play", "ded", "--players", "7", "--rule", "deck=archangel"], "Reaper"),
        (["play", "ded", "--players", "7", "--text", "--table", "sofa"], "no table 'sofa'"),
        (["play", "ded", "--players", "7", "--voice", "nobody"], "no voice pack"),
        (["replay", "nowhere.toml"], "Cannot read nowhere.toml"),
    ],
)
def test_bad_arguments_get_one_message_and_change_nothing(
    arguments, cause, home, monkeypatch, capfd
):
    monkeypatch.setattr(sys, "argv", ["narrator", *arguments])
    with Path(os.devnull).open() as nothing:
        monkeypatch.setattr(sys, "stdin", nothing)
        with pytest.raises(SystemExit, match="2"):
            main()
    out, message = capfd.readouterr()
    assert not out
    assert cause in message
    assert message.count("\n") == 1
    assert "\x1b" not in message
    assert not list(home.glob("saves/*")) + list(home.glob("settings*"))


def test_replay_prints_one_object(tmp_path):
    scenario = tmp_path / "game.toml"
    text = f'Game = "DED"\r\nplayers = {NAMES}\r\nroles = {{ ana = "Reaper" }}\r\n'
    scenario.write_text(text + '[[round]]\r\nsentence = " ANA "', encoding="utf-16")
    result = json.loads(narrator("replay", str(scenario), "--json").stdout)
    assert result["over"] is True
    assert result["winners"] == NAMES[1:]
    assert set(result["public"][0]) == {"at", "text", "masked"}
    assert [e["at"] for e in result["public"]] == sorted(e["at"] for e in result["public"])


def test_the_sheet_has_keys_commands_role_numbers_and_seats(tmp_path):
    narrator("sheet", "--out", str(tmp_path / "sheet.html"), "--players", "<b>Ana,Ben")
    page = (tmp_path / "sheet.html").read_text(encoding="utf-8")
    for part in ("<kbd>2</kbd>undo", "more time", "<kbd>11</kbd>Reaper", "<b>1</b>&lt;b&gt;Ana"):
        assert part in page
