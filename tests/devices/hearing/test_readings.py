"""What is made of the recognisers' transcripts."""

from dataclasses import replace

import pytest

from narrator.cli.expectations import Expect, expected
from narrator.devices.hearing.confidence import WEIGHTS, WORTH_ASKING, judge
from narrator.devices.hearing.features import features
from narrator.devices.hearing.readings import Evidence
from narrator.devices.hearing.transcripts import Transcript, Word


@pytest.fixture(scope="module")
def evidence():
    council = expected(Expect.COMMAND)

    def evidence(*texts, second=None):
        """Of a clear voice. Each transcript trails the one before by a little."""
        said = [("narrator", *text.split()) for text in texts]
        timed = [tuple(Word(w, n / 4, (n + 1) / 4) for n, w in enumerate(each)) for each in said]
        transcripts = [Transcript(-n / 2, words) for n, words in enumerate(timed)]
        levels = [30] * 25 * len(said[0]) + [0] * 50
        return Evidence(council, transcripts, len(said[0]) / 4, 30, 30, levels, True, second)

    return evidence


@pytest.mark.parametrize(
    ("said", "intent"),
    [
        ("help crisps over there", "help"),
        ("repeat crisps over there", "repeat"),  # though "repeat the timer" starts alike
        ("repeat the timer crisps over there", "timer-restart"),
        ("what role did it have", None),
        ("what is the minimum number players", None),
        ("pause no crisps over there", None),
        ("repeat seven crisps over there", None),
    ],
)
def test_only_a_whole_command_is_read_from_the_start(evidence, said, intent):
    (reading,) = evidence(said).readings
    assert (reading.meant and reading.meant.intent) == intent


@pytest.mark.parametrize(
    ("second", "acts"),
    [
        ("Timer for 15 minutes.", True),
        ("Timer for 50 minutes.", False),
        ("No timer for 15 minutes.", False),
        ("Timer for 15 and a half minnows.", False),
    ],
)
def test_agreement_acts_and_disagreement_asks(evidence, second, acts):
    verdict = judge(evidence("timer for fifteen minutes", second=second))
    assert (verdict.meant.intent, verdict.is_sure) == ("timer", acts)


def test_the_second_recogniser_chooses_between_close_rivals(evidence):
    rivals = "timer for five minutes", "timer for nine minutes"
    assert not judge(evidence(*rivals)).is_sure
    verdict = judge(evidence(*rivals, second="Timer for 5 minutes."))
    assert (verdict.meant.slots, verdict.is_sure) == ((("length", 300),), True)
    verdict = judge(evidence(*rivals, second="Timer for 9 minutes."))
    assert verdict.meant.slots == (("length", 540),)
    assert verdict.confidence >= WORTH_ASKING


def test_a_teen_close_to_its_ten_is_asked_about_though_both_recognisers_have_it(evidence):
    rivals = "timer for fifteen minutes", "timer for fifty minutes"
    assert not judge(evidence(*rivals, second="Timer for 15 minutes.")).is_sure


def test_a_word_that_both_heard_and_neither_made_out_is_asked_about(evidence):
    rivals = "we more vote", "we vote"
    assert not judge(evidence(*rivals, second="We vote.")).in_doubt
    assert judge(evidence(*rivals, second="We will vote.")).in_doubt


def test_a_negation_in_vosks_best_transcript_is_not_passed_over(evidence):
    assert judge(evidence("now pause", "no pause", second="Now pause.")).is_sure
    assert judge(evidence("don't pause", "now pause", second="Now pause.")).in_doubt


@pytest.mark.parametrize(("beside", "acts"), [(10, True), (35, False)])
def test_a_doubtful_word_counts_only_if_it_stands_out(beside, acts):
    transcripts = [Transcript(0, ()), Transcript(-1, (Word("yes", 0.5, 0.8),))]
    levels = [beside] * 30 + [0] * 20 + [25] * 30 + [0] * 25
    heard = Evidence(expected(Expect.YES_NO), transcripts, 0.3, 25, 15, levels, True)
    assert judge(heard).is_sure == acts


@pytest.mark.parametrize(("lead", "acts"), [(1.5, False), (4, True)])
def test_a_digit_close_to_another_is_asked_about(lead, acts):
    five, nine = (Transcript(0, (Word(text, 0, 0.3),)) for text in ("five", "nine"))
    transcripts = [five, replace(nine, score=-lead)]
    heard = Evidence(expected(Expect.DIGIT), transcripts, 0.3, 30, 30, [30] * 30, True)
    assert judge(heard).is_sure == acts


def test_the_weights_are_those_of_todays_features(evidence):
    heard = evidence("pause", second="Pause.")
    assert set().union(*WEIGHTS.values()) == set(features(heard, heard.readings[0]))
