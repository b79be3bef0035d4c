import pytest

from narrator.core.speech import Grammar, Phrase
from narrator.language.understanding.sentences import goes_on, number_forms, understand
from narrator.language.understanding.small_words import small_word_phrases

GRAMMAR = Grammar(
    (
        Phrase("set", ("[timer [for]] {duration:length} [timer]",)),
        Phrase("add", ("add {extra_duration:length}",)),
        *small_word_phrases((), (), bare=False, yes_asked=False),
    )
)


def length(text):
    understood = understand(GRAMMAR, f"narrator {text}")
    return understood and dict(understood.slots)["length"]


LENGTHS = {
    1: "a second|one second|1s",
    30: "half a minute|a half minute|thirty seconds|.5 minutes|timer for half of a minute please",
    90: "a minute and a half|one and a half minutes|one minute thirty|1.5 min|1 and a 1/2 minutes",
    120: "a hundred and twenty seconds|one hundred twenty seconds|a couple of minutes",
    150: "two and a half minutes|two point five minutes|2 minutes, 30 seconds",
    600: "a ten minute timer|a 10-minute timer|add ten more minutes",
    900: "a quarter of an hour|quarter hour",
    1800: "half an hour|a half hour|1/2 an hour",
    2700: "three quarters of an hour|forty-five minutes",
    4500: "an hour and a quarter|one hour fifteen|an hour and fifteen minutes",
    9005: "two and a half hours and five seconds|2 hours 30 minutes and 5 seconds",
    172_800: "two days|forty eight hours",
    5_999_940: "ninety nine thousand nine hundred and ninety nine minutes|99999 minutes",
}


@pytest.mark.parametrize("seconds", LENGTHS)
def test_a_length_is_understood_as_people_say_it(seconds):
    texts = LENGTHS[seconds].split("|")
    assert {text: length(text) for text in texts} == dict.fromkeys(texts, seconds)


@pytest.mark.parametrize(
    "text",
    [
        *("five", "minutes", "five ten minutes", "twenty to five minutes", "twenty to minutes"),
        *("five minutes two hours", "five minutes ten minutes", "five or six minutes"),
        *("half a second", "ten seconds thirty", "one minute two", "not five minutes"),
        *(
            "a hundred um twenty seconds",
            "1,000 seconds",
            "-5 minutes",
            "2 1/2 minutes",
            "1:30 minutes",
        ),
    ],
)
def test_words_that_could_be_two_lengths_give_none(text):
    assert length(text) is None


def test_lengths_up_to_thirteen_hours_come_back_as_they_were_spelled():
    for total in range(1, 13 * 3600, 397):
        parts = zip(
            (total // 3600, total // 60 % 60, total % 60),
            ("hours", "minutes", "seconds"),
            strict=True,
        )
        assert length(" and ".join(f"{number_forms(n)[1]} {u}" for n, u in parts if n)) == total
        assert {length(f"{form} seconds") for form in number_forms(total)} == {total}


def test_a_length_is_waited_for_since_it_may_go_on():
    text = "narrator two minutes"
    assert goes_on(GRAMMAR, text, understand(GRAMMAR, text))
