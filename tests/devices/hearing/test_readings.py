"""What is made of the recogniser's transcripts."""

import pytest

from narrator.cli.expectations import Expect, expected
from narrator.devices.hearing.readings import Reading, read, with_like_numbers
from narrator.devices.hearing.recogniser import Transcript, Word


@pytest.mark.parametrize(
    ("said", "intent"),
    [
        ("help crisps over there", "help"),
        ("repeat crisps over there", "repeat"),  # though "repeat the timer" starts alike
        ("pause crisps over there", "pause"),
        ("repeat the timer crisps over there", "timer-restart"),
        ("pause no crisps over there", None),
        ("repeat seven crisps over there", None),
    ],
)
def test_only_a_whole_command_is_taken_from_the_start(said, intent):
    words = tuple(Word(text, 0, 0) for text in f"narrator {said}".split())
    meant = read(expected(Expect.COMMAND), Transcript(0, words), talked_over=True).meant
    assert (meant and meant.intent) == intent


def test_each_teen_and_ten_has_its_like():
    assert list(with_like_numbers(["fifteen", "minutes", "thirty", "twelve"])) == [
        ("fifty minutes thirty twelve", True),
        ("fifteen minutes thirteen twelve", False),
    ]


def test_a_unit_that_the_likelier_reading_lacks_is_in_doubt():
    words = tuple(Word(text, 0, 0) for text in ["seven", "and", "a", "half", "minutes"])
    assert Reading(1, words[:-1], None).undoes(Reading(0, words, None))
    assert not Reading(-1, words[:-1], None).undoes(Reading(0, words, None))
