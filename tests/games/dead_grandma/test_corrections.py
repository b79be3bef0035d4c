"""The green Wild, corrections, and who starts."""

import pytest

from narrator.core.commands import Done, No, Pick, Yes
from narrator.games.dead_grandma import SPEC
from narrator.games.dead_grandma import commands as do
from tests.support.inline_scenarios import begun, refusal_of
from tests.support.virtual import VirtualNight, say

NAMES = ["Ana", "Ben"]
ANA_WINS = [do.Bid(1, 9), do.Bid(2, 5), Done()]
TWO_REDS = [Pick(1), *[do.Prize("red"), *ANA_WINS] * 2]


@pytest.mark.parametrize(("answer", "winners"), [(Yes(), (1,)), (No(), ())])
def test_the_first_green_may_be_the_wild(answer, winners):
    assert begun(SPEC, NAMES, *TWO_REDS, do.Prize("green"), answer, *ANA_WINS).winners == winners


def test_only_the_first_plain_green_is_asked_about():
    night = VirtualNight(saved=False)
    round_ = ["nine five", "narrator all passed"]
    said = ["Ana", "the green wild", *round_, "green", "no", *round_, "green"]
    night.play("dead-grandma", NAMES, map(say, said))
    assert night.said.count("dead-grandma.ask.which-green") == 1
    assert (night.game.data.estate.possessions[1], night.game.data.pile) == (
        ("wild", "green"),
        ("green",),
    )


def test_a_corrected_bid_follows_a_swap():
    plays = [do.Prize("red"), *ANA_WINS[:2], do.PlusTwo(1, 1), do.Swap(1, 2), do.CorrectBid(1, 6)]
    assert begun(SPEC, NAMES, Pick(1), *plays).data.tableau.totals == {1: 5, 2: 8}


def test_a_corrected_color_can_win_the_game():
    game = begun(SPEC, NAMES, *TWO_REDS, do.Prize("blue"), *ANA_WINS)
    assert refusal_of(game, do.Recolor(1, "green", "wild")) == "has-none"
    game.handle(do.Recolor(1, "blue", "wild"))
    assert game.winners == (1,)


def test_a_possession_is_taken_or_given_and_the_disappointment_keeps_its_place():
    shamed = [do.Prize("blue"), *ANA_WINS, do.Prize("red"), *ANA_WINS[:2], do.Shame(2, 1, "blue")]
    game = begun(SPEC, NAMES, *TWO_REDS, *shamed, do.TakePossession(1, "red"))
    game.handle(do.GivePossession(2, "red"))
    assert [game.data.estate.uncovered(seat) for seat in (1, 2)] == [["red"], ["red"]]


@pytest.mark.parametrize(("as_printed", "starter"), [(False, 2), (True, 1)])
def test_the_most_spoiled_can_start_every_round(as_printed, starter):
    rules = {"spoiled-first": as_printed}
    assert (
        begun(SPEC, NAMES, Pick(1), do.Prize("red"), *ANA_WINS, rules=rules).data.starter == starter
    )
