from collections import Counter

import pytest

from narrator.games.hidden_roles.matchmaker import Matchmaker
from scripts.checks.random_games import play


def play_share():
    tally = Counter()
    for seed in range(32):
        play(seed, tally)
    return tally


def test_a_seeded_share_of_the_random_games():
    assert {
        "ded",
        "werewolf",
        "mafia",
        "hosted",
        "ending good",
        "ending evil",
    } <= play_share().keys()


def test_the_invariants_notice_a_broken_rule(monkeypatch):
    monkeypatch.setattr(Matchmaker, "drags", lambda *_: {})
    with pytest.raises(AssertionError, match="a link broke"):
        play_share()
