"""A pulled plug, a damaged file and a failing disk."""

import errno
import os
import shutil
import stat

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from narrator.core.errors import UserError
from narrator.session.saves import folder
from narrator.session.saves.journal import VERSION, decode, encode
from narrator.session.saves.reading import read
from tests.support.ded_night import NAMES, pick, until_night
from tests.support.saved import last_unfinished
from tests.support.virtual import VirtualNight, keys

MOVES = ["1\n", "1\n", "7\n", "9\n", "5\n"]


def saved_game():
    night = VirtualNight(ears=False)
    night.play("dead-grandma", NAMES[:3], map(keys, MOVES))
    return last_unfinished()


def resumed(*moves):
    night = VirtualNight(ears=False)
    night.resume(last_unfinished(), map(keys, moves))
    return night


def test_only_its_owner_can_read_a_save():
    path = saved_game().path
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert stat.S_IMODE(path.parent.stat().st_mode) == 0o700


def test_a_command_is_synced_before_its_tone(monkeypatch):
    night, synced, fsync = VirtualNight(ears=False), [], os.fsync
    monkeypatch.setattr(
        os, "fsync", lambda fd: (fsync(fd), synced.append(night.texts.count("[tone]")))
    )
    night.play("dead-grandma", NAMES[:3], map(keys, MOVES))
    assert synced[-6:-1] == [0, 1, 2, 3, 4]


def test_resume_gives_a_recap_and_replays_nothing_aloud():
    saved_game()
    night = resumed()
    assert night.said[0] == "save.resumed"
    assert {"who": "Ben", "total": 9} in night.facts("dead-grandma.total")
    assert "[tone]" not in night.said


def test_a_resumed_night_waits_for_the_table_and_reopens_its_call():
    night = VirtualNight(ears=False)

    def moves():
        yield from until_night(night)
        yield pick(night, 4)

    night.play("ded", NAMES, moves())
    assert "ded.night.open" not in resumed().said
    said = resumed("\n").said
    assert said.index("undo.close-eyes") < said.index("ded.claim.one")


def test_a_line_torn_anywhere_loses_only_itself():
    path = saved_game().path
    whole = path.read_bytes()
    last = len(whole.splitlines(keepends=True)[-1])
    for cut in range(1, last, 7):
        path.write_bytes(whole[:-cut])
        assert len(resumed("6\n").match.history.steps) == 5
        assert not read(last_unfinished()).damaged


def test_damage_in_the_middle_is_told_and_the_file_is_kept():
    path = saved_game().path
    damaged = path.read_bytes().replace(b'"number": 9', b'"number": 8')
    path.write_bytes(damaged)
    assert resumed("-").said[0] == "save.damaged"
    assert path.read_bytes() == damaged

    night = resumed("+")
    assert night.facts("save.damaged")[0]["steps"] == 3
    assert path.with_suffix(".kept").read_bytes() == damaged
    assert len(resumed().match.history.steps) == 3


def test_a_newer_journal_is_told_and_recovered_in_a_copy():
    path = saved_game().path
    first, *rest = path.read_bytes().splitlines(keepends=True)
    newer = b"".join(
        [encode({**decode(first), "version": VERSION + 1}), *rest, encode({"novel": 1})]
    )
    path.write_bytes(newer)
    night = resumed("+")
    assert night.said[0] == "save.newer"
    assert len(night.match.history.steps) == 5
    assert path.with_suffix(".kept").read_bytes() == newer


def test_a_save_with_no_beginning_is_set_aside():
    path = saved_game().path
    path.write_bytes(b"[" * 100_000 + b"\n")
    with pytest.raises(UserError, match="damaged beyond recovery"):
        resumed()
    assert path.with_suffix(".kept").exists()
    assert last_unfinished() is None


def test_a_second_narrator_is_refused():
    with folder.claimed(saved_game()), pytest.raises(UserError, match="Another narrator"):
        resumed()
    assert resumed().match


def test_a_full_disk_warns_once_and_the_journal_catches_up(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    def moves():
        with monkeypatch.context() as patched:
            patched.setattr(os, "fsync", full)
            yield from map(keys, MOVES[:-1])
        yield keys(MOVES[-1])

    night = VirtualNight(ears=False)
    night.play("dead-grandma", NAMES[:3], moves())
    assert night.said.count("save.unwritable") == 1
    assert len(resumed().match.history.steps) == 5


def test_a_home_that_cannot_be_written_warns_once(home):
    (home / "saves").write_text("not a folder")
    night = VirtualNight(ears=False)
    night.play("dead-grandma", NAMES[:3], map(keys, MOVES))
    assert night.said.count("save.unwritable") == 1
    assert len(night.match.history.steps) == 5


def test_the_last_game_is_found_whatever_the_date():
    first, second = saved_game(), saved_game()
    os.utime(second.path, (0, 0))
    assert last_unfinished() == second != first


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-3, 9)
    | st.floats()
    | st.sampled_from(["bid", "", "x"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["seat", "number"]), inner),
    max_leaves=4,
)
FIELDS = ["do", "with", "undo", "timer", "allowed", "ran", "chance", "joined", "players", "rules"]
FIELDS += ["game", "table", "seed", "version", "memory"]


@settings(derandomize=True, deadline=None, max_examples=80, suppress_health_check=list(HealthCheck))
@given(st.integers(0, 5), st.dictionaries(st.sampled_from(FIELDS), JSON, max_size=3), st.binary())
def test_no_journal_crashes_the_narrator(home, line, changes, noise):
    shutil.rmtree(home / "saves", ignore_errors=True)
    path = saved_game().path
    lines = path.read_bytes().splitlines(keepends=True)
    lines[line] = encode({**decode(lines[line]), **changes})
    path.write_bytes(b"".join(lines) + noise)
    try:
        outcome = resumed("+").texts
    except UserError as error:
        outcome = str(error)
    assert outcome
