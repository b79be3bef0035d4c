"""A made-up game for the menu's tests, and a way to answer any machine."""

from pathlib import Path

import pytest

from narrator.core.cues import Say
from narrator.core.errors import Refusal
from narrator.core.game import GameSpec
from narrator.core.house_rules import HouseRule

RULES = (
    HouseRule("jokers", False),
    HouseRule("rounds", 5, low=1, high=9),
    HouseRule("mode", "slow", choices=("slow", "very-fast")),
    HouseRule("colors", ""),
)
CARDS = GameSpec("cards", 3, 5, RULES, lambda setup, chance: None, Path(), pytest.fail)


def answer(machine, *commands):
    """The lines that the commands lead to."""
    return [cue.line for c in commands for cue in machine.handle(c) if isinstance(cue, Say)]


def begun(machine):
    machine.begin()
    return machine


def refusal(machine, command):
    before = (machine.state, repr(machine.data))
    with pytest.raises(Refusal) as refused:
        machine.handle(command)
    assert (machine.state, repr(machine.data)) == before
    return refused.value.reason
