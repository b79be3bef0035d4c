import hashlib
import http.server
import io
import socket
import ssl
import subprocess
import threading
import zipfile

import pytest

from narrator.storage import download, models
from narrator.storage.models import ModelUnavailable, recogniser_model, voice_model


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


VOSK = zipped({"tiny/am/final.mdl": "acoustics", "tiny/conf/model.conf": "settings"})
FILES = {"tiny.zip": VOSK, "ann.onnx": b"weights" * 30_000, "ann.onnx.json": b"{}"}


class Hub(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        start = int(self.headers["Range"].removeprefix("bytes=").rstrip("-"))
        self.server.starts.append(start)
        start *= self.server.resumes
        status, length, body = self.server.answer(FILES[self.path.rpartition("/")[2]][start:])
        status = 206 if start and status == 200 else status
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
        return {"repository": "some/repo", "revision": "abc", "files": files}

    manifest = {
        "recogniser": model("tiny.zip"),
        "voices": {"ann": model("ann.onnx", "ann.onnx.json")},
    }
    monkeypatch.setattr(models, "_manifest", lambda: manifest)
    with http.server.HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked, server.answer = [], lambda body: (200, len(body), body)
        server.starts, server.resumes = [], True
        address = f"http://127.0.0.1:{server.server_port}"
        manifest["recogniser"]["files"][0]["elsewhere"] = [f"{address}/makers/tiny.zip"]
        monkeypatch.setattr(download, "BACKOFF_SECONDS", 0)
        monkeypatch.setenv("HF_ENDPOINT", address)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("HF_HUB_OFFLINE")
        monkeypatch.delenv("NARRATOR_MODEL", raising=False)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def files_in(home):
    return [path for path in home.rglob("*") if path.is_file() and path.suffix != ".lock"]


def test_first_use_downloads_with_progress_and_later_use_asks_nothing(hub, capsys):
    for _ in range(2):
        assert (recogniser_model() / "am/final.mdl").read_text() == "acoustics"
        assert voice_model("ann").read_bytes() == FILES["ann.onnx"]
    assert len(hub.asked) == 3
    assert "100%" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (lambda body: (503, 0, b""), "answered 503"),
        (lambda body: (407, 0, b""), "proxy wants a password"),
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


def cut_short(body):
    return 200, len(body), body[:70_000]


def test_a_download_that_keeps_breaking_goes_on_from_where_it_stopped(hub):
    hub.answer = cut_short
    assert voice_model("ann").read_bytes() == FILES["ann.onnx"]
    assert 0 == hub.starts[0] < hub.starts[1] < hub.starts[2]


def test_a_download_that_breaks_and_gets_no_further_leaves_nothing_behind(hub, home):
    hub.answer, hub.resumes = cut_short, False
    with pytest.raises(ModelUnavailable, match="connection broke"):
        voice_model("ann")
    assert files_in(home) == []


def test_a_busy_server_is_asked_again(hub):
    hub.answer = lambda body: (200, len(body), body) if len(hub.asked) == 3 else (503, 0, b"")
    assert (recogniser_model() / "am/final.mdl").is_file()
    assert len(set(hub.asked)) == 1


def test_a_part_that_a_power_cut_left_is_replaced(hub, home):
    (home / "models").mkdir()
    (home / "models/.tiny.zip.part").write_bytes(b"torn")
    assert (recogniser_model() / "am/final.mdl").is_file()
    assert not list(home.glob("models/*.part"))


def test_the_pinned_revision_comes_first_and_the_makers_copy_last(hub):
    hub.answer = lambda body: (200, len(body), body) if len(hub.asked) == 3 else (404, 0, b"")
    assert (recogniser_model() / "am/final.mdl").is_file()
    hub_paths = [f"/some/repo/resolve/{revision}/en/tiny.zip" for revision in ("abc", "main")]
    assert hub.asked == [*hub_paths, "/makers/tiny.zip"]


def test_a_certificate_that_nobody_vouches_for_is_named(hub, tmp_path, monkeypatch):
    pem = tmp_path / "own.pem"
    make = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
    subprocess.run([*make.split(), "-keyout", pem, "-out", pem], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(pem)
    with http.server.HTTPServer(("127.0.0.1", 0), Hub) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", f"https://127.0.0.1:{server.server_port}")
        with pytest.raises(ModelUnavailable, match=r"certificate.*REQUESTS_CA_BUNDLE"):
            voice_model("ann")
        server.shutdown()


def test_a_proxy_that_is_not_there_is_named(hub, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "none.invalid")
        monkeypatch.delenv("NO_PROXY", raising=False)
        with pytest.raises(ModelUnavailable, match="the proxy refused"):
            voice_model("ann")


def test_with_no_connection_the_cure_is_named(hub, home, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(ModelUnavailable, match=r"no connection.*narrator prepare.*ann\.onnx"):
            voice_model("ann")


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


def test_a_model_of_several_files_has_a_folder_of_its_own(hub, home):
    models._manifest()["encoder"] = models._manifest()["voices"]["ann"]
    files = models.model_files("encoder")
    assert files["ann.onnx"] == home / "models/encoder/ann.onnx"
    assert {name: path.read_bytes() for name, path in files.items()}.items() <= FILES.items()
