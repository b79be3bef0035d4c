"""Timers in the loop, at a Town Council."""

import random

import pytest

from tests.support.ded_night import NAMES, until_council
from tests.support.saved import last_unfinished
from tests.support.virtual import VirtualNight, keys, say, wait


def council(script, seconds=210, **options):
    night = VirtualNight(**{"saved": False, **options})

    def moves():
        yield from until_council(night)
        night.began = night.inbox.now()
        yield from script(night)

    night.play("ded", NAMES, moves(), rules={"council-seconds": seconds})
    return night


def alarms(night):
    return [entry.at - night.began for entry in night.heard if entry.text == "[alarm]"]


def test_it_warns_and_ends_on_time():
    night = council(lambda night: [wait(215)])
    warned = [round(at - night.began) for at in night.times("clock.warning")]
    assert warned == [150, 200]
    assert alarms(night) == [pytest.approx(210, abs=0.01)]


@pytest.mark.parametrize("more", [keys("+"), say("narrator more time")])
def test_more_time_adds_thirty_seconds(more):
    assert alarms(council(lambda night: [more, wait(245)])) == [pytest.approx(240, abs=0.01)]


@pytest.mark.parametrize("end", [keys("-", after=20), say("narrator end now", after=20)])
def test_ending_it_can_be_undone_with_the_time_that_was_left(end):
    night = council(lambda night: [end, keys("/2\n")])
    assert alarms(night) == [pytest.approx(20, abs=0.01)]
    assert [view.timer for _, view in night.views if view.timer][-1].seconds == 190


def test_the_alarm_cuts_into_a_long_answer():
    night = council(lambda night: [say("narrator teach us", after=25), wait(10)], seconds=30)
    assert alarms(night) == [pytest.approx(30, abs=0.01)]


def test_an_hour_with_pauses_and_speech_has_no_drift():
    rng, paused = random.Random(1), []

    def script(night):
        while night.view.timer and night.view.timer.seconds > 100:
            yield say(rng.choice(["narrator status", "narrator help"]), after=rng.uniform(1, 20))
            thinking = rng.uniform(1, 20)
            stopped = night.inbox.now() + thinking
            yield say("narrator pause", after=thinking)
            thinking = rng.uniform(1, 50)
            paused.append(night.inbox.now() + thinking - stopped)
            yield keys("\n", after=thinking)
        yield wait(101)

    night = council(script, seconds=3600)
    assert len(paused) > 50
    assert alarms(night) == [pytest.approx(3600 + sum(paused), abs=0.01)]


def test_it_resumes_paused_with_the_time_that_was_left():
    council(lambda night: [wait(100)], saved=True)
    night = VirtualNight()
    night.resume(last_unfinished(), [wait(1000)])
    timers = {view.timer for _, view in night.views if view.timer}
    assert [(timer.seconds, timer.paused) for timer in timers] == [(110, True)]

    night = VirtualNight()
    night.resume(last_unfinished(), [keys("\n"), wait(112)])
    assert "[alarm]" in night.texts
