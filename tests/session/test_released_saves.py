"""Games that each release saved, with the facts that it knew of each when it stopped."""

import json
import random
from itertools import islice

import pytest

from narrator.core.commands import Done
from narrator.core.names import fold
from narrator.games.registry import GAMES
from narrator.session.saves.folder import new_save
from narrator.session.saves.history import undo_obstacle
from narrator.session.saves.journal import VERSION, encode
from narrator.session.saves.reading import read
from narrator.session.saves.reopening import reopen
from scripts.checks.crowd import random_moves
from scripts.checks.released_saves import SAMPLES, differences, samples_of
from tests.samples.released.facts import facts
from tests.support.virtual import VirtualNight
from tests.support.virtual_phones import PhoneNight

BY_VERSION = {
    version: [json.loads(line) for line in samples_of(version).read_text("utf-8").splitlines()]
    for version in range(1, VERSION)
}
GAMES_SAVED = [sample for samples in BY_VERSION.values() for sample in samples]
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


@pytest.mark.parametrize("samples", BY_VERSION.values(), ids=BY_VERSION)
def test_the_samples_cover_every_game_at_every_table_with_deals_keyed_roles_and_undos(samples):
    assert len({(s["game"], header(s)["table"]) for s in samples}) == 9
    for mark in ('"deal/', '"do": "hold"', '"undo"', '"timer"'):
        assert sum(mark in sample["journal"] for sample in samples) >= 3


@every_sample
def test_it_opens_to_the_same_secrets_and_public_facts(sample, tmp_path):
    assert differences(sample, tmp_path) == {}


@pytest.mark.parametrize("sample", GAMES_SAVED[::11], ids=lambda sample: sample["game"])
def test_resuming_migrates_the_file_keeps_the_original_and_plays_on(sample):
    save = on_disk(sample)
    before = reopen(save, GAMES).match
    assert "save.resumed" in resumed(sample, save, 0).said
    assert (save.path.parent / "originals" / save.path.name).read_text("utf-8") == sample["journal"]
    after = read(save)
    assert after.version == VERSION
    assert (after.history.steps, after.history.sealed) == (
        before.history.steps,
        before.history.sealed,
    )
    assert after.history.timers.keys() >= before.history.timers.keys()
    assert facts(save.game, reopen(save, GAMES).match.game) == facts(save.game, before.game)
    assert resumed(sample, save, 12).match.history.steps != before.history.steps


@pytest.mark.parametrize("path", sorted(SAMPLES.parent.glob("journal-*")), ids=lambda p: p.stem)
def test_a_journal_of_every_version_opens_whole(path):
    text = path.read_text(encoding="utf-8")
    contents = reopen(
        on_disk({"game": header({"journal": text})["game"], "journal": text}), GAMES
    ).contents
    assert contents.whole
    assert contents.history.steps


def first_release(game, rules, *answers, players=5, hosted=False):
    """A game as version 1 wrote it."""
    first = {"format": "narrator-journal", "version": 1, "game": game, "table": "keypad", "seed": 1}
    first |= {"players": [""] * players, "rules": rules, "hosted": hosted, "can-deal": False}
    records = [{**first, "memory": {}}, *({"do": verb, "with": values} for verb, values in answers)]
    journal = b"".join(map(encode, records)).decode()
    return reopen(on_disk({"game": game, "journal": journal}), GAMES).match.game


@pytest.mark.parametrize(("keyed", "claims"), [(3, True), (5, False)])
def test_a_keypad_that_was_going_round_goes_on_from_dusk_with_the_same_deck(keyed, claims):
    cards = ["reaper", "reaper-hunter", "archangel", "matchmaker", "jo-schmo"]
    holds = [("hold", {"seat": seat, "card": card}) for seat, card in enumerate(cards, start=1)]
    set_up = [("add-card", {"card": "matchmaker"}), ("done", {}), ("done", {})]
    game = first_release("ded", {}, *set_up, *holds[:keyed])
    assert (game.pending.id, list(game.data.deck)) == ("day-0/dusk", cards)
    game.handle(Done())
    assert game.pending.line.key.startswith("ded.claim.") == claims


def test_a_comma_stays_within_a_suspects_name():
    naming = [("use-friends", {}), ("name-friend", {"name": "Uma, MD"})]
    game = first_release("dying-message", {"mode": "joint"}, *naming)
    assert [fold(name) for name in game.data.named] == ["uma, md"]


def test_a_green_prize_stays_green():
    game = first_release("dead-grandma", {}, ("pick", {"seat": 1}), ("prize", {"color": "green"}))
    assert (list(game.data.pile), game.pending.id) == (["green"], "round-1/bids")


@pytest.mark.parametrize(("removed", "parity"), [(1, True), (0, False)])
def test_a_deck_that_had_won_already_by_parity_opens(removed, parity):
    edits = [("add-card", {"card": "reaper"})] * 2 + [("remove-card", {"card": "reaper"})] * removed
    game = first_release("ded", {"parity-win": True}, *edits, ("done", {}))
    assert (game.data.deck.count("reaper"), game.data.rules["parity-win"]) == (3 - removed, parity)


def test_a_secret_that_may_have_been_told_cannot_be_undone():
    telling = [s for s in BY_VERSION[1] if s["facts"]["waiting for"] in ("Tell", "RollCall")]
    telling += [s for s in BY_VERSION[2] if '"telling"' in s["journal"].splitlines()[-1]]
    assert telling
    for sample in telling:
        assert undo_obstacle(reopen(on_disk(sample), GAMES).match.history)
