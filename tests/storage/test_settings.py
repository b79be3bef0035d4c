import errno
import os
from pathlib import Path

import pytest

from narrator.core.events import Part
from narrator.core.seats import Player
from narrator.storage.settings import Settings, SettingsStore, Standings

SAMPLE = (Path(__file__).parents[1] / "samples/settings-1.json").read_text(encoding="utf-8")
EXPECTED = Settings(
    players=(Player(1, "Ana"), Player(2, "Zoë", "zoe"), Player(3)),
    volume=4,
    voice="gentle",
    table="host",
    speaker="USB Speakerphone",
    rules={"dying-message": {"mode": "competitive", "scene-seconds": 120}},
    memory={"ded": {"deck": "reaper,archangel"}},
    standings=Standings(2, {"Ana": 2, "Seat 3": 1}, 1700000000),
    rehearsed=("die",),
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_version_1_is_read_however_it_was_saved(path, encoding):
    path.write_text(SAMPLE.replace('"host"', '" Host"'), encoding=encoding, newline="\r\n")
    assert SettingsStore(pytest.fail, path).current == EXPECTED


def test_what_is_written_is_read_back(path):
    SettingsStore(pytest.fail, path).update(**vars(EXPECTED))
    assert SettingsStore(pytest.fail, path).current == EXPECTED


def test_a_memory_is_added_beside_the_others(path):
    store = SettingsStore(pytest.fail, path)
    store.remember("ded", "a", "1")
    store.remember("ded", "b", "2")
    assert store.current.memory == {"ded": {"a": "1", "b": "2"}}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        SAMPLE[:90],
        "[" * 100_000,
        SAMPLE.replace('"volume": 4', '"volume": 11'),
        SAMPLE.replace("Zoë=zoe", "ANA"),
        SAMPLE.replace('"voice"', '"vioce"'),
        SAMPLE.replace("120", "null"),
    ],
    ids=range(8),
)
def test_a_damaged_file_is_named_kept_and_bypassed(path, text):
    for copy in ("settings-damaged-1.json", "settings-damaged-2.json"):
        path.write_text(text, encoding="utf-8")
        faults = []
        store = SettingsStore(faults.append, path)
        assert store.current == Settings()
        assert [(f.part, f.line.facts) for f in faults] == [(Part.DISK, (("file", copy),))]
        store.update(volume=2)
        assert path.with_name(copy).read_text(encoding="utf-8") == text
        assert SettingsStore(pytest.fail, path).current.volume == 2


def test_a_newer_file_is_never_overwritten(path):
    path.write_text('{"version": 2, "volume": "loud"}')
    faults = []
    store = SettingsStore(faults.append, path)
    store.update(volume=2)
    assert store.current.volume == 2
    assert [fault.line.key for fault in faults] == ["settings.newer"]
    assert "loud" in path.read_text()


def test_a_full_disk_warns_once_and_leaves_the_old_file_whole(path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path.write_text(SAMPLE, encoding="utf-8")
    monkeypatch.setattr(os, "fsync", full)
    faults = []
    store = SettingsStore(faults.append, path)
    store.update(volume=2)
    store.update(volume=3)
    assert store.current.volume == 3
    assert [fault.line.key for fault in faults] == ["settings.unsaved"]
    assert SettingsStore(pytest.fail, path).current == EXPECTED
