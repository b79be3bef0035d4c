"""Setting and changing timers, by voice and by keypad."""

import random

import pytest

from narrator.cli.listen_at import AtMoment
from narrator.core.lines import Duration
from narrator.language.understanding.durations import seconds
from narrator.language.understanding.sentences import load_sentences, understand
from narrator.language.understanding.timer_names import TIMER_SENTENCES
from tests.support.evening import pressing
from tests.support.phrases import read_phrases, ways_to_set
from tests.support.timers import at_council, at_menu, left, orders, times
from tests.support.virtual import keys, say, typed, wait

TWO = orders("pizza timer for twenty minutes", "set a ten minute timer")


def test_everyday_sentences_mean_what_they_say():
    phrases = read_phrases("timers-tuned")[::2]
    heard = {p: [taken.means for taken in AtMoment(p.moment).typed(p.words).heard] for p in phrases}
    assert {p.words: means for p, means in heard.items() if not p.is_right(means)} == {}


def test_examples_and_a_sample_of_lengths_are_understood_in_a_game():
    grammar, chance = AtMoment("council").grammar(), random.Random(0)
    for phrase in filter(lambda p: p.example, load_sentences(TIMER_SENTENCES).phrases):
        assert understand(grammar, f"narrator {phrase.example}").intent == phrase.intent
    for length in chance.sample(range(1, 7201), 40):
        meant = understand(grammar, f"narrator {chance.choice(ways_to_set(length))}")
        assert (meant.intent, meant.slots) == ("timer", (("length", length),))


@pytest.mark.parametrize(
    ("said", "minutes"),
    [
        (["add five minutes to the pizza"], {"pizza": 25, "10 minutes": 10}),
        (["add five minutes to the pizza timer"], {"pizza": 25, "10 minutes": 10}),
        (["add a five minute timer"], {"pizza": 20, "10 minutes": 10, "5 minutes": 5}),
        (["take three minutes off the ten minute timer"], {"pizza": 20, "10 minutes": 7}),
        (["add five minutes", "the pizza one"], {"pizza": 25, "10 minutes": 10}),
        (["cancel the timer", "ten minutes"], {"pizza": 20}),
        (["cancel the timer", "never mind"], {"pizza": 20, "10 minutes": 10}),
        (["cancel the timer", "all of them"], {}),
        (["cancel all timers"], {}),
        (["no I said twelve minutes"], {"pizza": 20, "12 minutes": 12}),
        (["cancel the tea timer"], {"pizza": 20, "10 minutes": 10}),
        (["change the pizza timer to an hour"], {"pizza": 60, "10 minutes": 10}),
        (["add a minute to the pizza", "restart the pizza timer"], {"pizza": 20, "10 minutes": 10}),
        (["take an hour off the pizza"], {"pizza": 20, "10 minutes": 10}),
        (["pause", "cancel the pizza timer"], {"10 minutes": 10}),
    ],
)
def test_one_of_several_is_picked_by_name_or_length_or_asked_for(said, minutes):
    assert left(at_menu(*TWO, *orders(*said))) == minutes


def test_a_late_correction_sets_a_new_timer_and_spoils_none():
    night = at_menu(
        *orders("pizza timer for twenty minutes"), wait(60), *orders("I said five minutes")
    )
    assert left(night) == {"pizza": 19, "5 minutes": 5}


def test_a_paused_timer_keeps_its_time_while_another_runs():
    night = at_menu(*TWO, *orders("pause the pizza timer"), wait(300), *orders("resume"), wait(60))
    assert left(night) == {"pizza": 19, "10 minutes": 4}


def test_the_length_is_asked_for_and_said_back():
    night = at_menu(*orders("set a timer for Ana"), say("an hour and a half"), names=["Ana"])
    assert night.facts("timer.set-named")[0]["length"] == Duration(5400)
    assert "1 hour and 30 minutes on Ana's timer" in night.texts[-1]


def test_a_keyboard_can_give_any_name():
    lines = (
        "set a shepherds pud timer for 9 minutes",
        "5 minutes",
        "add 1 min to shepherds pud timer",
    )
    assert left(at_menu(*map(typed, lines))) == {"shepherds pud": 10, "5 minutes": 5}


def test_the_limits_are_twelve_hours_and_ten_timers():
    night = at_menu(*orders("twelve hours and one second", "twelve hours", "add an hour"))
    assert night.facts("timer.too-long") == [{"longest": Duration(43200)}] * 2
    assert left(night) == {"12 hours": 720}
    night = at_menu(*orders(*(f"{n} minutes" for n in range(10, 21))))
    assert (len(night.view.timers), night.said.count("timer.too-many")) == (10, 1)


def test_the_menu_falls_quiet_and_still_takes_orders():
    night = at_menu(*orders("ten minutes"), wait(300), *orders("standings"))
    after = night.said[night.said.index("timer.set") + 1 :]
    assert after[0] == "[tone]"
    assert left(night) == {"10 minutes": 5}


@pytest.mark.parametrize(("face", "shown"), [("", True), ("-|", False)])
def test_key_four_sets_a_timer_that_plus_stretches(face, shown):
    night = at_menu(*pressing(f"4|{face}3|+"), *orders("how long is left"), wait(215))
    (began,) = times(night, "timer.set" if shown else "timer.set-hidden")
    assert times(night, "[alarm]")[0] == pytest.approx(began + 210, abs=0.01)
    assert ("clock.warning" in night.said) == ("timer.running" in night.said) == shown
    assert any(timer.seconds for _, view in night.views for timer in view.timers) == shown


@pytest.mark.parametrize(("key", "rings"), [("0", False), ("-", True)])
def test_zero_cancels_it_and_minus_rings_it(key, rings):
    night = at_menu(*pressing(f"4|+|45|{key}"), wait(3))
    assert night.facts("timer.set") == [{"length": Duration(45)}]
    assert ("[alarm]" in night.said, left(night)) == (rings, {"45 seconds": 0} if rings else {})


def test_the_keypad_does_it_all_in_a_game():
    steps = ["1|10", "1|20", "6|2|5", "7|3|+|120", "4|2", "1|30", "9|4"]
    night = at_council(*pressing("|".join(f"/|8|{step}" for step in steps)), wait(120))
    first, second = (timer.seconds for timer in night.view.timers)
    began, paused = times(night, "timer.set"), times(night, "timer.paused")
    assert first == pytest.approx(600 + 300 - (paused[0] - began[0]), abs=1)
    assert second == pytest.approx(1200 - 120 - (night.inbox.now() - began[1]), abs=2)
    assert [timer.paused for timer in night.view.timers] == [True, False]


def test_a_games_clock_takes_the_same_words_and_comes_first():
    said = ("pizza timer ten minutes", "give us two more minutes", "take off thirty seconds")
    night = at_council(*orders(*said), wait(300))
    assert times(night, "[alarm]") == [pytest.approx(night.began + 300, abs=0.01)]
    assert left(night) == {"pizza": 5}


def test_how_long_gets_the_time_alone():
    assert at_council(*orders("how long have we got")).said == ["[tone]", "clock.left"]


def test_pausing_a_games_clock_pauses_the_game_but_not_the_pizza():
    moves = [*orders("pizza timer ten minutes", "pause the timer"), wait(120)]
    night = at_council(*moves, *orders("resume the timer"))
    assert (night.view.timer.paused, night.view.timer.seconds > 190) == (False, True)
    assert left(night) == {"pizza": 8}


def test_a_games_clock_is_cancelled_only_after_a_yes_even_when_paused():
    moves = [*orders("pause", "cancel the timer"), keys("-"), *orders("cancel the timer")]
    assert "[alarm]" not in at_council(*moves).said
    assert "[alarm]" in at_council(*moves, keys("+")).said


@pytest.mark.parametrize("said", ["how long is left", "take off fifty seconds", "add a minute"])
def test_no_reply_depends_on_what_is_left_of_a_hidden_timer(said):
    def reply(after):
        night = at_menu(*orders("hidden timer one minute"), wait(after), *orders(said))
        return night.texts[len(night.texts) - night.texts[::-1].index("[tone]") :][0]

    assert reply(1) == reply(40)
    assert AtMoment("scene").typed(said).reply == AtMoment("deduction").typed(said).reply


def test_the_usual_lengths_agree_with_their_words():
    usual = load_sentences(TIMER_SENTENCES).lists["usual"]
    assert [(words, seconds(words.split())) for words, _ in usual] == list(usual)
