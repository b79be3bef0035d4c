import pytest

from narrator.conversation.timers.ringer import PEALS
from narrator.session.scenarios.virtual import SECONDS_PER_CHARACTER
from tests.support.ded_night import NAMES, until_council, until_night
from tests.support.timers import at_council, at_menu, left, orders, times
from tests.support.virtual import VirtualNight, keys, say, typed, wait

AT_THE_VOTE = [*orders("pizza timer twenty seconds", "end now"), wait(20)]


def test_it_names_the_timer_and_rings_for_a_while():
    night = at_menu(*orders("pizza timer one minute"), wait(600))
    peals = times(night, "[alarm]")
    assert (len(peals), 50 < peals[-1] - peals[0] < 90) == (PEALS, True)
    assert len(night.facts("timer.ringing")) == 3
    assert night.facts("timer.name.labelled")[-1] == {"label": "pizza"}
    assert night.view.timers == ()


@pytest.mark.parametrize(
    "stop",
    [[say("stop")], [say("stop"), *orders("stop")], [keys("\n")], [keys("-")], [keys("stop\n")]],
)
def test_stop_or_any_key_ends_it_and_does_nothing_else(stop):
    night = at_council(*orders("ten seconds"), wait(10), *stop, wait(60))
    assert len(times(night, "[alarm]")) == 1
    assert (night.asked.first.question, night.view.timer.paused) == ("council-1", False)
    assert "[refused]" not in night.said


def test_stop_needs_the_wake_word_when_nothing_rings():
    night = at_council(*orders("ten seconds"), wait(10), say("stop"), wait(30), say("stop"))
    assert night.said.count("[tone]") == 2


@pytest.mark.parametrize("answer", [[keys("7"), keys("2\n", 10)], [keys("2\n")], orders("Ben")])
def test_the_open_question_can_be_answered_through_it(answer):
    night = at_council(*AT_THE_VOTE, *answer)
    assert "timer.ringing" in night.said
    assert night.asked.guess.values == {"seat": 2}


def test_it_waits_for_the_end_of_a_line():
    night = at_council(*orders("five seconds", "teach us"), wait(1))
    (lesson,) = (entry for entry in night.heard if len(entry.text) > 200)
    ends = lesson.at + len(lesson.text) * SECONDS_PER_CHARACTER + 0.3
    assert times(night, "[alarm]")[0] == pytest.approx(ends, abs=0.01)


def test_a_timer_that_has_rung_can_be_given_more_and_no_other_is_cancelled_for_it():
    rung = [*orders("pizza timer one minute", "tea timer one hour"), wait(60)]
    assert left(at_menu(*rung, *orders("five more minutes"))) == {"pizza": 5, "tea": 59}
    assert left(at_menu(*rung, *orders("cancel the timer"))) == {"tea": 59}


def test_by_night_it_chimes_once_and_is_mentioned_at_dawn():
    night = VirtualNight(saved=False)

    def moves():
        yield from until_night(night)
        yield from (typed("pizza timer five seconds"), wait(20))
        yield from until_council(night)

    night.play("ded", NAMES, moves())
    said = night.said
    assert (said.count("[chime]"), said.count("[alarm]")) == (1, 0)
    assert said.index("[chime]") < said.index("[ambience ends]") < said.index("timer.missed")


def test_ten_timers_over_an_evening_do_not_drift():
    lengths = [777 * n + 100 for n in range(10)]
    talk = [say("narrator standings", 397.3)] * 18
    night = at_menu(*orders(*(f"{n} seconds" for n in lengths)), *talk)
    began, sounds = times(night, "timer.set"), times(night, "[alarm]")
    for start, length in zip(began, lengths, strict=True):
        rang = next(at for at in sounds if at > start + length - 1)
        speaking = any(e.at < start + length < e.at + 5 for e in night.heard if e.at < rang)
        assert -0.01 < rang - start - length < (5 if speaking else 0.01)


def test_cancel_means_a_timer_that_was_set_just_after_a_bell():
    quickly = (say(f"narrator {words}", 1) for words in ("stop", "three minutes", "cancel"))
    night = at_menu(say("narrator ten seconds"), wait(15), *quickly)
    assert "timer.dropped" in night.said
    assert not night.view.timers
