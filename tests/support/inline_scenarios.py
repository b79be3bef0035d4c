"""Scenarios written beside their assertions, and games driven by hand."""

import copy
import json
import tempfile
from pathlib import Path

import pytest

from narrator.core.chance import Chance
from narrator.core.errors import Refusal
from narrator.core.game import Setup
from narrator.core.house_rules import read_rules
from narrator.core.names import seat_players
from narrator.session.scenarios.replay import replay

SCENARIOS = Path(__file__).parents[1] / "scenarios"


def replay_keys(**keys):
    """Write the keys to a scenario file, and replay it."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "scenario.toml")
        path.write_text("\n".join(_pairs(keys)), encoding="utf-8")
        return replay(path)


def heard(result):
    return " ".join(entry["text"] for entry in result["public"])


def begun(spec, names, *commands, rules=None, chance=None, **setting):
    setup = Setup(seat_players(names), read_rules(spec.house_rules, rules or {}), **setting)
    game = spec.start(setup, chance or Chance(0))
    game.begin()
    for command in commands:
        game.handle(command)
    return game


def refusal_of(game, command):
    """The last part of the reason's key, having checked that nothing changed."""
    before = copy.deepcopy((game.state, game.data))
    with pytest.raises(Refusal) as caught:
        game.handle(command)
    assert (game.state, game.data) == before
    return caught.value.reason.key.rpartition(".")[2]


def _pairs(table):
    return [f"{json.dumps(key)} = {_toml(value)}" for key, value in table.items()]


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(_pairs(value)) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value)
