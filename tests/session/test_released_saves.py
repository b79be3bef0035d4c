"""Games that the released code saved, with the facts that it knew of each when it stopped."""

import json
import random
from itertools import islice

import pytest

from narrator.games.registry import GAMES
from narrator.session.saves.folder import new_save
from narrator.session.saves.history import undo_obstacle
from narrator.session.saves.journal import VERSION
from narrator.session.saves.reading import read
from narrator.session.saves.reopening import reopen
from scripts.checks.crowd import random_moves
from scripts.checks.released_saves import SAMPLES, reopened_facts
from tests.samples.released.facts import facts
from tests.support.virtual import VirtualNight
from tests.support.virtual_phones import PhoneNight

GAMES_SAVED = [json.loads(line) for line in SAMPLES.read_text(encoding="utf-8").splitlines()]
every_sample = pytest.mark.parametrize("sample", GAMES_SAVED, ids=lambda sample: sample["game"])


def header(sample):
    return json.loads(sample["journal"].splitlines()[0])


def on_disk(sample):
    save = new_save(sample["game"])
    save.path.write_text(sample["journal"], encoding="utf-8")
    return save


def resumed(sample, save, moves):
    names = header(sample)["players"]
    night = PhoneNight(names) if header(sample)["table"] == "phones" else VirtualNight()
    night.resume(save, islice(random_moves(night, random.Random(1)), moves))
    return night


def test_the_samples_cover_every_game_at_every_table_with_dealt_and_keyed_roles_and_undos():
    assert len({(s["game"], header(s)["table"]) for s in GAMES_SAVED}) == 3 * len(GAMES)
    for mark in ('"deal/', '"do": "hold"', '"undo"', '"timer"'):
        assert sum(mark in sample["journal"] for sample in GAMES_SAVED) >= 3


@every_sample
def test_it_opens_to_the_same_secrets_and_public_facts(sample, tmp_path):
    assert reopened_facts(sample, tmp_path) == sample["facts"]


@pytest.mark.parametrize("sample", GAMES_SAVED[::3], ids=lambda sample: sample["game"])
def test_resuming_upgrades_the_file_and_loses_nothing(sample):
    save = on_disk(sample)
    before = reopen(save, GAMES).match.history
    assert "save.resumed" in resumed(sample, save, 0).said
    contents = read(save)
    assert (contents.version, contents.header.setup.edition) == (VERSION, 1)
    assert all(step.question for step in contents.history.steps)
    assert (contents.history.steps, contents.history.sealed) == (before.steps, before.sealed)
    assert contents.history.timers.keys() >= before.timers.keys()
    assert facts(save.game, reopen(save, GAMES).match.game) == sample["facts"]


@pytest.mark.parametrize("sample", GAMES_SAVED[1::6], ids=lambda sample: sample["game"])
def test_it_can_be_played_on(sample):
    save = on_disk(sample)
    before = reopen(save, GAMES).match.history.steps
    assert resumed(sample, save, 12).match.history.steps != before


def test_a_secret_that_may_have_been_told_cannot_be_undone():
    telling = [s for s in GAMES_SAVED if s["facts"]["waiting for"] in ("Tell", "RollCall")]
    assert telling
    for sample in telling:
        assert undo_obstacle(reopen(on_disk(sample), GAMES).match.history)
