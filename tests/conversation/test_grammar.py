"""Every sentence file's examples, against the grammar that a game would really use."""

import random

import pytest

from narrator.conversation.asides import spoken_asides
from narrator.conversation.grammar import Phrasebook
from narrator.conversation.prompt import Expected, Prompt, prompt_for
from narrator.core.lines import Line
from narrator.core.names import seat_players
from narrator.core.questions import DONE, YES_NO, Question
from narrator.games.registry import GAMES
from narrator.language.understanding.sentences import COMMON_SENTENCES, load_sentences, understand
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording
from tests.contract.test_games import play, start
from tests.support.games import IDS, at_least

PLAYERS = seat_players(["Ana", "Ben", "Cy"])
COMMON = [
    phrase
    for phrase in load_sentences(COMMON_SENTENCES).phrases
    if phrase.intent not in ("pick", "number", "leave", "join")  # these need a game's question
]


def phrasebook(game):
    return Phrasebook(
        GAMES[game].sentences, Wording(load_pack(), 0).shown, GAMES[game].role_cards()
    )


@pytest.mark.parametrize("phrase", COMMON, ids=lambda phrase: phrase.intent)
def test_each_common_example_means_its_own_intent(phrase):
    prompt = Prompt(Line("verbatim"), (*YES_NO, DONE))
    grammar = phrasebook("ded").grammar(Expected(prompt), PLAYERS, bare=False)
    assert understand(grammar, f"narrator {phrase.example}").intent == phrase.intent
    assert understand(grammar, phrase.example) is None


@pytest.mark.parametrize("game", IDS)
def test_no_question_captures_the_words_of_undo_pause_and_the_like(game):
    book = phrasebook(game)
    asides = {book.example(move): move.command.verb for move in spoken_asides(())}
    del asides["what does the cherub do"]
    match, _ = start(GAMES[game], 0)
    questions = {}
    for _ in play(match, random.Random(0)):
        if isinstance(pending := match.game.pending, Question):
            questions[pending.line.key] = pending
    assert len(questions) >= at_least(3, game)
    for question in questions.values():
        grammar = book.grammar(Expected(prompt_for(question)), match.game.players, bare=True)
        for words, verb in asides.items():
            assert understand(grammar, f"narrator {words}").intent == verb


def test_a_secret_question_listens_for_no_answer():
    grammar = phrasebook("ded").grammar(
        Expected(Prompt(None, YES_NO, secret=True)), PLAYERS, bare=True
    )
    assert understand(grammar, "yes") is None
    assert understand(grammar, "narrator yes") is None
