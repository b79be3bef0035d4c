"""Every file in tests/scenarios/ded ends with its expected result, as TOML behind `#>`.

The table must hear `heard` in that order, `heard_once` just once, and `unheard` never.
`@granny.move` is that night line in any wording, and `@call Granny` is any way of waking her.
"""

import re
import tomllib

import pytest

from narrator.core.errors import UserError
from narrator.games.ded.roles import ROLE
from narrator.session.scenarios.replay import replay
from tests.support.inline_scenarios import SCENARIOS, heard, replay_keys
from tests.support.live import caption

FILES = sorted((SCENARIOS / "ded").glob("*.toml"))
PLAYERS = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]
ROLES = {"Ana": "reaper", "Ben": "reaper-hunter", "Cy": "archangel", "Di": "bitter-ex"}


def pattern(phrase):
    if phrase.startswith("@card "):
        _, who, card = phrase.split(" ", 2)
        return rf"{who} was (an? |the )?{card}\.|says {card}\. That was {who}"
    if phrase.startswith("@call "):
        who = phrase.removeprefix("@call ")
        return f"{caption('ded.night.open')}|{caption('ded.night.wake')}".replace(".*", who)
    return caption(f"ded.night.{phrase[1:]}") if phrase.startswith("@") else re.escape(phrase)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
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
    for key in ("night_out", "day_out", "hunter"):
        result[key] = ["none" if r[key] is None else r[key] for r in result["rounds"]]
    assert {"night_out", "day_out", "over"} <= expected.keys()
    assert {key: result[key] for key in expected} == expected


def test_every_role_has_a_scenario():
    texts = [tomllib.loads(path.read_text(encoding="utf-8")) for path in FILES]
    assert {role for text in texts for role in text["roles"].values()} | {"jo-schmo"} == set(ROLE)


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
