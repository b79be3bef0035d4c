"""Words that come late, early, at the wrong moment or in doubt, and how each is mended."""

import random

import pytest

from narrator.conversation import misses
from narrator.conversation.grammar import Phrasebook
from narrator.conversation.prompt import Expected, prompt_for
from narrator.core.events import Typed, Unsure
from narrator.core.lines import Line, verbatim
from narrator.core.questions import Question
from narrator.games.registry import GAMES
from narrator.language.understanding.sentences import understand
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording
from tests.contract.test_games import play, start
from tests.support.ded_night import until_council
from tests.support.evening import VirtualEvening
from tests.support.games import IDS, at_least
from tests.support.virtual import VirtualNight, keys, post, say

TO_BIDS = [say("Ana"), say("red")]
TO_PLAYS = [*TO_BIDS, say("seven nine five")]


def played(*moves, names=("Ana", "Ben", "Cy"), wake_word="narrator"):
    night = VirtualNight(saved=False)
    night.devices.wording.wake_word = wake_word
    night.play("dead-grandma", names, moves)
    night.steps = [(step.verb, *step.values.values()) for step in night.match.history.steps]
    return night


def doubted(text):
    def act(night):
        night.inbox.post(Unsure(understand(night.inbox.grammar, text), night.inbox.serial), 1)

    return act


@pytest.mark.parametrize(
    ("reply", "step"),
    [
        (say("yes"), ("plus-two", 0, 2)),
        (say("plus two on Ben"), ("plus-two", 0, 2)),
        (say("no, Ana"), ("plus-two", 0, 1)),
        (say("no I said minus two on Ben"), ("minus-two", 0, 2)),
        (keys("3\n"), ("invert", 0)),
        (say("no"), ("bid", 3, 5)),
        (say("not Ana"), ("bid", 3, 5)),
    ],
)
def test_at_did_you_say_the_right_answer_will_do(reply, step):
    night = played(*TO_PLAYS, doubted("narrator plus two on Ben"), reply)
    assert night.said.count("heard.check") == 1
    assert night.steps[-1] == step
    assert len(night.steps) <= 6


def test_a_doubted_command_can_be_said_again_with_no_wake_word():
    assert "aside.paused" in played(*TO_PLAYS, doubted("narrator pause"), say("pause")).said


def test_a_read_back_can_be_corrected():
    night = VirtualNight(saved=False)

    def moves():
        yield from until_council(night)
        yield from (say("narrator we vote for Ben"), say("no, Cy"), say("yes"))

    night.play("ded", ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"], moves())
    assert [facts["seat"] for facts in night.facts("ded.read-back.sentence")] == ["Ben", "Cy"]
    assert night.match.history.steps[-1].values == {"seat": 3}


def test_a_typed_guess_is_asked_about(encoder):
    typed = post(Typed("Cy whips out an invert"))
    assert played(*TO_PLAYS, typed).steps[-1][0] == "bid"
    assert played(*TO_PLAYS, typed, post(Typed("yes"))).steps[-1][0] == "invert"


def test_a_command_for_another_moment_is_told_what_comes_first():
    night = played(*TO_BIDS, say("seven nine"), say("narrator plus two on Ana"), say("five"))
    assert night.facts("refused.first") == [{"who": "Cy"}]
    assert night.steps[-1] == ("bid", 3, 5)


@pytest.mark.parametrize(
    "words", ["cancel", "resume", "the prize is red", "go back", "how long is left", "rulings"]
)
def test_whatever_follows_the_wake_word_gets_a_reply(words):
    before, after = played(*TO_PLAYS).texts, played(*TO_PLAYS, say(f"narrator {words}")).texts
    assert [text for text in after[len(before) :] if not text.startswith("[")]


@pytest.mark.parametrize(
    ("words", "bids"),
    [("seven nine five", 3), ("Ben bids nine", 1), ("seven", 0), ("seven nine", 0)],
)
def test_later_on_only_what_cannot_be_table_talk_counts(words, bids):
    assert len(played(*TO_BIDS, say(words, after=20)).steps) == 2 + bids


def test_a_miss_during_a_story_gets_a_tone_and_the_story_goes_on():
    def cut_in(night):
        say("Ana")(night)
        say("narrator invert", after=2.2)(night)

    night, usual = played(cut_in), played(say("Ana"))
    assert [text for text in night.texts if text not in usual.texts] == ["[refused]"]
    assert night.heard[-1].at == usual.heard[-1].at


def test_a_color_may_be_left_out_where_a_player_has_only_one():
    won = [*TO_PLAYS, say("narrator all passed"), say("blue"), say("seven nine five")]
    assert played(*won, say("narrator shame on Ben")).steps[-1] == ("shame", 0, 2, "red")


def test_an_answer_given_ahead_is_for_the_next_question_alone():
    night = VirtualEvening(saved=False)
    night.menu([say("dead grandma with six people"), say("no"), say("one"), say("red")])
    assert len(night.game.players) == 6
    assert [step.verb for step in night.match.history.steps] == ["pick", "prize"]


@pytest.mark.parametrize("name", ["🎉", "❤️", "👩‍🚀"])
def test_an_emoji_is_a_name(name):
    for answer in (post(Typed(name)), keys(f"{name}\n")):
        assert played(answer, names=("Ana", name, "Cy")).steps == [("pick", 2)]


def test_another_wake_word_replaces_the_usual_one():
    night = played(*TO_PLAYS, say("narrator block"), say("jeeves invert"), wake_word="jeeves")
    assert [step[0] for step in night.steps[-2:]] == ["bid", "invert"]
    night = played(say("jeeves help"), wake_word="jeeves")
    assert "jeeves" in night.texts[-1]
    assert "narrator" not in " ".join(night.texts)


@pytest.mark.parametrize("game", IDS)
def test_every_example_would_work_and_names_no_player(game):
    shown, (match, _) = Wording(load_pack(), 0).shown, start(GAMES[game], 0)
    book, players = (
        Phrasebook(GAMES[game].sentences, shown, GAMES[game].role_cards()),
        match.game.players,
    )
    asked = (match.game.pending for _ in play(match, random.Random(0)))
    questions = {q.line.key: q for q in asked if isinstance(q, Question) and not q.secret}
    assert len(questions) >= at_least(3, game)
    for prompt in map(prompt_for, questions.values()):
        grammar = book.grammar(Expected(prompt), players, bare=False)
        for example in misses.examples(prompt):
            assert not any(player.label in shown(verbatim(example)) for player in players)
            said = dict(getattr(example, "facts", ())).get("high", example)
            said = players[0] if example == Line("heard.a-player") else said
            meant = understand(grammar, f"narrator {shown(verbatim(said))}")
            assert meant, example
            assert book.drafts(Expected(prompt), meant), example
