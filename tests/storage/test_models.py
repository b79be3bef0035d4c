import hashlib
import http.server
import io
import socket
import threading
import zipfile

import pytest

from narrator.storage import models
from narrator.storage.models import ModelUnavailable, recogniser_model, voice_model


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


VOSK = zipped({"tiny/am/final.mdl": "acoustics", "tiny/conf/model.conf": "settings"})
FILES = {"tiny.zip": VOSK, "ann.onnx": b"weights" * 100, "ann.onnx.json": b"{}"}


class Hub(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        name = self.path.removeprefix("/some/repo/resolve/main/en/")
        status, length, body = self.server.answer(FILES[name])
        self.send_response(status)
        self.send_header("Content-Length", str(length))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch):
    def model(*names):
        files = [
            {
                "path": f"en/{n}",
                "bytes": len(FILES[n]),
                "sha256": hashlib.sha256(FILES[n]).hexdigest(),
            }
            for n in names
        ]
        return {"repository": "some/repo", "files": files}

    manifest = {
        "recogniser": model("tiny.zip"),
        "voices": {"ann": model("ann.onnx", "ann.onnx.json")},
    }
    monkeypatch.setattr(models, "_manifest", lambda: manifest)
    with http.server.HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked, server.answer = [], lambda body: (200, len(body), body)
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("HF_HUB_OFFLINE")
        monkeypatch.delenv("NARRATOR_MODEL", raising=False)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def files_in(home):
    return [path for path in home.rglob("*") if path.is_file()]


def test_first_use_downloads_with_progress_and_later_use_asks_nothing(hub, capsys):
    for _ in range(2):
        assert (recogniser_model() / "am/final.mdl").read_text() == "acoustics"
        assert voice_model("ann").read_bytes() == FILES["ann.onnx"]
    assert len(hub.asked) == 3
    assert "100%" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (lambda body: (200, len(body), body[:50]), "it broke|wrong checksum"),
        (lambda body: (200, len(body), body[::-1]), "wrong checksum"),
        (lambda body: (200, 2 * len(body), 2 * body), "too large"),
        (lambda body: (403, 0, b""), "answered 403"),
    ],
)
def test_a_failed_download_leaves_nothing_behind(hub, home, answer, reason):
    hub.answer = answer
    with pytest.raises(ModelUnavailable, match=reason):
        recogniser_model()
    assert files_in(home) == []


def test_with_no_connection_the_cure_is_named(hub, home, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(ModelUnavailable, match=r"no connection.*narrator prepare.*tiny\.zip"):
            recogniser_model()


def test_a_damaged_recogniser_is_named_and_mended_without_the_network(hub, capsys):
    folder = recogniser_model()
    (folder / "am/final.mdl").write_text("acoustiXs")
    assert (recogniser_model() / "am/final.mdl").read_text() == "acoustics"
    assert f"{folder} is damaged" in capsys.readouterr().err
    assert len(hub.asked) == 1


def test_a_damaged_zip_is_fetched_again(hub):
    recogniser_model().with_name("tiny.zip").write_bytes(VOSK[:40])
    assert (recogniser_model() / "conf/model.conf").read_text() == "settings"
    assert len(hub.asked) == 2


def test_a_damaged_voice_is_named_offline_and_mended_online(hub, monkeypatch):
    voice_model("ann").write_bytes(b"torn")
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with pytest.raises(ModelUnavailable, match=r"ann\.onnx is damaged"):
        voice_model("ann")
    monkeypatch.delenv("HF_HUB_OFFLINE")
    assert voice_model("ann").read_bytes() == FILES["ann.onnx"]


def test_a_home_that_cannot_be_written_is_named(hub, home):
    (home / "models").touch()
    with pytest.raises(ModelUnavailable, match="models cannot be written"):
        voice_model("ann")


def test_ones_own_zip_or_folder_needs_no_download(hub, tmp_path, monkeypatch):
    (tmp_path / "mine.zip").write_bytes(VOSK)
    assert (recogniser_model(tmp_path / "mine.zip") / "am/final.mdl").is_file()
    zipfile.ZipFile(tmp_path / "mine.zip").extractall(tmp_path)
    assert recogniser_model(tmp_path) == tmp_path / "tiny"
    monkeypatch.setenv("NARRATOR_MODEL", f" {tmp_path / 'tiny'} ")
    assert recogniser_model() == tmp_path / "tiny"
    assert hub.asked == []


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"hello", "not a zip"),
        (zipped({"notes.txt": ""}), "has no am/final.mdl"),
        (zipped({"am/final.mdl": "", "../stray": ""}), "outside its own folder"),
    ],
    ids=["text", "no model", "stray file"],
)
def test_a_zip_that_is_no_model_is_refused(tmp_path, home, content, reason):
    (tmp_path / "mine.zip").write_bytes(content)
    with pytest.raises(ModelUnavailable, match=reason):
        recogniser_model(tmp_path / "mine.zip")
    assert files_in(home) == []


def test_a_folder_that_is_no_model_is_refused(tmp_path):
    with pytest.raises(ModelUnavailable, match="not a whole Vosk model"):
        recogniser_model(tmp_path)
    with pytest.raises(ModelUnavailable, match="no speech model at"):
        recogniser_model(tmp_path / "absent")


def test_an_unknown_voice_lists_the_known_ones():
    with pytest.raises(ModelUnavailable, match="en_US-john-medium or en_US-ljspeech-medium"):
        voice_model("nobody")
