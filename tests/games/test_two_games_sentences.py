"""What Dying Message and Dead Grandma understand, and both typed into the real command."""

import contextlib
import random
import subprocess
import sys

import pytest

from narrator.conversation.grammar import Phrasebook
from narrator.conversation.prompt import Expected, prompt_for
from narrator.core.errors import Refusal
from narrator.core.lines import Line
from narrator.core.questions import Question
from narrator.games.registry import GAMES
from narrator.language.understanding.sentences import load_sentences, understand
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording
from tests.support.inline_scenarios import begun
from tests.support.random_play import random_command

NAMES = ["Ana", "Ben", "Cy"]
VARIANTS = {
    "dying-message": [{}, {"mode": "competitive"}, {"mode": "speedy"}],
    "dead-grandma": [{}, {"call-turns": True}],
}


def public_questions(game, rng):
    found = {}
    while pending := game.pending:
        if isinstance(pending, Question) and pending.to.public:
            found.setdefault(pending.line.key, pending)
        with contextlib.suppress(Refusal):
            game.handle(random_command(game, rng))
    return found.values()


@pytest.mark.parametrize("spec", [GAMES[name] for name in VARIANTS], ids=VARIANTS)
def test_each_example_and_label_means_its_own_move(spec):
    shown = Wording(load_pack(), 0).shown
    book, tried = Phrasebook(spec.sentences, shown, spec.role_cards()), set()
    for rules in VARIANTS[spec.id]:
        game = begun(spec, NAMES, rules=rules)
        for question in public_questions(game, random.Random(0)):
            grammar = book.grammar(Expected(prompt_for(question)), game.players, bare=False)
            for move in question.moves + question.rulings:
                label = "" if move in question.moves and move.key is None else shown(move.title)
                for words in filter(None, (book.example(move), label)):
                    assert understand(grammar, f"narrator {words}").intent == move.command.verb
                tried.add(move.command.verb)
    written = {phrase.intent for phrase in load_sentences(spec.sentences).phrases} - {"ask"}
    assert written - tried <= {"key-die", "lock-in", "name-friend"}  # two secrets, and a detour


@pytest.mark.parametrize("spec", [GAMES[name] for name in VARIANTS], ids=VARIANTS)
def test_every_topic_has_its_rule(spec):
    shown = Wording(load_pack(), 0).shown
    topics = Phrasebook(spec.sentences, shown, spec.role_cards()).topics
    assert len({shown(Line(f"{spec.id}.rule.{topic}")) for topic in topics}) == len(topics) > 5


def typed(game, lines, *options):
    command = [sys.executable, "-m", "narrator", "play", game, "--text", "--players", "Ana,Ben,Cy"]
    text = "".join(f"{line}\n" for line in lines)
    done = subprocess.run(
        [*command, *options], input=text, capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_dead_grandma_typed():
    first = ["Ana", "red", "7 9 5", "block", "narrator, Ben swaps with Cy", "all passed"]
    rest = ["wild", "five, six, seven", "all passed", "blue", "5", "5", "10", ""]
    output = typed("dead-grandma", [*first, *rest])
    assert "There is nothing to block" in output
    assert "Cy wins the game!" in output


def test_dying_message_typed():
    def round_(die, guesses):
        return [die, die, "ready", "done", "ready", "ready", guesses, "yes", "done"]

    lines = ["Ana", *round_("C", "C A"), *round_("bravo", "A B"), *round_("6", "alpha foxtrot")]
    output = typed("dying-message", lines, "--rule", "mode=competitive", "--rule", "die=wooden")
    assert "Ben wins, with 3 points!" in output
