"""Questions about how things stand, and about the rules."""

import random

import pytest

from narrator.conversation.grammar import Phrasebook
from narrator.language.understanding.examples import ANYWHERE, load_examples
from narrator.language.understanding.sentences import load_sentences
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording
from tests.contract.test_games import play, start
from tests.support.games import SPECS


def asking(spec, intent):
    return [each for each in load_examples(spec.sentences)[ANYWHERE] if each.intent == intent]


@pytest.mark.parametrize("spec", SPECS)
def test_every_fact_that_can_be_asked_has_an_answer_in_words(spec):
    shown, facts = Wording(load_pack(), 0).shown, {e.slots[0][1] for e in asking(spec, "ask")}
    asked = {(name, 2 if name == "about" else 0) for name in facts - {"round", "seat", "pack"}}
    match, _ = start(spec, 0)
    answered = set()
    for _ in play(match, random.Random(0)):
        answered |= {each for each in asked if any(map(shown, match.game.fact(*each)))}
    assert answered == asked


@pytest.mark.parametrize("spec", SPECS)
def test_every_rule_is_the_answer_to_some_question(spec):
    shown, roles = Wording(load_pack(), 0).shown, {role.id for role in spec.role_cards()}
    topics = set(Phrasebook(spec.sentences, shown, spec.role_cards()).topics)
    examples = asking(spec, "explain")
    asked = {topic for example in examples for _, topic in example.slots}
    lists = (
        {"card": [("", role) for role in roles]} if roles else load_sentences(spec.sentences).lists
    )
    asked |= {v for e in examples for b in e.blanks if b.slot == "topic" for _, v in lists[b.forms]}
    assert asked == topics
    prefix = f"{spec.id}.rule."
    rules = {key.removeprefix(prefix) for key in load_pack().entries if key.startswith(prefix)}
    assert topics == rules | roles
