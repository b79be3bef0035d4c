"""How templates are read, on a grammar that is no game's."""

import pytest

from narrator.core.names import seat_players
from narrator.core.speech import Grammar, Phrase, Use
from narrator.language.understanding import following
from narrator.language.understanding.forms import seat_forms
from narrator.language.understanding.sentences import interpret, understand
from narrator.language.understanding.small_words import small_word_phrases

PLAYERS = seat_players(["Ana", "Ben", "Will", "May"])
SEATS = (("seat", seat_forms(PLAYERS, plain=True)),)
GRAMMAR = Grammar(
    (
        Phrase("throw", ("throw an apple [at {seat}]",), SEATS, use=Use.REPORT),
        Phrase("duck", ("[{seat}] (duck|ducks|ducked)",), SEATS, use=Use.REPORT),
        Phrase("pick", ("{seat}",), SEATS, bare=True),
        Phrase("vote", ("vote",)),
        Phrase("repeat", ("what",), use=Use.EXACT),
        Phrase("bid", ("bid high",), use=Use.ELSEWHERE),
        *small_word_phrases(PLAYERS, (), bare=True, yes_asked=False),
    )
)


def shown(meant):
    each = (meant, *meant.then) if meant else ()
    return ", ".join(" ".join([m.intent, *(str(value) for _, value in m.slots)]) for m in each)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("um, okay, we'll just vote now, please", "vote"),
        ("could you vote?", "vote"),
        ("vote, let's vote", "vote"),
        ("what?", "repeat"),
        ("bid high", "bid"),
        ("throw an apple at the second player", "throw 2"),
        ("throw an apple at Will", "throw 3"),
        ("throw an apple at Ana and Ben ducks", "throw 1, duck 2"),
        ("Ana ducks Ben ducks", "duck 1, duck 2"),
        ("duck, and duck", "duck, duck"),
    ],
)
def test_fillers_and_politeness_are_passed_over(text, meant):
    understood = understand(GRAMMAR, f"narrator, {text}")
    assert (shown(understood), understood.literal) == (meant, True)


@pytest.mark.parametrize(
    "text",
    [
        *("let's not vote", "vote, but later", "vote, only kidding", "rig the vote", "so what"),
        *("throw an apple at Ana or Ben", "throw an apple at Ana and Will", "throw two apples"),
        *("throw an enormous apple", "throw an apple at Ben, no wait, Ana", "vote, and duck"),
        *("Ben might duck", "Ben has a duck", "Ben would duck", "did Ben duck", "Ben ducks?"),
        *("can we duck", "may I duck", "Ben ducks the question", "duck, sorry, throw an apple"),
        "Ben ducks throw an apple",
    ],
)
def test_nothing_else_is(text):
    assert interpret(GRAMMAR, f"narrator, {text}") is None


@pytest.mark.parametrize(
    ("text", "meant"),
    [("um, it's Ben", "pick 2")]
    + [(talk, "") for talk in ("Ben is hungry", "not Ben", "oh, Ben", "let's vote")],
)
def test_with_no_wake_word_fewer_are(text, meant):
    assert shown(understand(GRAMMAR, text)) == meant


@pytest.mark.parametrize(
    "piece", ["Ben sorry sorry sorry ", "vote, let's ", "Ben ducks and ", "vote um "]
)
def test_the_work_is_linear_in_the_sentence(piece, monkeypatch):
    steps, real = [], following._ways
    monkeypatch.setattr(following, "_ways", lambda *given: steps.append(1) or real(*given))

    def work(times):
        steps.clear()
        assert understand(GRAMMAR, f"narrator {piece * times} kumquat") is None
        return len(steps)

    assert 0 < work(200) <= 11 * work(20)
