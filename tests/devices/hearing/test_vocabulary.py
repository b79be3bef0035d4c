"""What Vosk is told to expect."""

import json
from collections import Counter

from narrator.core.speech import Grammar, Phrase, Use
from narrator.devices.hearing.vocabulary import LONE_ANSWER, LONE_COMMAND, vocabulary

FOODS = [f"food{a}{b}" for a in "abcdefghij" for b in "abcdefghij"]


def listed(*phrases):
    return [Counter(json.loads(each)) for each in vocabulary(Grammar(phrases), set)]


def test_a_word_that_the_sample_lacks_can_be_heard_but_is_no_command():
    _, commands = listed(Phrase("timer", (f"start the ({'|'.join(FOODS)}) timer",)))
    assert all(commands[food] == 1 for food in FOODS)
    assert not any(commands[f"narrator {food}"] for food in FOODS)


def test_every_single_word_is_expected_however_many_longer_ways_there_are():
    ways = ("again", *(f"{food} again" for food in FOODS))
    answers, commands = listed(*(Phrase(n, ways, bare=True) for n in "ab"), Phrase("c", ("help",)))
    assert answers["again"] >= LONE_ANSWER
    assert min(commands["narrator again"], commands["narrator help"]) >= LONE_COMMAND


def test_every_name_is_expected_at_each_place_in_a_report():
    seats = tuple((name, seat) for seat, name in enumerate(FOODS[:8]))
    ways = tuple(f"{{by}} {verb} {{target}}" for verb in ("swaps", "trades", "switches"))
    swap = Phrase("swap", ways, (("by", seats), ("target", seats)), use=Use.REPORT)
    said = " ".join(listed(swap)[1])
    assert all(f"{name} swaps" in said and f"swaps {name}" in said for name, _ in seats)
