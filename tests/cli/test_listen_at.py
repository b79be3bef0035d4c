import json
import subprocess
import sys

import pytest

from narrator.cli.listen import listen
from narrator.cli.listen_at import AtMoment
from narrator.cli.wake_word import usable_wake_word
from narrator.core.errors import UserError
from narrator.storage.folders import settings_folder
from tests.cli.test_listen import recording


def test_typed_lines_each_start_afresh_and_nothing_is_saved():
    command = [sys.executable, "-m", "narrator", "listen", "--at", "cards", "--typed", "--json"]
    lines = "\ufeffadd two to Di\r\nadd two to Di\r\ndon't block\r\n".encode()
    done = subprocess.run(command, input=lines, capture_output=True, check=True)
    first, second, third = map(json.loads, done.stdout.splitlines())
    assert first == second
    (heard,) = first["heard"]
    assert (first["file"], heard["value"], heard["at"]) == ("add two to Di", "plus-two", 0)
    assert heard["means"] == "plus-two Di"
    assert "8" in heard["reply"]
    assert (third["heard"], bool(third["reply"])) == ([], True)
    assert not list(settings_folder().glob("**/*.json*"))


def test_a_recording_goes_to_the_game(vosk_model, piper_voices, tmp_path, capsys):
    said = {"Jarvis, who is still alive?": ["answer living"], "Narrator, pause.": []}
    files = [recording(tmp_path / f"{n}.wav", text) for n, text in enumerate(said)]
    listen(files, as_json=True, model=vosk_model, at="council", wake_word="Jarvis")
    heard = [json.loads(line)["heard"] for line in capsys.readouterr().out.splitlines()]
    assert [[entry["means"] for entry in each] for each in heard] == list(said.values())
    assert heard[0][0]["at"] > 1
    assert "Flo" in heard[0][0]["reply"]


@pytest.mark.parametrize(
    ("moment", "words", "means"),
    [
        ("vote", "it's three to three", []),
        ("vote", "three, number three", ["pick Cy"]),
        ("cards", "plus two on Di, I mean minus two", []),
        ("cards", "Cy inverts and Di blocks", ["invert Cy", "block Di"]),
        ("scene", "d", ["done"]),
        ("accusation", "d", ["accuse D"]),
        ("cards", "we removed the minus two from Ben", []),
    ],
)
def test_no_part_of_a_sentence_is_lost(moment, words, means):
    assert [taken.means for taken in AtMoment(moment).typed(words).heard] == means


@pytest.mark.parametrize(
    ("word", "problem"),
    [("hey you", "one word"), ("r2d2", "one word"), ("Seven", "too common"), ("zzyzxq", "no word")],
)
def test_a_bad_wake_word_is_refused(vosk_model, word, problem):
    with pytest.raises(UserError, match=problem):
        usable_wake_word(word, vosk_model, spoken=True)


def test_an_unknown_moment_is_named():
    with pytest.raises(UserError, match=r"no moment 'lunch'.*council"):
        listen(at="lunch", typed=True)


def test_a_typed_wake_word_is_not_taken_for_a_timers_name():
    (heard,) = AtMoment("menu").typed("Narrator, five minute timer").heard
    assert heard.means == "timer 300"
