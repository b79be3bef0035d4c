"""Each rule and ruling of Dead Grandma, as a scenario through the real loop."""

import pytest

from narrator.core.errors import UserError
from narrator.session.scenarios.replay import replay
from tests.support.inline_scenarios import SCENARIOS, heard, replay_keys

NAMES = ["Ana", "Ben", "Cy"]
BIDS = {"Ana": 7, "Ben": 9, "Cy": 5}
CALLED = {"call-turns": True}


def game(*rounds, players=NAMES, **keys):
    keys = {key.replace("_", "-"): value for key, value in keys.items()}
    return replay_keys(game="dead-grandma", players=players, round=list(rounds), **keys)


def play(text):
    """Such as "Cy shame Ben red"."""
    return dict(zip(("by", "card", "on", "color"), text.split(), strict=False))


def round_of(*plays, prize="red", bids=BIDS, **keys):
    plays = [play(each) if isinstance(each, str) else each for each in plays]
    return {"bids": bids, "plays": plays, **keys} | ({"prize": prize} if prize else {})


def won(winner, prize, *plays):
    return round_of(*plays, prize=prize, bids=dict.fromkeys(NAMES, 5) | {winner: 10})


def nobody_wins(prize, *plays):
    return round_of(*plays, prize=prize, bids=dict.fromkeys(NAMES, 5))


def wins(winner, *prizes):
    return [won(winner, prize) for prize in prizes]


# Ana has three reds, one of them covered.
ANA_SHAMED = [*wins("Ana", "red", "red"), won("Ana", "red", "Cy shame Ana red")]
# Then the cover moves to Cy in the round that gives Ben a set too.
LEVEL_SETS = [
    *ANA_SHAMED,
    won("Cy", "green"),
    *wins("Ben", "blue", "blue"),
    won("Ben", "blue", "Ana shame Cy green"),
]


def test_a_whole_game():
    result = replay(SCENARIOS / "dead-grandma/squabble.toml")
    winners = [each["winner"] for each in result["rounds"]]
    assert winners == ["Ana", None, "Ben", "Ana", "Ana", "Cy", "Ben", "Ana"]
    assert (result["over"], result["winners"]) == (True, ["Ana"])
    assert result["possessions"] == {
        "Ana": ["red", "red", "red"],
        "Ben": ["blue", "wild", "yellow"],
        "Cy": ["green"],
    }


@pytest.mark.parametrize(
    ("plays", "totals", "winner"),
    [
        pytest.param([], (7, 9, 5), "Ben", id="the highest total wins"),
        pytest.param(["Ana +2 Ana", "Cy +2 Ana"], (11, 9, 5), "Ana", id="+2 on self or another"),
        pytest.param(["Ben -2 Ben", "Cy -2 Ben"], (7, 5, 5), "Ana", id="-2 on self or another"),
        pytest.param(["Ana -2 Cy"] * 3, (7, 9, -1), "Ben", id="totals go below zero"),
        pytest.param(["Ana draw"], (7, 9, 5), "Ben", id="a draw changes no total"),
        pytest.param(["Ana steal Ben"], (7, 9, 5), "Ben", id="nor does a steal"),
        pytest.param(["Cy invert"], (7, 9, 5), "Cy", id="invert"),
        pytest.param(["Cy invert", "Ben invert"], (7, 9, 5), "Ben", id="invert turns back"),
        pytest.param(["Ben +2 Ben", "Cy swap Ben"], (7, 5, 11), "Cy", id="swap takes changes too"),
        pytest.param(["Cy swap Ben", "Ana block"], (7, 9, 5), "Ben", id="block a swap"),
        pytest.param(["Cy invert", "Ana block"], (7, 9, 5), "Ben", id="block an invert"),
        pytest.param(["Cy invert", "Ana block", "Cy block"], (7, 9, 5), "Cy", id="block a block"),
        pytest.param(["Cy invert", *["Ana block"] * 3], (7, 9, 5), "Ben", id="three blocks"),
        pytest.param(
            ["Ana -2 Cy", "Cy +2 Cy", "Ben block"], (7, 9, 3), "Ben", id="only the last card"
        ),
        pytest.param(["Ana -2 Cy", "Cy draw", "Ben block"], (7, 9, 3), "Ben", id="block a draw"),
        pytest.param(["Ana -2 Cy", "Ben block-draw"], (7, 9, 3), "Ben", id="an unreported draw"),
        pytest.param(
            ["Ana -2 Cy", "Ben block-draw", "Cy block"], (7, 9, 3), "Ben", id="and its counter"
        ),
        pytest.param(
            ["Ben pass", "Cy swap Ben", "Ben block"], (7, 9, 5), "Ben", id="block after passing"
        ),
        pytest.param(
            ["Cy pass", "Ana swap Ben", "Ben swap Ana", "Ana +2 Cy", "Ana +2 Cy", "Ana +2 Cy"],
            (7, 9, 11),
            "Cy",
            id="a passed player is targeted and wins",
        ),
        pytest.param(
            [{"card": "set-total", "on": "Cy", "total": 12}], (7, 9, 12), "Cy", id="set a total"
        ),
    ],
)
def test_cards(plays, totals, winner):
    rounds = game(round_of(*plays))["rounds"]
    assert rounds == [{"totals": dict(zip(NAMES, totals, strict=True)), "winner": winner}]


def test_nothing_outlasts_its_round():
    rounds = game(round_of("Cy invert", "Ben pass", "Ana +2 Ana"), round_of("Ben draw"))["rounds"]
    assert rounds[1] == {"totals": BIDS, "winner": "Ben"}


def test_a_swap_leaves_possessions_alone():
    result = game(won("Ana", "blue"), round_of("Cy swap Ana"))
    assert result["possessions"] == {"Ana": ["blue"], "Ben": ["red"], "Cy": []}


def test_each_play_is_answered_with_the_card_what_changed_and_who_leads():
    said = heard(game(round_of("Ana +2 Ana", "Ben block", "Cy invert")))
    assert "[tone] Plus two on Ana. Ana and Ben are level on 9." in said
    assert "That cancels the plus two on Ana. Ana has 7. Ben leads with 9." in said
    assert "Invert. Lowest wins. Cy leads, lowest with 5." in said


def test_a_result_says_who_won_with_what_and_why_and_who_is_close():
    first, second = heard(game(won("Cy", "red"), round_of("Cy invert"))).split("next possession", 1)
    assert "Cy takes the red with 10, the highest total." in first
    assert "from winning" not in first
    assert "Cy takes the red with 5, the lowest total" in second
    assert "Cy is one possession from winning." in second


def test_the_start_moves_one_seat_on_from_the_most_spoiled():
    public = game(*[nobody_wins("red")] * 3, most_spoiled="Cy")["public"]
    starts = [entry["text"] for entry in public if entry["text"].endswith(" has the first turn.")]
    assert starts == [
        "Cy has the first turn.",
        "Ana has the first turn.",
        "Ben has the first turn.",
    ]


def test_the_table_is_told_to_redraw_a_hand_with_no_number_card():
    assert "no number card, draw a new hand" in heard(game())


@pytest.mark.parametrize(
    ("plays", "tiebreak", "winner"),
    [
        pytest.param([], {"Ana": 6, "Ben": 8, "Cy": 7}, "Ben", id="the higher card"),
        pytest.param(["Ana invert"], {"Ana": 6, "Ben": 8, "Cy": 7}, "Ana", id="still inverted"),
        pytest.param([], {"Cy": 5}, "Cy", id="no card loses"),
        pytest.param(["Ana invert"], {"Cy": 10}, "Cy", id="no card loses when inverted"),
        pytest.param([], {"Ana": 8, "Ben": 8, "Cy": 7}, None, id="the best is tied again"),
        pytest.param([], {"Ana": 9, "Ben": 8, "Cy": 8}, "Ana", id="a lesser tie is nothing"),
        pytest.param([], {}, None, id="nobody can play"),
    ],
)
def test_ties(plays, tiebreak, winner):
    level = dict.fromkeys(NAMES, 7)
    rounds = game(round_of(*plays, bids=level, tiebreak=tiebreak))["rounds"]
    assert rounds == [{"totals": level, "winner": winner}]


def test_the_next_winner_takes_the_whole_pile():
    result = game(nobody_wins("red"), nobody_wins("blue"), won("Cy", "red"), won("Ana", "green"))
    assert result["possessions"] == {"Ana": ["green"], "Ben": [], "Cy": ["red", "blue", "red"]}


@pytest.mark.parametrize(
    ("colors", "is_set"),
    [
        ("red red red", True),
        ("red blue green", True),
        ("purple orange yellow", True),
        ("red wild red", True),
        ("red blue wild", True),
        ("wild wild wild", True),
        ("red red blue green", True),
        ("red red blue blue", False),
        ("wild wild", False),
    ],
)
def test_sets(colors, is_set):
    result = game(*wins("Ben", *colors.split()))
    assert len(result["rounds"]) == len(colors.split())
    assert (result["over"], result["winners"]) == (is_set, ["Ben"] * is_set)


def test_a_covered_possession_does_not_count():
    assert not game(*ANA_SHAMED)["over"]


def test_a_wild_can_be_covered():
    assert not game(*wins("Ana", "wild", "red"), won("Ana", "red", "Cy shame Ana wild"))["over"]


def test_a_blocked_shame_covers_nothing():
    result = game(*wins("Ana", "red", "red"), won("Ana", "red", "Cy shame Ana red", "Ana block"))
    assert result["winners"] == ["Ana"]


def test_shame_may_move_to_another_possession_of_the_same_color():
    assert not game(*ANA_SHAMED, won("Cy", "red", "Ben shame Ana red"))["over"]


def test_moving_the_disappointment_completes_a_set_in_a_round_that_nobody_won():
    result = game(*ANA_SHAMED, won("Cy", "blue"), nobody_wins("red", "Ana shame Cy blue"))
    assert result["winners"] == ["Ana"]


def test_a_set_in_mid_round_is_nothing():
    there_and_back = nobody_wins("red", "Ana shame Cy blue", "Cy shame Ana red")
    assert not game(*ANA_SHAMED, won("Cy", "blue"), there_and_back)["over"]


def test_shame_own_is_a_house_rule():
    rounds = [*wins("Ana", "red", "red"), won("Ana", "red", "Ana shame Ana red")]
    assert not game(*rounds, rules={"shame-own": True})["over"]


def test_of_two_sets_more_possessions_wins_counting_a_covered_one():
    rounds = [*wins("Ben", "green", "blue", "blue"), won("Ben", "blue", "Ana shame Ben green")]
    result = game(*ANA_SHAMED, *rounds)
    assert result["winners"] == ["Ben"]
    assert "not the only set" in heard(result)


def test_sudden_death_is_an_ordinary_round_repeated_until_somebody_takes_it():
    level = round_of(prize=None, bids={"Ana": 6, "Ben": 6})
    decider = round_of("Ben invert", prize=None, bids={"Ana": 9, "Ben": 6})
    result = game(*LEVEL_SETS, level, decider)
    assert result["rounds"][-2:] == [
        {"totals": {"Ana": 6, "Ben": 6}, "winner": None},
        {"totals": {"Ana": 9, "Ben": 6}, "winner": "Ben"},
    ]
    assert result["winners"] == ["Ben"]
    assert result["possessions"] == game(*LEVEL_SETS)["possessions"]


def test_when_the_deck_runs_out_the_most_uncovered_possessions_wins():
    rounds = [*wins("Ana", "red", "red"), won("Ben", "blue"), won("Ben", "blue")]
    assert game(*rounds, deck_runs_out=True)["winners"] == ["Ana", "Ben"]
    shamed = nobody_wins("red", "Cy shame Ana red")
    assert game(*rounds, shamed, deck_runs_out=True)["winners"] == ["Ben"]


def test_the_colors_can_be_changed():
    result = game(*wins("Cy", "Sky Blue", "pink", "wild"), rules={"colors": ["pink", "sky blue"]})
    assert result["winners"] == ["Cy"]
    assert result["possessions"]["Cy"] == ["sky blue", "pink", "wild"]


@pytest.mark.parametrize("count", [2, 10])
def test_two_to_ten_can_play(count):
    names = [f"Heir {letter}" for letter in "ABCDEFGHIJ"[:count]]
    bids = dict.fromkeys(names, 5) | {names[-1]: 6}
    assert game(round_of(bids=bids), players=names)["rounds"][0]["winner"] == names[-1]


def test_called_turns_go_clockwise_past_those_who_passed_and_a_block_uses_none():
    steal = play("Ana steal Cy") | {"discard": [7, 5, 6]}
    plays = [steal, "Cy invert", "Ben block", "Ana +2 Cy", "Cy +2 Cy", "Cy +2 Cy"]
    result = game(round_of(*plays), rules=CALLED)
    texts = [entry["text"] for entry in result["public"]]
    called = [text.split(",")[0] for text in texts if text.endswith("your turn.")]
    assert called == ["Ana", "Ben", "Cy", "Ana", "Ana", "Cy", "Ana", "Cy", "Cy"]
    assert result["rounds"] == [{"totals": {"Ana": 7, "Ben": 9, "Cy": 11}, "winner": "Cy"}]


def test_blocking_an_unreported_draw_uses_the_drawers_called_turn():
    result = game(round_of("Cy block-draw", "Ben invert"), rules=CALLED)
    assert "That cancels the draw. Ben leads with 9. Ben, your turn." in heard(result)


def steal_for(*cards):
    return round_of(play("Ana steal Ben") | {"discard": list(cards)})


def test_a_pair_pays_for_a_steal():
    assert "Take one card from Ben" in heard(game(steal_for(10, 10), rules=CALLED))


SUDDEN = {"Ana": 5, "Ben": 6}
COVERED = [won("Ana", "red"), won("Cy", "blue", "Cy shame Ana red")]


@pytest.mark.parametrize(
    ("rounds", "keys", "message"),
    [
        ([], {"players": ["Ana"]}, "2 to 10 players"),
        ([], {"players": [f"Heir {n}x" for n in range(11)]}, "2 to 10 players"),
        ([], {"rules": {"colors": "wild"}}, "besides wild"),
        ([], {"awards": {}}, "unknown key 'awards'"),
        ([round_of(bids=BIDS | {"Cy": 4})], {}, "round 1, bids, Cy: a number card is 5 to 10"),
        ([round_of(bids=BIDS | {"Cy": 11})], {}, "5 to 10, not 11"),
        ([round_of(bids=BIDS | {"Cy": "7"})], {}, "expected a whole number"),
        ([round_of(bids=BIDS | {"Di": 7})], {}, "no player is called 'Di'"),
        ([round_of(bids=SUDDEN)], {}, "Cy has no bid"),
        ([round_of(prize="pink")], {}, "unknown color 'pink'"),
        ([round_of(prize=None)], {}, "prize is missing"),
        ([round_of("Ana +3 Ana")], {}, "unknown card"),
        ([round_of("Ana +2")], {}, "needs the key on"),
        ([round_of("Ana invert Ben")], {}, "unknown key 'on'"),
        ([round_of({"by": "Ana"})], {}, "card is missing"),
        ([round_of("Ana swap Ana")], {}, "another player"),
        ([round_of("Ana steal Ana")], {}, "another player"),
        ([round_of("Ana block")], {}, "nothing to block"),
        ([round_of("Ana invert", "Ben pass", "Cy block")], {}, "nothing to block"),
        ([round_of("Ana invert", "Ben steal Ana", "Cy block")], {}, "nothing to block"),
        ([round_of("Ana invert"), round_of("Cy block")], {}, "nothing to block"),
        ([round_of("Ana pass", "Ana invert")], {}, "Ana has passed"),
        ([round_of("Ana pass", "Ben pass", "Cy pass", "Cy block")], {}, "passing is final"),
        ([round_of("Ana shame Ben red")], {}, "nowhere to go"),
        ([won("Ana", "red"), round_of("Ana shame Ana red")], {}, "nowhere to go"),
        ([*COVERED, round_of("Cy shame Ana red")], {}, "nowhere to go"),
        ([*COVERED, round_of("Ben shame Ana red")], {}, "must move"),
        ([*COVERED, round_of("Ana shame Ben red")], {}, "Ben has no red"),
        ([*ANA_SHAMED, won("Cy", "red"), round_of("Cy shame Cy red")], {}, "must go on another"),
        ([round_of(tiebreak={"Ben": 5})], {}, "not tied"),
        ([round_of("Ana +2 Ana", tiebreak={"Cy": 5})], {}, "not tied"),
        ([round_of("Ana +2 Ana", tiebreak={"Ana": 0})], {}, "5 to 10"),
        ([*LEVEL_SETS, round_of(bids=SUDDEN)], {}, "has no prize"),
        ([*LEVEL_SETS, round_of(prize=None)], {}, "Cy is not in this sudden death"),
        ([*LEVEL_SETS, round_of("Cy invert", prize=None, bids=SUDDEN)], {}, "sudden death"),
        ([round_of("Ben invert", "Ana invert")], {"rules": CALLED}, "It is Ana's turn"),
        ([round_of("Ana steal Ben")], {"rules": CALLED}, "needs the key discard"),
        ([steal_for(5, 6)], {"rules": CALLED}, "two equal numbers, or a run of three"),
        ([steal_for(5, 6, 8)], {"rules": CALLED}, "two equal numbers, or a run of three"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refused(rounds, keys, message):
    with pytest.raises(UserError, match=message):
        game(*rounds, **keys)
