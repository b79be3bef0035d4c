import errno
import os
from dataclasses import replace
from pathlib import Path

import pytest

from narrator.core.events import Part
from narrator.core.lines import Line
from narrator.core.seats import Player
from narrator.storage.settings import Settings, SettingsStore, Standings

SAMPLE = (Path(__file__).parents[1] / "samples/settings-1.json").read_text(encoding="utf-8")
BARE = Player(3, person="seat 3")
EXPECTED = Settings(
    players=(Player(1, "Ana"), Player(2, "Zoë", "zoe"), BARE),
    volume=4,
    voice="gentle",
    table="host",
    speaker="USB Speakerphone",
    rules={"dying-message": {"mode": "competitive", "scene-seconds": 120}},
    memory={"ded": {"deck": "reaper,archangel"}},
    standings=Standings(2, {"ana": 2, "seat 3": 1}, 1700000000),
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


def test_version_2_keeps_who_is_who_when_names_are_moved_by_hand(path):
    sample = (Path(__file__).parents[1] / "samples/settings-2.json").read_text(encoding="utf-8")
    path.write_text(sample.replace('["Anna", "Zoë=zoe"', '["Zoë=zoe", "Anna"'), encoding="utf-8")
    settings = SettingsStore(pytest.fail, path).current
    assert [player.person for player in settings.players] == ["zoë", "ana", "5f0c21d9"]
    assert (settings.sitting_out, settings.standings.wins["ana"]) == (("zoë",), 2)


def test_a_memory_is_added_beside_the_others(path):
    store = SettingsStore(pytest.fail, path)
    store.remember("ded", "a", "1")
    store.remember("ded", "b", "2")
    assert store.current.memory == {"ded": {"a": "1", "b": "2"}}


def test_a_file_edited_by_hand_reads_like_a_clean_one(path):
    text = SAMPLE.replace('"volume": 4', '"Volume": 4.0').replace("120", "120.0,")
    path.write_text(text.replace('"version": 1,', ""), encoding="utf-8")
    assert SettingsStore(pytest.fail, path).current == EXPECTED


@pytest.mark.parametrize(
    ("good", "bad", "key", "lost"),
    [
        ('"volume": 4', '"volume": 4, "theme": "dark"', "theme", {}),
        ('"volume": 4', '"volume": 11', "volume", {"volume": 7}),
        ('"volume": 4', '"volume": 4.5', "volume", {"volume": 7}),
        ('"gentle"', "null", "voice", {"voice": "death"}),
        ("120", "null", "scene-seconds", {"rules": {"dying-message": {"mode": "competitive"}}}),
        ("Zoë=zoe", "ANA", "player 2", {"players": (Player(1, "Ana"), Player(2), BARE)}),
        ('"Ana": 2', '"Ana": []', "Ana", {"standings": Standings(2, {"seat 3": 1}, 1700000000)}),
    ],
)
def test_a_bad_key_is_named_left_in_place_and_costs_only_itself(path, good, bad, key, lost):
    path.write_text(SAMPLE.replace(good, bad), encoding="utf-8")
    for microphone in ("", "USB"):
        faults = []
        store = SettingsStore(faults.append, path)
        assert store.current == replace(EXPECTED, microphone=microphone, **lost)
        assert [fault.line for fault in faults] == [Line("settings.left-out", keys=(key,))]
        store.update(microphone="USB")


def test_two_narrators_keep_each_others_changes(path):
    SettingsStore(pytest.fail, path).update(rules={"ded": {"a": 1, "b": 2}})
    first, second = (SettingsStore(pytest.fail, path) for _ in range(2))
    first.update(players=EXPECTED.players, rules={"ded": {"a": 1, "b": 2, "c": 3}})
    first.remember("ded", "deck", "classic")
    second.update(volume=3, rules={"ded": {"b": 5}})
    second.remember("ded", "other", "x")
    assert SettingsStore(pytest.fail, path).current == Settings(
        players=EXPECTED.players,
        volume=3,
        rules={"ded": {"b": 5, "c": 3}},
        memory={"ded": {"deck": "classic", "other": "x"}},
    )


@pytest.mark.parametrize(
    ("text", "line"),
    [("", 1), ("[]", None), ("[" * 100_000, None), ('{\n"volume": 4\n"voice": "x"}', 3)],
    ids=range(4),
)
def test_a_damaged_file_is_named_kept_and_bypassed(path, text, line):
    for copy in ("settings-damaged-1.json", "settings-damaged-2.json"):
        path.write_text(text, encoding="utf-8")
        faults = []
        store = SettingsStore(faults.append, path)
        assert store.current == Settings()
        (fault,) = faults
        facts = dict(fault.line.facts)
        assert (fault.part, facts["file"], facts.get("line")) == (Part.DISK, copy, line)
        store.update(volume=2)
        assert path.with_name(copy).read_text(encoding="utf-8") == text
        assert SettingsStore(pytest.fail, path).current.volume == 2


def test_a_newer_file_is_never_overwritten(path):
    path.write_text('{"version": 3, "volume": "loud"}')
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
