"""Questions about how things stand, and about the rules."""

import random

import pytest

from narrator.conversation.grammar import Phrasebook
from narrator.conversation.prompt import NOTHING_ASKED
from narrator.games.registry import GAMES
from narrator.language.understanding.sentences import load_sentences, understand
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording
from tests.contract.test_games import play, start


@pytest.mark.parametrize("spec", GAMES.values(), ids=GAMES)
def test_every_fact_that_can_be_asked_has_an_answer_in_words(spec):
    lists, shown = load_sentences(spec.sentences).lists, Wording(load_pack(), 0).shown
    asked = {(name, 0) for _, name in lists["fact"]} - {("round", 0)}
    asked |= {(name, 2) for _, name in (*lists.get("fact_of_player", ()), ("", "about"))}
    match, _ = start(spec, 0)
    answered = set()
    for _ in play(match, random.Random(0)):
        answered |= {each for each in asked if any(map(shown, match.game.fact(*each)))}
    assert answered == asked


@pytest.mark.parametrize("spec", GAMES.values(), ids=GAMES)
def test_every_rule_is_the_answer_to_some_question(spec):
    book = Phrasebook(spec.sentences, Wording(load_pack(), 0).shown)
    grammar = book.grammar(NOTHING_ASKED, (), bare=False)
    forms = load_sentences(spec.sentences).lists["topic"]
    asked = (understand(grammar, f"narrator, what is the rule on {form}") for form, _ in forms)
    reached = {f"{spec.id}.rule.{m.slots[0][1]}" for m in asked if m and m.intent == "explain"}
    assert reached == {key for key in load_pack().entries if key.startswith(f"{spec.id}.rule.")}
