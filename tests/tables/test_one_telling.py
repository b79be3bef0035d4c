"""Nobody learns more than their role allows, whatever is undone, resumed or reloaded."""

import random
from itertools import islice

import pytest

from narrator.core.events import Closed
from narrator.session.match import Match
from narrator.tables.telling import Telling
from scripts.checks.crowd import random_moves
from tests.support.greedy_hunter import TABLES, TRICKS, attempt
from tests.support.saved import last_unfinished
from tests.support.virtual import VirtualNight, keys, post
from tests.support.virtual_phones import PhoneNight

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
TOLD_SOMETHING = ["reaper", "reaper-hunter", "voodoo-master", "matchmaker", "bitter-ex"]


def most_learned(table, tricks=TRICKS):
    honest = attempt(table)
    assert len(honest.instants) >= 5
    tries = (attempt(table, trick, at, honest) for trick in tricks for at in honest.instants)
    return max(len(tried.learned) for tried in (honest, *tries))


@pytest.mark.parametrize("table", TABLES)
def test_a_hunter_learns_about_one_player_a_night_whatever_she_tries_and_whenever(table):
    assert most_learned(table) == 1


@pytest.mark.parametrize("table", TABLES)
def test_a_telling_that_the_journal_does_not_record_is_caught(monkeypatch, table):
    monkeypatch.setattr(Match, "begin_telling", lambda match, question: None)
    assert most_learned(table, TRICKS[:1]) > 1


def meddling(night, rng):
    """Random play, with undos and pulled plugs at any instant, mid-sentence too."""
    for move in islice(random_moves(night, rng), 150):
        whim, after = rng.random(), rng.uniform(0, 9)
        if whim < 0.3:
            keys("/2\n", after)(night)
        elif whim < 0.33:
            post(Closed(), after)(night)
        yield move


@pytest.mark.parametrize("table", ["masked", "screen", "phones", "host"])
@pytest.mark.parametrize("game", ["ded", "dying-message"])
def test_nothing_that_led_to_a_secret_changes_once_it_has_been_told(monkeypatch, game, table):
    rng, begin, led_to, told = random.Random(f"{game}{table}"), Telling.begin, [], {}

    def new_night():
        if table == "phones":
            return PhoneNight(NAMES, saved=True, screen=True)
        return VirtualNight(screen=table != "masked", table="host" if table == "host" else "keypad")

    def watched(telling):
        steps, secret = night.runner.match.history.steps, begin(telling)
        assert steps[: len(led_to)] == led_to
        assert told.setdefault((len(steps), telling.question, telling.to), secret) == secret
        led_to[:] = steps
        return secret

    monkeypatch.setattr(Telling, "begin", watched)
    night, rules = new_night(), {"deck": ",".join(TOLD_SOMETHING)} if game == "ded" else {}
    night.play(game, NAMES, meddling(night, rng), rules=rules, seed=1)
    for _ in range(5):
        if save := last_unfinished():
            night = new_night()
            night.resume(save, meddling(night, rng))
    assert night.match.history.steps[: len(led_to)] == led_to
    assert bool(told) == ((game, table) != ("ded", "host"))  # a host keeps ded.'s secrets
