import json
import os

import numpy as np
import pytest
import soundfile

from narrator.cli.expectations import Expect
from narrator.cli.listen import listen
from narrator.core.errors import UserError
from tests.support.voices import player_says


def recording(path, text, rate=16000):
    """In stereo, and stopping as soon as the words do."""
    samples = np.pad(player_says(text, rate), (rate // 2, 0))
    soundfile.write(path, np.stack([samples, samples], axis=1), rate)
    return path


@pytest.mark.parametrize(
    ("kind", "said"),
    [
        (Expect.YES_NO, {"No.": ["no"], "Bananas.": []}),
        (Expect.DIGIT, {"Seven.": ["7"]}),
        (Expect.COMMAND, {"Narrator, more time.": ["more-time"], "More time.": []}),
    ],
)
def test_each_file_gets_a_line_of_json(vosk_model, piper_voices, tmp_path, capsys, kind, said):
    files = [recording(tmp_path / f"{n}.wav", text, 44100) for n, text in enumerate(said)]
    listen(files, kind, as_json=True, model=vosk_model)
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [line["file"] for line in lines] == list(map(str, files))
    assert [[heard["value"] for heard in line["heard"]] for line in lines] == list(said.values())
    assert lines[0]["heard"][0]["at"] > 0.7


def test_sentences_come_from_a_file(vosk_model, piper_voices, second_recogniser, tmp_path, capsys):
    (tmp_path / "s.yaml").write_text(
        'intents: {order: {data: [{sentences: ["a {size} coffee"]}]}}\n'
        "lists: {size: {values: [small, large]}}"
    )
    said = recording(tmp_path / "a.flac", "A large coffee.")
    listen([said], sentences=tmp_path / "s.yaml", as_json=True, model=vosk_model)
    (heard,) = json.loads(capsys.readouterr().out)["heard"]
    assert (heard["value"], heard["slots"]) == ("order", {"size": "large"})


def test_bad_arguments_are_named(tmp_path):
    (tmp_path / "text.wav").write_text("not a recording")
    with pytest.raises(UserError, match=r"text\.wav is not a whole"):
        listen([tmp_path / "text.wav"])
    with pytest.raises(UserError, match="No such file"):
        listen([tmp_path / "lost.wav"])
    with pytest.raises(UserError, match="--slow takes a number from 1"):
        listen([tmp_path / "text.wav"], slow=float("nan"))
    with pytest.raises(UserError, match="not both"):
        listen([], Expect.DIGIT, tmp_path / "s.yaml")


def test_a_pipe_and_a_voice_memo_are_called_what_they_are(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(UserError, match="is a pipe"):
        listen([tmp_path / "pipe"])
    (tmp_path / "memo.m4a").write_bytes(b"\0\0\0\x1cftypM4A \0\0\0\0M4A mp42isom")
    with pytest.raises(UserError, match=r"M4A.*Convert"):
        listen([tmp_path / "memo.m4a"])
