"""Shared screens change in step with the voice, and never ahead of it."""

import random
from functools import cache
from itertools import islice

import pytest

from scripts.checks.crowd import random_moves
from tests.support.games import IDS, five_names
from tests.support.virtual import VirtualNight

RULES = {"dying-message": {"mode": "competitive"}}


@cache
def views(game):
    night = VirtualNight(screen=True, saved=False)
    moves = islice(random_moves(night, random.Random(game)), 900)
    night.play(game, five_names(game), moves, rules=RULES.get(game))
    return night.views


def changes(game, fact):
    """For each change of a fact on the screen: it, and the keys said since the last answer."""
    found, before = [], None
    for _, view in views(game):
        if (now := fact(view)) != before and now:
            found.append((now, [moment.key for moment in view.moments]))
        before = now
    assert found
    return found


def props(kind):
    return lambda view: [prop.value or prop.label for prop in view.props if prop.kind == kind]


def test_scores_change_only_once_the_verdict_has_been_given():
    highest = 0
    for total, said in changes("dying-message", lambda v: sum(s.score or 0 for s in v.seats)):
        assert total <= highest or "dying-message.reveal.murderer" in said  # else an undo
        highest = max(highest, total)


@pytest.mark.parametrize(
    ("game", "kind", "told"),
    [
        ("dying-message", "verdict", ("dying-message.reveal.found", "dying-message.reveal.lost")),
        ("dying-message", "murderer", "dying-message.reveal.murderer"),
        ("dying-message", "winners", "dying-message.win."),
        ("dead-grandma", "winners", "dead-grandma.win.game"),
        ("ded", "winners", ("ded.end.winners", "ded.recap.opening")),
    ],
)
def test_a_result_appears_as_its_line_begins(game, kind, told):
    _, said = changes(game, props(kind))[0]
    assert said[-1].startswith(told)


def test_a_player_is_shown_out_as_their_card_is_named():
    _, said = changes("ded", lambda view: [seat.note for seat in view.seats if seat.out])[0]
    assert said[-1] == "ded.out.card"


@pytest.mark.parametrize("game", IDS)
def test_the_story_is_the_captions_less_those_about_keys(game):
    night = VirtualNight(saved=False, ears=False)
    night.play(game, five_names(game), islice(random_moves(night, random.Random(1)), 40))
    captions = {text for _, view in night.views for text in view.captions}
    story = {text for _, view in night.views for text in view.story}
    assert any("Enter" in text for text in captions)
    assert story < captions
    assert [text for text in story if "Enter" in text] == []
