"""Every question of every game has examples of a reply, and templates agree with the examples."""

import random

import pytest

from narrator.cli.listen_at import AtMoment
from narrator.conversation.asides import RESUME
from narrator.conversation.grammar import Phrasebook
from narrator.conversation.prompt import Expected, Prompt, prompt_for
from narrator.core.lines import Line
from narrator.core.questions import DONE, YES_NO, Question
from narrator.core.speech import REMARK, Use
from narrator.games import menu
from narrator.games.registry import GAMES
from narrator.language.understanding.english import A_PLAYER
from narrator.language.understanding.sentences import understand
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording
from tests.contract.test_games import play, start
from tests.games.test_two_games_sentences import begun, public_questions
from tests.support.games import SPECS, at_least


@pytest.mark.parametrize("spec", SPECS)
def test_every_move_that_answers_a_question_aloud_has_examples(spec):
    book, questions = (
        Phrasebook(spec.sentences, Wording(load_pack(), 0).shown, spec.role_cards()),
        {},
    )
    for seed in range(4):
        match, _ = start(spec, seed)
        for _ in play(match, random.Random(seed)):
            for asked in match.game.questions:
                if isinstance(asked, Question) and not asked.secret:
                    questions[asked.line.key] = prompt_for(asked), match.game.players
    assert len(questions) >= at_least(4, spec.id)
    lacking = set()
    for key, (prompt, players) in questions.items():
        shown = {e.intent for e in book.grammar(Expected(prompt), players, bare=True).examples}
        lacking |= {
            (key, move.command.verb) for move in prompt.moves if move.command.verb not in shown
        }
    assert lacking == set()


@pytest.mark.parametrize(
    "moment", ["menu", "deck", "card", "council", "vote", "deduction", "bid", "cards"]
)
def test_no_template_takes_a_remark_for_a_move(moment):
    grammar = AtMoment(moment).grammar()
    moves = {p.intent for p in grammar.phrases if p.use in (Use.COMMAND, Use.REPORT, Use.EXACT)}
    remarks = [
        e.text.replace(A_PLAYER, "Ben", 1).replace(A_PLAYER, "Cy")
        for e in grammar.examples
        if e.intent == REMARK
    ]
    meant = {text: understand(grammar, f"narrator {text}") for text in remarks}
    assert len(remarks) > 100
    assert {text: m.intent for text, m in meant.items() if m and m.intent in moves} == {}


@pytest.mark.parametrize(
    ("sentences", "question", "moves", "words", "verb"),
    [
        (menu.SENTENCES, "menu.seating.same", YES_NO, "same people", "yes"),
        (menu.SENTENCES, "menu.seating.changes", (DONE,), "no", "done"),
        (menu.SENTENCES, "menu.seating.changes", (DONE,), "nope, that's it", "done"),
        (GAMES["ded"].sentences, "ded.deal.ask", YES_NO, "you deal", "yes"),
        (None, "aside.paused", (RESUME,), "ok go", "resume"),
    ],
)
def test_a_question_takes_the_reply_that_its_wording_invites(
    sentences, question, moves, words, verb
):
    book = Phrasebook(sentences, Wording(load_pack(), 0).shown)
    grammar = book.grammar(Expected(Prompt(Line(question), moves)), (), bare=True)
    assert understand(grammar, words).intent == verb


def test_the_third_one_is_one_guess():
    spec, shown = GAMES["dying-message"], Wording(load_pack(), 0).shown
    game = begun(spec, ["Ana", "Ben", "Cy", "Di"], rules={"mode": "competitive"})
    asked = next(q for q in public_questions(game, random.Random(0)) if len(q.polled) > 1)
    grammar = Phrasebook(spec.sentences, shown, spec.role_cards()).grammar(
        Expected(prompt_for(asked)), game.players, bare=True
    )
    assert understand(grammar, "the third one").meaning == [("guess", {"suspect": "C"})]
