"""Every scenario of a hidden-role game ends with its expected result, as TOML behind `#>`.

The table must hear `heard` in that order, `heard_once` just once, and `unheard` never.
`@granny.move` is that night line in any wording, and `@call Granny` is any way of waking her.
"""

import re
import tomllib

import pytest

from narrator.core.errors import UserError
from narrator.session.scenarios.replay import replay
from tests.support.games import RULESETS
from tests.support.inline_scenarios import SCENARIOS, heard, replay_keys
from tests.support.live import caption

FILES = sorted(path for game in RULESETS for path in (SCENARIOS / game.id).glob("*.toml"))
PLAYERS = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]
ROLES = {"Ana": "reaper", "Ben": "reaper-hunter", "Cy": "archangel", "Di": "bitter-ex"}
NO_CARDS, NO_KILL = {"action-cards": False}, {"first-night-kill": False}


def pattern(phrase):
    if phrase.startswith("@card "):
        _, who, card = phrase.split(" ", 2)
        return rf"{who} was (an? |the )?{card}\.|says {card}\. That was {who}"
    if phrase.startswith("@call "):
        who = phrase.removeprefix("@call ")
        return f"{caption('ded.night.open')}|{caption('ded.night.wake')}".replace(".*", who)
    return caption(f"ded.night.{phrase[1:]}") if phrase.startswith("@") else re.escape(phrase)


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_scenario(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    expected = tomllib.loads("\n".join(line[2:] for line in lines if line.startswith("#>")))
    result = replay(path)
    rest = words = heard(result)
    for phrase in expected.pop("heard", ()):
        found = re.search(pattern(phrase), rest)
        assert found, phrase
        rest = rest[found.end() :]
    assert [p for p in expected.pop("unheard", ()) if re.search(pattern(p), words)] == []
    for phrase in expected.pop("heard_once", ()):
        assert len(re.findall(pattern(phrase), words)) == 1, phrase
    for key in result["rounds"][0] if result["rounds"] else ():
        result[key] = ["none" if r[key] is None else r[key] for r in result["rounds"]]
    assert {"night_out", "day_out", "over"} <= expected.keys()
    assert {key: result[key] for key in expected} == expected


@pytest.mark.parametrize("game", RULESETS, ids=lambda game: game.id)
def test_every_role_has_a_scenario(game):
    texts = [
        tomllib.loads(path.read_text("utf-8")) for path in FILES if path.parent.name == game.id
    ]
    assert {role for text in texts for role in text["roles"].values()} | {game.plain} >= {
        *game.role
    }


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"roles": {"Ana": "werewolf"}}, "unknown role 'werewolf'"),
        ({"roles": {"Zed": "reaper"}}, "no player is called 'Zed'"),
        ({"roles": {"Ana": "protege"}}, "no Reaper"),
        ({"roles": dict.fromkeys(PLAYERS, "reaper") | {"Cy": "sole-survivor"}}, "no Neighbor"),
        ({"rules": {"deck": "2 reaper"}}, "not the cards of the house rule deck"),
        ({"rounds": []}, "unknown key 'rounds'"),
        ({"round": [{"vote": "Ana"}]}, "round 1: unknown key 'vote'"),
        ({"round": [{"night": {"jo-schmo": "Ana"}}]}, "unknown key 'jo-schmo'"),
        ({"round": [{"night": {"reaper": "Zed"}}]}, "no player is called 'Zed'"),
        ({"round": [{"night": {"matchmaker": ["Ana"]}}]}, "expected two names"),
        ({"round": [{"night": {"hellion": "Ana"}}]}, "expected true or false"),
        ({"round": [{"night": {"punk": "Ana"}}]}, "punk: that role is not called"),
        ({"round": [{"night": {"bitter-ex": "Di"}}]}, "must be another player"),
        ({"round": [{}, {"night": {"bitter-ex": "Ed"}}]}, "round 2, night, bitter-ex"),
        ({"round": [{"night": {"reaper": "Ed"}, "sentence": "Ed"}]}, "Ed is already out"),
        ({"round": [{"sentence": "Ed"}, {"night": {"reaper": "Ed"}}]}, "Ed is already out"),
        ({"round": [{"ruled-out": ["Ed", "Ed"]}]}, "Ed is already out"),
        ({"round": [{"brought-back": ["Ed"]}]}, "Ed is not out"),
        ({"round": [{"council-card": True}]}, "nobody is sentenced"),
        ({"rules": NO_CARDS, "round": [{"dawn-cards": ["Ed"]}]}, "action-cards is false"),
        ({"rules": NO_CARDS, "roles": {"Ana": "reaper", "Ed": "punk"}}, "punk needs action cards"),
        ({"rules": NO_KILL, "round": [{"night": {"reaper": "Ed"}}]}, "not called on this night"),
        ({"own-roles": {"cop": {"name": "Cop", "night": "spy"}}}, "own-roles, cop, night: unknown"),
        (
            {"own-roles": {"cherub": {"name": "Putto"}}},
            "cherub: ded has a role with this id",
        ),
    ],
)
def test_a_broken_scenario_is_refused(keys, message):
    with pytest.raises(UserError, match=message):
        replay_keys(**{"game": "ded", "players": PLAYERS, "roles": ROLES, **keys})


def test_case_spaces_and_a_spelled_out_nobody_make_no_difference():
    def play(roles, night):
        return replay_keys(game="ded", players=PLAYERS, roles=roles, round=[{"night": night}])

    clean = play({"Ana": "reaper", "Ben": "reaper-hunter"}, {"reaper": "Di"})
    sloppy = {"Reaper": " di ", "Reaper Hunter": "nobody"}
    assert play({"ana": "Reaper ", "BEN": "reaper_hunter"}, sloppy) == clean
