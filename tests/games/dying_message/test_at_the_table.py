"""Dying Message through the real loop, spoken or keyed."""

import re
from itertools import groupby

import pytest

from narrator.core.lines import verbatim
from tests.support.virtual import VirtualNight, keys, say, wait

NAMES = ["Ana", "Ben", "Cy"]
JOINT = {"mode": "joint", "die": "narrator"}
WOODEN = JOINT | {"die": "wooden"}
ENTER = keys("\n")


def played(*moves, names=NAMES, rules=WOODEN, screen=True, **options):
    night = VirtualNight(screen=screen, saved=False)
    moves = [say(move) if isinstance(move, str) else move for move in moves]
    night.play("dying-message", names, moves, rules=rules, **options)
    return night


def until_pointing(die):
    """Hands free, once the wooden die is keyed."""
    return [keys(f"{die}\n"), "ready", "narrator, I'm dead", "ready", "narrator, we have decided"]


def joint_round(die, guess):
    return [*until_pointing(die), guess, "yes", "narrator, next round"]


ALL_ROUNDS = ["Cy", *joint_round(1, "A"), *joint_round(2, "A"), *joint_round(3, "C")]


def test_a_whole_game_by_voice_from_a_chosen_first_victim():
    game = played(*ALL_ROUNDS, "Ben", "Ana", "Ben").game
    assert [(scene.victim, scene.solved) for scene in game.data.revealed] == [
        (3, True),
        (1, False),
        (2, True),
    ]
    assert [place.score for place in game.board().places] == [3, 4, 2]


@pytest.mark.parametrize("letter", ["B", "bravo", "two", "it was B for bravo"])
def test_a_letter_can_be_said_three_ways(letter):
    assert "dying-message.reveal.found-peace" in played("Ana", *joint_round(2, letter)).said


def test_nothing_is_revealed_until_the_accusation_is_confirmed():
    assert not played("Ana", *until_pointing(2), "delta", "no").game.data.revealed


@pytest.mark.parametrize("guesses", [["bravo charlie"], ["two three"], ["Cy says C", "B"]])
def test_competing_guesses_can_be_corrected_before_the_reveal(guesses):
    misheard = ["Ana", *until_pointing(2), "delta delta", "no"]
    game = played(*misheard, *guesses, "yes", rules=WOODEN | {"mode": "competitive"}).game
    assert game.data.scores() == {1: 1, 2: 1, 3: 0}


@pytest.mark.parametrize("screen", [True, False])
def test_a_whole_competitive_game_on_the_keypad_alone(screen):
    night = VirtualNight(screen=screen, ears=False, saved=False)

    def pad():
        for _ in range(100):
            if night.prompt.polled:
                right = "ABCDEF".index(night.game.data.scene.murderer) + 1
                yield keys(f"{right if night.prompt.polled[0] == 2 else 0}\n")
            elif night.prompt.direct:
                yield keys("1\n")  # the first victim, or a mask
            else:
                yield keys("+") if night.prompt.moves[0].key == "+" else ENTER

    game = night.play("dying-message", NAMES, pad(), rules=JOINT | {"mode": "competitive"})
    assert game.data.scores() == {1: 1, 2: 2, 3: 1}
    assert game.winners == (2,)


def test_an_award_to_oneself_is_refused_in_one_sentence():
    night = played(*ALL_ROUNDS, "Ana")
    assert night.said[-4:-1] == ["[refused]", "dying-message.refused.own-award", "poll.next"]
    assert night.game.data == played(*ALL_ROUNDS).game.data


def test_friends_are_named_aloud_and_accused_by_name():
    friends = ["Priya", "Omar", "Omar", "Rosa", "Sam", "Maria", "David"]
    night = played("narrator, friends as suspects", *friends, "Ana", *joint_round(3, "Rosa"))
    assert night.said.count("dying-message.refused.friend") == 1
    assert night.facts("dying-message.reveal.murderer") == [{"suspect": verbatim("Rosa")}]
    assert "dying-message.reveal.found-peace" in night.said


def test_a_speedy_game_recalls_each_time_and_outcome():
    def race(victim, seconds, guess):
        start = [
            keys("1\n"),
            keys("2\n"),
            "ready",
            say(f"narrator, {victim} has the felt", seconds),
        ]
        return [*start, "ready", "narrator, ready", guess, "yes", "narrator, done"]

    moves = [*race("Ben", 19, "B"), *race("Ana", 41, "B")]
    night = played(*moves, names=NAMES[:2], rules={"mode": "speedy"})
    recalled = night.facts("dying-message.recall.timed")
    assert [(r["victim"], r["time"].seconds, r["outcome"].key) for r in recalled] == [
        ("Ben", 19, "dying-message.recall.solved"),
        ("Ana", 41, "dying-message.recall.unsolved"),
    ]


def test_the_victim_who_asks_again_sees_the_same_letter_and_loses_no_time():
    look = [ENTER, ENTER]
    again = [say("narrator, remind me", 20), keys("\n", 15), ENTER]
    night = played("Ana", *look, "ask again", *look, "ready", *again, wait(300), rules=JOINT)
    letters = [re.search("suspect (.)", text)[1] for _, text in night.whispers if text]
    assert letters == [night.game.data.scene.murderer] * 3
    assert 40 <= night.times("[alarm]")[0] - night.times("dying-message.ask.scene")[-1] <= 43


def asked_after(seconds, timer):
    """All that is heard and shown of a crime scene, by a table that pesters after a while."""
    asides = ["status", "how much time is left", "help", "repeat", "pause", "resume", "more time"]
    moves = ["Ana", keys("3\n"), "ready", wait(seconds), *(f"narrator, {each}" for each in asides)]
    night = played(*moves, rules=WOODEN | {"scene-seconds": 600, "timer": timer})
    scene = night.heard[night.texts.index("[start]") + 1 :]
    assert len(scene) > 2 * len(asides)
    heard = [(round(entry.at - scene[0].at, 3), entry.text) for entry in scene]
    return heard, [view for view, _ in groupby(view for _, view in night.views)]


def test_nothing_gives_away_a_hidden_timer():
    assert asked_after(5, "hidden") == asked_after(480, "hidden")
    for early, late in zip(asked_after(5, "shown"), asked_after(480, "shown"), strict=True):
        assert early != late


@pytest.mark.parametrize("screen", [True, False])
def test_no_sound_or_shared_screen_depends_on_the_die(screen):
    def public(face):
        look = [ENTER, ENTER] if screen else [keys("1\n"), ENTER]
        start = ["Ana"] if screen else [keys("1\n"), "Ana"]  # the rehearsal
        asides = ["narrator, status", "narrator, help", "narrator, done", "narrator, undo"]
        rest = ["narrator, done", "ready", "narrator, ready", keys("7\n"), "echo"]
        outcomes = {"die/round-1/take-1/seat-1": face}
        night = played(
            *start, *look, "ready", *asides, *rest, rules=JOINT, screen=screen, outcomes=outcomes
        )
        assert night.game.data.scene.murderer == "ABCDEF"[face]
        assert "dying-message.read-back.accuse" in night.said
        heard = [(entry.at, entry.masked or entry.text) for entry in night.heard]
        return heard, night.views if screen else None

    first, *others = map(public, range(6))
    assert others == [first] * 5


@pytest.mark.parametrize(
    ("count", "rules", "screen", "first"),
    [
        (4, {}, True, "mode"),
        (3, {}, True, "mode-of-three"),
        (2, {}, True, "lock-in"),
        (3, {"mode": "joint"}, True, "first-victim"),
        (3, {"mode": "joint"}, False, "which-die"),
        (3, WOODEN, False, "first-victim"),
    ],
)
def test_it_asks_only_what_the_rules_and_the_table_leave_open(count, rules, screen, first):
    night = played(names=[*NAMES, "Di"][:count], rules=rules, screen=screen)
    assert night.game.pending.line.key == f"dying-message.ask.{first}"


def test_the_mode_and_the_wooden_die_are_chosen_in_words():
    night = played(
        "the fast one", "competitive", "yes", names=[*NAMES, "Di"], rules={}, screen=False
    )
    assert "dying-message.refused.too-many" in night.said
    assert (night.game.data.competitive, night.game.data.rules.wooden_die) == (True, True)
