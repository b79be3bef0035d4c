import pytest

from narrator.core.commands import Done, No, Number, Yes
from narrator.games.menu import commands as c
from narrator.games.menu.rules import HouseRules
from narrator.games.registry import GAMES
from tests.support.menus import CARDS, answer, begun, refusal


@pytest.mark.parametrize(
    ("rule", "command", "value", "undo"),
    [
        ("jokers", Yes(), True, No()),
        ("rounds", Number(9), 9, c.Restore()),
        ("mode", c.SetChoice("very-fast"), "very-fast", c.SetChoice("slow")),
        ("colors", c.SetText(" red, blue "), "red, blue", c.Restore()),
    ],
)
def test_each_kind_of_rule_is_changed_kept_and_restored(rule, command, value, undo):
    machine = begun(HouseRules(CARDS, {}))
    answer(machine, c.PickRule(rule), command, c.PickRule(rule), Done())
    assert machine.data.changed == {rule: value}
    answer(machine, c.PickRule(rule), undo, Done())
    assert (machine.data.changed, machine.pending) == ({}, None)


def test_a_number_out_of_range_is_refused():
    machine = begun(HouseRules(CARDS, {}))
    answer(machine, c.PickRule("rounds"))
    assert refusal(machine, Number(10)).key == "refused.out-of-range"


def test_all_rules_are_restored_at_once():
    machine = begun(HouseRules(CARDS, {"jokers": True, "rounds": 2}))
    answer(machine, c.Restore())
    assert machine.data.changed == {}


@pytest.mark.parametrize(
    ("game", "rule", "text"),
    [
        ("dying-message", "suspects", "Al, Bo"),
        ("ded", "deck", "2 grocer"),
        ("dead-grandma", "colors", "7"),
    ],
)
def test_text_with_which_the_game_would_never_start_is_refused(game, rule, text):
    machine = begun(HouseRules(GAMES[game], {}))
    answer(machine, c.PickRule(rule))
    assert refusal(machine, c.SetText(text))
    assert machine.data.changed == {}
