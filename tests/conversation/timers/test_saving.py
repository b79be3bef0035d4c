import json
from itertools import chain
from pathlib import Path

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from narrator.core.lines import Line
from narrator.core.view import NamedTimerView
from narrator.storage.timers import TimerFile
from tests.support.ded_night import NAMES, until_night
from tests.support.evening import pressing
from tests.support.timers import at_menu, left, orders, times
from tests.support.virtual import VirtualNight, typed, wait

SAMPLE = (Path(__file__).parents[2] / "samples/timers-1.json").read_text()


def test_after_a_kill_they_come_back_paused_and_the_narrator_says_so():
    before = at_menu(*orders("pizza timer ten minutes", "an hour"), wait(243), saved=True)
    night = at_menu(wait(1000), saved=True)
    assert night.said.count("timer.restored") == 1
    for was, now in zip(before.view.timers, night.view.timers, strict=True):
        assert (now.name, now.paused, 0 <= now.seconds - was.seconds <= 6) == (was.name, True, True)

    night = at_menu(*orders("resume the pizza timer"), wait(400), saved=True)
    assert times(night, "[alarm]")
    assert list(left(at_menu(saved=True))) == ["1 hour"]


def test_one_that_ended_at_night_is_mentioned_once_after_a_kill():
    before = VirtualNight()
    before.play(
        "ded", NAMES, chain(until_night(before), [typed("pizza timer 5 seconds"), wait(20)])
    )
    assert times(before, "[chime]")
    assert "timer.missed" not in before.said

    night = at_menu(saved=True)
    assert (night.facts("timer.name.labelled"), left(night)) == ([{"label": "pizza"}], {})
    assert "timer.missed" in night.said
    assert "timer.missed" not in at_menu(saved=True).said


def test_good_night_ends_them():
    at_menu(*orders("an hour", "good night"), *pressing("+"), saved=True)
    assert "timer.restored" not in at_menu(saved=True).said


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_format_opens(home, encoding):
    (home / "timers.json").write_text(SAMPLE, encoding=encoding)
    night = at_menu(saved=True)
    assert night.view.timers == (
        NamedTimerView("pizza", 415, True),
        NamedTimerView("Ben", 12, True),
    )
    assert night.facts("timer.name.personal") == [{"who": "Ana"}]


@pytest.mark.parametrize(
    ("text", "fault"), [(SAMPLE[:99], "bad-line"), ("[]", "damaged")], ids=range(2)
)
def test_a_damaged_file_is_kept_and_named(home, text, fault):
    (home / "timers.json").write_text(text)
    night = at_menu(*orders("an hour"), saved=True)
    assert night.facts(f"timer.file.{fault}")[0]["file"] == "timers-damaged-1.json"
    assert ((home / "timers-damaged-1.json").read_text(), left(night)) == (text, {"1 hour": 60})


@pytest.mark.parametrize("bad", ['"soon"', "-1", "NaN", "9" * 400], ids=range(4))
def test_a_bad_timer_is_named_and_costs_only_itself(home, bad):
    (home / "timers.json").write_text(SAMPLE)
    _, *others = TimerFile(pytest.fail).load()
    (home / "timers.json").write_text(SAMPLE.replace("415", bad))
    faults = []
    assert TimerFile(faults.append).load() == others != []
    assert [fault.line for fault in faults] == [Line("timer.file.left-out", keys=("timer 1",))]


@settings(derandomize=True, deadline=None, max_examples=8, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(["add forty minutes", "take off an hour", "add 11 hours"])))
@example(["add forty minutes"] * 2)
def test_whatever_is_written_can_be_read_back(home, changes):
    (home / "timers.json").unlink(missing_ok=True)
    night = at_menu(*orders("set a hidden timer for eleven hours", *changes[:5]), saved=True)
    assert len(TimerFile(pytest.fail).load()) == len(night.conversation.timers.table) == 1


def test_a_newer_file_is_left_alone(home):
    (home / "timers.json").write_text(newer := json.dumps({"version": 2}))
    assert "timer.file.newer" in at_menu(*orders("an hour"), saved=True).said
    assert (home / "timers.json").read_text() == newer


def test_a_full_disk_is_mentioned_once_and_stops_no_timer(monkeypatch):
    def full(*_):
        raise OSError

    monkeypatch.setattr("narrator.storage.json_file.write_whole", full)
    night = at_menu(*orders("one minute"), wait(70), saved=True)
    assert (night.said.count("timer.file.unsaved"), "timer.ringing" in night.said) == (1, True)
