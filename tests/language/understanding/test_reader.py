"""The rules that every sentence is read by, on a grammar that is no game's."""

import pytest

from narrator.core.names import seat_players
from narrator.core.speech import Grammar, Phrase, Use
from narrator.language.understanding.forms import seat_forms
from narrator.language.understanding.sentences import best_guess, understand
from narrator.language.understanding.small_words import small_word_phrases

PLAYERS = seat_players(["Ana", "Ben", "Will"])
SEATS = (("seat", seat_forms(PLAYERS, plain=True)),)
FACTS = (("fact", (("who & ahead", "leader"), ("how many & apples", "apples"))),)
RULES = (("topic", (("apple", "apple"), ("throw & twice", "twice"), ("throw", "throw"))),)
GRAMMAR = Grammar(
    (
        Phrase("throw", ("throw an apple [at {seat}]",), SEATS, use=Use.REPORT),
        Phrase("duck", ("[{seat}] (duck|ducks|ducked)",), SEATS, use=Use.REPORT),
        Phrase("pick", ("{seat}",), SEATS, bare=True),
        Phrase("hang", ("hang {seat}",), SEATS, bare=True),
        Phrase("vote", ("vote",)),
        Phrase("pause", ("hold on",), use=Use.HARMLESS),
        Phrase("bid", ("bid high",), use=Use.ELSEWHERE),
        Phrase("ask", ("{fact}",), FACTS, use=Use.FACT),
        Phrase("explain", ("{topic}",), RULES, use=Use.RULE),
        *small_word_phrases(PLAYERS, (), bare=True, yes_asked=False),
    )
)


def shown(meant):
    each = (meant, *meant.then) if meant else ()
    return ", ".join(" ".join([m.intent, *(str(value) for _, value in m.slots)]) for m in each)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("um, I think we'll just vote now, please", "vote"),
        ("could you vote", "vote"),
        ("throw an apple at the second player", "throw 2"),
        ("throw an apple at Will", "throw 3"),
        ("throw an apple at Ben, no wait, Ana", "throw 1"),
        ("duck, sorry, vote", "vote"),
        ("throw an apple at Ana and Ben ducks", "throw 1, duck 2"),
        ("vote, let's vote", "vote"),
        ("throw an enormous apple at Ben", "throw 2"),
        ("vote, the pizza is getting cold", "vote"),
        ("hold on Ben needs two drinks", "pause"),
        ("nope I duck", "duck"),
        ("throw an apple at Ana but Ana ducks", "throw 1, duck 1"),
        ("we're voting", "vote"),
        ("bid high", "bid"),
        ("bid enormously high", "bid"),
        ("who is ahead", "ask leader"),
        ("how many apples are there", "ask apples"),
        ("can I throw the same one twice", "explain twice"),
        ("can I throw an apple at Ben", "explain apple"),
    ],
)
def test_what_changes_no_meaning_is_passed_over(text, meant):
    assert shown(understand(GRAMMAR, f"narrator, {text}")) == meant


@pytest.mark.parametrize(
    "text",
    [
        *("let's not vote", "don't hold on", "vote, but later", "vote, only kidding"),
        *("throw an apple at Ana or Ben", "throw an apple at Ana and Will", "Ben might duck"),
        *("throw two apples", "duck 9 times", "rig the vote", "did Ben duck", "vote, and duck"),
        *(
            "vote, nah",
            "Ben survives",
            "Ben ducks the question",
            "Ben should have ducked",
            "that's the one",
        ),
    ],
)
def test_the_opposite_or_a_part_is_never_done(text):
    assert understand(GRAMMAR, f"narrator, {text}") is None


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("um, it's Ben I think", "pick 2"),
        ("Ana, no, Ben", "pick 2"),
        ("we all want to hang Ben", "hang 2"),
    ]
    + [
        (talk, "")
        for talk in (
            "Ben is hungry",
            "not Ben",
            "Ben, pass the salt",
            "let's vote",
            "we all want Ben",
        )
    ],
)
def test_with_no_wake_word_little_is_passed_over(text, meant):
    assert shown(understand(GRAMMAR, text)) == meant


def test_a_guess_passes_over_anything_but_a_guard():
    assert shown(best_guess(GRAMMAR, "narrator rig the vote")) == "vote"
    assert best_guess(GRAMMAR, "narrator never vote") is None
