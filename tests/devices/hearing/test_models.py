"""The smaller forms in which the recognisers' models are loaded."""

from contextlib import closing

from narrator.devices.hearing import worker
from narrator.devices.hearing.recogniser import MoonshineProcess
from narrator.devices.hearing.sound import pcm
from tests.support.voices import fetch_model, player_says


def test_vosk_is_shown_the_words_of_its_language_model_and_not_the_rest(vosk_model, monkeypatch):
    sizes, open_model = [], worker._open_model

    def measured(folder):
        sizes.append((folder / "graph/Gr.fst").stat().st_size)
        return open_model(folder)

    monkeypatch.setattr(worker, "_open_model", measured)
    assert worker.Vosk(vosk_model).known(["zebra", "tattletale"]) == {"zebra"}
    assert sizes[-1] < (vosk_model / "graph/Gr.fst").stat().st_size / 5


def test_moonshines_rewritten_decoder_is_made_again_if_damaged(tmp_path, piper_voices):
    kept, folder = fetch_model("second-recogniser"), tmp_path / "moonshine"
    folder.mkdir()
    for file in (*kept.glob("*_quantized.onnx"), kept / "tokenizer.json"):
        (folder / file.name).symlink_to(file)
    (folder / "rewritten-1.onnx").write_bytes(b"damaged")
    with closing(MoonshineProcess(folder)) as second:
        assert second.load()
        assert "ready to vote" in second.transcribe(pcm(player_says("We are ready to vote.")))
