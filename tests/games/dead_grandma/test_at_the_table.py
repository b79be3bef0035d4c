"""Dead Grandma through the real loop, spoken or keyed."""

import pytest

from narrator.core.board import Token
from tests.support.evening import pad
from tests.support.virtual import VirtualNight, say

NAMES = ["Ana", "Ben", "Cy", "Di"]
IN_PLAY = ["Ana", "red", "seven nine five six"]


def spoken(*phrases, names=NAMES, rules=None):
    night = VirtualNight(saved=False)
    night.play("dead-grandma", names, map(say, phrases), rules=rules)
    return night


def totals(night):
    return [place.score for place in night.game.board().places]


def winner(night, why):
    (result,) = night.facts(f"dead-grandma.result.{why}")
    return result["who"], result["total"]


def test_an_uncontested_round_of_four_takes_three_things_said():
    night = spoken("Ana", "red", "seven, nine, five, six", "narrator, all passed")
    assert winner(night, "highest") == ("Ben", 9)


def test_bids_by_name_come_in_any_order():
    night = spoken("Ana", "red", "Cy five", "Ana bids seven", "nine", "six")
    assert totals(night) == [7, 9, 5, 6]


def test_two_bids_are_not_taken_for_a_seat_and_its_bid():
    night = spoken("Ana", "red", "ten ten ten", "five six", names=[*NAMES, "Ed"])
    assert totals(night) == [10, 10, 10, 5, 6]


@pytest.mark.parametrize(
    ("phrases", "expected"),
    [
        (["narrator, plus two on Ana"], [9, 9, 5, 6]),
        (["narrator, Di plays minus two on seat two"], [7, 7, 5, 6]),
        (["narrator, plus two", "Di"], [7, 9, 5, 8]),
        (["narrator, Ben swaps with Cy"], [7, 5, 9, 6]),
        (["narrator, swap with Cy", "Ana"], [5, 9, 7, 6]),
        (["narrator, Ben swaps with Cy", "narrator, block"], [7, 9, 5, 6]),
        (["narrator, plus two on Ana", "narrator, block the draw"], [9, 9, 5, 6]),
        (["narrator, plus two on Ana", "narrator, undo"], [7, 9, 5, 6]),
        (["narrator, set Cy to minus one"], [7, 9, -1, 6]),
        (["narrator, what does swap do", "narrator, plus two on Cy"], [7, 9, 7, 6]),
        (["plus two on Ana", "all passed"], [7, 9, 5, 6]),  # table talk
    ],
)
def test_plays_as_they_are_said(phrases, expected):
    assert totals(spoken(*IN_PLAY, *phrases)) == expected


def test_a_tiebreaker_by_voice():
    tie = ["Ana", "red", "nine nine five six", "narrator, all passed"]
    night = spoken(*tie, "Ana has no card", "five")
    assert winner(night, "tiebreaker") == ("Ben", 9)


def test_called_turns_by_voice():
    turns = ["steal from Ben with two sevens", "swap with Cy", *["pass"] * 4]
    night = spoken(*IN_PLAY, *(f"narrator, {turn}" for turn in turns), rules={"call-turns": True})
    assert winner(night, "highest") == ("Cy", 9)


@pytest.mark.parametrize(
    ("before", "phrase", "rule"),
    [
        (IN_PLAY[:2], "seven four five six", "from five to ten"),
        (IN_PLAY[:2], "eleven", "from five to ten"),
        (IN_PLAY, "narrator, block", "only cancels the action card just played"),
        (IN_PLAY, "narrator, shame", "nowhere to go"),
        (IN_PLAY, "narrator, shame on Ben red", "nowhere to go"),
        (["Ana", "red", "six six five five", "narrator, all passed"], "three", "or zero"),
    ],
)
def test_bad_input_is_refused_in_one_sentence_and_changes_nothing(before, phrase, rule):
    night = spoken(*before, phrase)
    sentence, *whose_turn = night.texts[night.texts.index("[refused]") + 1 :]
    assert whose_turn in ([], ["Ana?"])
    assert rule in sentence
    assert sentence.count(".") == 1
    assert night.game.data == spoken(*before).game.data


@pytest.mark.parametrize("screen", [True, False])
def test_a_whole_game_on_the_keypad_alone(screen):
    entries = [
        "",  # draw lots
        *("1", "7", "9", "1", "1", "", "8", "0"),  # red: plus two on Ana, and a tiebreaker
        *("2", "5", "9", "3", "6", "4", "1", "2", ""),  # blue: invert, block, Ana swaps with Ben
        *("7", "9", "5", "2", "2", "5", "1", "1", ""),  # wild: minus two, shame on Ana's red
        *("3", "-", "9", "5", ""),  # green, which is not the Wild
    ]
    night = VirtualNight(screen=screen, ears=False, saved=False)
    game = night.play("dead-grandma", NAMES[:2], map(pad, entries))
    assert game.winners == (1,)
    tokens = (Token("red", covered=True), Token("blue"), Token("wild"), Token("green"))
    assert game.board().places[0].tokens == tokens


def test_bids_stay_sealed_until_the_last_is_in():
    high, low = (spoken("Ana", "red", bids) for bids in ("ten ten nine", "five six five"))
    assert high.texts == low.texts
    assert (high.game.board(), high.game.status()) == (low.game.board(), low.game.status())


def test_ending_on_an_empty_deck_is_read_back():
    played = [*IN_PLAY, "narrator, all passed", "narrator, the deck is empty"]
    assert spoken(*played, "no").game.pending is not None
    assert spoken(*played, "yes").game.winners == (2,)
