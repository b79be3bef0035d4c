"""Each rule and ruling of Dying Message, as a scenario through the real loop."""

import re

import pytest

from narrator.core.errors import UserError
from narrator.session.scenarios.replay import ANSWER_SECONDS, replay
from tests.support.inline_scenarios import SCENARIOS, heard, replay_keys

NAMES = ["Ana", "Ben", "Cy"]
SOLVED = {"murderer": "C", "guess": "C"}
COMPETITIVE = {"mode": "competitive"}
SPEEDY = {"mode": "speedy"}
FRIENDS = ["Priya", "Quinn", "Rosa", "Sam", "Tariq", "Uma"]
AWARDS = {"Ana": ["Ben", "Cy"], "Ben": ["Ana", "Cy"], "Cy": ["Ben", "Ana"]}


def game(*rounds, players=NAMES, **keys):
    return replay_keys(game="dying-message", players=players, round=list(rounds), **keys)


def grabbed(*victims):
    return [SOLVED | {"victim": victim} for victim in victims]


def timed(result):
    """For each timer: how long it ran, and what was heard meanwhile."""
    public = result["public"]
    starts = [n for n, entry in enumerate(public) if entry["text"] == "[start]"]
    alarms = [n for n, entry in enumerate(public) if entry["text"] == "[alarm]"]
    return [
        (round(public[end]["at"] - public[start]["at"]) - 1, public[start + 1 : end])
        for start, end in zip(starts, alarms, strict=False)
    ]


def test_a_whole_joint_investigation():
    result = replay(SCENARIOS / "dying-message/joint.toml")
    assert result["rounds"] == [
        {"victim": "Ana", "murderer": "C", "solved": True},
        {"victim": "Ben", "murderer": "A", "solved": False},
        {"victim": "Cy", "murderer": "D", "solved": True},
        {"victim": "Di", "murderer": "B", "solved": True},
    ]
    assert result["scores"] == {"Ana": 2, "Ben": 6, "Cy": 1, "Di": 3}
    assert (result["over"], result["winners"]) == (True, ["Ben"])


def test_a_whole_competitive_investigation():
    result = replay(SCENARIOS / "dying-message/competitive.toml")
    assert [each["solved"] for each in result["rounds"]] == [True, True, True, False]
    assert result["scores"] == {"Ana": 2, "Ben": 3, "Cy": 2, "Di": 0}
    assert (result["over"], result["winners"]) == (True, ["Ben"])


def test_a_whole_speedy_showdown():
    result = replay(SCENARIOS / "dying-message/speedy.toml")
    assert [each["murderer"] for each in result["rounds"]] == ["E", "A", "C"]
    assert result["scores"] == {"Ana": 1, "Ben": 4}


@pytest.mark.parametrize(
    ("guess", "card"),
    [({"guess": "C"}, "Found Peace"), ({"guess": "D"}, "Lost Hope"), ({}, "Lost Hope")],
)
def test_a_round_in_order(guess, card):
    steps = [
        "Detectives, look away",
        "leave the table",
        "do not turn them over",
        r"\[alarm\] Hands off the cards! Ana, cry out",
        "Come back to the table",
        "Photograph the scene",
        "you may not speak",
        "Ready, GO!",
        f"show the judgement card.*{card}",
        "The murderer was suspect C",
        "Ana, explain",
    ]
    assert re.search(".*".join(steps), heard(game({"murderer": "C"} | guess)))


def test_the_replay_stops_when_the_rounds_run_out():
    result = game(SOLVED)
    assert (result["over"], result["winners"], len(result["rounds"])) == (False, [], 1)
    assert not game(SOLVED, SOLVED, SOLVED)["over"]  # with no awards


@pytest.mark.parametrize(
    ("rules", "seconds"),
    [
        ({}, [60, 180]),
        ({"beginners": True}, [120, 180]),
        (COMPETITIVE, [60, 120]),
        ({"scene-seconds": 45, "deduction-seconds": 100}, [45, 100]),
        ({"timer": "off"}, []),
    ],
)
def test_time_limits(rules, seconds):
    assert [ran for ran, _ in timed(game({"murderer": "C"}, rules=rules))] == seconds


def test_only_a_shown_timer_makes_a_sound_as_it_runs():
    assert [meanwhile for _, meanwhile in timed(game(SOLVED))] == [[], []]
    (_, meanwhile), _ = timed(game(SOLVED, rules={"timer": "shown"}))
    assert [entry["text"] for entry in meanwhile] == ["10 seconds left."]


@pytest.mark.parametrize("keys", [{"rules": {"timer": "off"}}, {}])
def test_a_victim_who_is_done_calls_the_detectives_back_with_the_alarm(keys):
    result = game(SOLVED | {"early": True}, **keys)
    assert re.search(r"\[alarm\] Hands off.*Come back", heard(result))
    assert all(ran <= ANSWER_SECONDS for ran, _ in timed(result))


def test_the_deduction_limit_is_soft_together_and_firm_in_competition():
    assert "may run on" in heard(game(SOLVED)).rpartition("[alarm]")[2]
    after = heard(game({"murderer": "C"}, rules=COMPETITIVE)).rpartition("[alarm]")[2]
    assert "[tone]" not in after.partition("Ready, GO!")[0]


@pytest.mark.parametrize(
    ("guesses", "solved", "points"),
    [
        pytest.param("CCCC", True, [0, 0, 0, 0, 0], id="all right"),
        pytest.param("ABDE", False, [0, 0, 0, 0, 0], id="all wrong"),
        pytest.param("CABD", True, [1, 3, 0, 0, 0], id="one right"),
        pytest.param("CACA", True, [2, 2, 0, 2, 0], id="two right"),
        pytest.param("CCC", True, [3, 1, 1, 1, 0], id="no guess is wrong"),
    ],
)
def test_the_scoring_chart(guesses, solved, points):
    names = [*NAMES, "Di", "Ed"]
    round_ = {"murderer": "C", "guesses": dict(zip(names[1:], guesses, strict=False))}
    result = game(round_, players=names, rules=COMPETITIVE)
    assert result["rounds"][0]["solved"] is solved
    assert list(result["scores"].values()) == points


def test_competitive_ties_share_the_win():
    rounds = [{"murderer": "C", "guesses": {"Ben": "C"}}, {"murderer": "A"}, {"murderer": "A"}]
    assert game(*rounds, rules=COMPETITIVE)["winners"] == ["Ana", "Ben"]


def test_awards_are_two_points_then_one_and_ties_share():
    assert game(*[SOLVED] * 3, awards=AWARDS)["scores"] == {"Ana": 3, "Ben": 4, "Cy": 2}
    circle = {"Ana": ["Ben", "Cy"], "Ben": ["Cy", "Ana"], "Cy": ["Ana", "Ben"]}
    assert game(*[SOLVED] * 3, awards=circle)["winners"] == NAMES


def test_friends_as_suspects():
    result = game({"murderer": "rosa", "guess": "C"}, rules={"suspects": FRIENDS})
    assert result["rounds"] == [{"victim": "Ana", "murderer": "C", "solved": True}]
    assert "Priya, Quinn, Rosa, Sam, Tariq and Uma" in heard(result)
    assert "The murderer was Rosa." in heard(result)


def test_the_wooden_die_is_keyed_by_the_victim():
    result = game({"murderer": "E", "guess": "E"}, rules={"die": "wooden"})
    assert result["rounds"] == [{"victim": "Ana", "murderer": "E", "solved": True}]
    assert "What does it show?" in heard(result)


def test_a_later_joint_round_takes_six_inputs():
    _, second, *_ = heard(game(SOLVED, SOLVED, SOLVED)).split("explain your message")
    assert second.count("[tone]") == 6


def test_the_victim_can_ask_again():
    assert heard(game(SOLVED)).count("I will tell you who murdered you.") == 1
    assert heard(game(SOLVED | {"ask-again": True})).count("I will tell you who murdered you.") == 2


@pytest.mark.parametrize("rules", [{}, {"die": "wooden"}, SPEEDY])
def test_a_voided_scene_is_played_again_with_a_new_murderer(rules):
    result = game(SOLVED | {"victim": "Ana", "voided": ["A", "B"]}, rules=rules)
    assert result["rounds"] == [{"victim": "Ana", "murderer": "C", "solved": True}]
    assert heard(result).count("That scene is void.") == 2


@pytest.mark.parametrize(("rules", "rounds"), [({}, 5), ({"speedy-rounds": 2}, 2)])
def test_a_speedy_game_ends_after_its_last_round(rules, rounds):
    awards = {name: ["Cy"] for name in NAMES}
    result = game(*grabbed(*["Cy"] * 6), rules=SPEEDY | rules, awards=awards)
    assert len(result["rounds"]) == rounds
    assert (result["winners"], result["scores"]["Cy"]) == (["Cy"], 6)


def test_speedy_awards_allow_oneself_and_no_second_pick():
    awards = {"Ana": ["Ana"], "Ben": ["Ben"]}
    result = game(*grabbed("Ben", "Ana"), players=NAMES[:2], rules=SPEEDY, awards=awards)
    assert (result["winners"], result["scores"]) == (["Ana", "Ben"], {"Ana": 2, "Ben": 2})


@pytest.mark.parametrize(
    ("rules", "more"),
    [({}, {}), (COMPETITIVE, {}), ({"die": "wooden"}, {}), (SPEEDY, {"victim": "Ben"})],
)
def test_nothing_heard_depends_on_the_murderer_before_the_reveal(rules, more):
    def before_reveal(letter):
        public = game({"murderer": letter} | more, rules=rules)["public"]
        end = next(n for n, entry in enumerate(public) if "show the judgement" in entry["text"])
        return [(each["at"], each["masked"] or each["text"]) for each in public[: end + 1]]

    first, *others = map(before_reveal, "ABCDEF")
    assert others == [first] * 5


@pytest.mark.parametrize(
    ("rounds", "keys", "message"),
    [
        ([], {"players": NAMES[:2]}, "Joint Investigation takes 3 or more"),
        ([], {"players": NAMES[:2], "rules": COMPETITIVE}, "takes 3 or more"),
        ([], {"players": [*NAMES, "Di"], "rules": SPEEDY}, "2 or 3 players, not 4"),
        ([], {"rules": {"suspects": FRIENDS[:5]}}, "six names, not 5"),
        ([], {"rules": {"suspects": [*FRIENDS[:5], "SAM"]}}, "Two suspects"),
        ([], {"rules": {"suspects": [*FRIENDS[:5], "B"]}}, "Two suspects"),
        ([{"murderer": "G"}], {}, "round 1, murderer: unknown suspect 'G'"),
        ([{"murderer": True}], {}, "unknown suspect"),
        ([{"weapon": "box"}], {}, "unknown key 'weapon'"),
        ([{"guesses": {"Ben": "A"}}], {}, "unknown key 'guesses'"),
        ([{"victim": "Ben"}], {}, "it is Ana's turn"),
        ([SOLVED], {"rules": COMPETITIVE}, "unknown key 'guess'"),
        ([{"guesses": {"Ana": "A"}}], {"rules": COMPETITIVE}, "the victim does not guess"),
        ([{"guesses": {"Di": "A"}}], {"rules": COMPETITIVE}, "no player is called 'Di'"),
        ([SOLVED], {"rules": SPEEDY}, "needs its victim"),
        ([], {"rules": COMPETITIVE, "awards": AWARDS}, "has no awards"),
        ([], {"awards": AWARDS | {"Cy": ["Cy", "Ana"]}}, "to themselves"),
        ([], {"awards": AWARDS | {"Cy": ["Ana", "Ana"]}}, "two different people"),
        ([], {"awards": AWARDS | {"Cy": ["Ana"]}}, "two names"),
        ([], {"awards": {"Ana": ["Ben", "Cy"]}}, "Ben is missing"),
        (grabbed("Ana", "Ben"), {"rules": SPEEDY, "awards": AWARDS}, "who were the victim"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refused(rounds, keys, message):
    with pytest.raises(UserError, match=message):
        game(*rounds, **keys)
