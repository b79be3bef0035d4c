"""Replies are rendered before they are asked for, from public facts alone."""

import random
import re
from functools import partial
from itertools import islice, takewhile

import pytest

from narrator.games.dying_message.state import Phase, die_label, take_label
from narrator.games.registry import GAMES
from narrator.language.wording.fixed import fixed_sentences
from narrator.language.wording.pack import load_pack
from narrator.language.wording.splitting import sentences
from narrator.session.scenarios.virtual import VirtualSpeaker
from scripts.benchmarks.rehearsal import SEED, rehearse
from scripts.checks.crowd import PLAYERS, random_moves
from tests.support.games import IDS, LONG_GAMES, five_names
from tests.support.twins import observed, twins
from tests.support.virtual import VirtualNight, keys


@pytest.fixture
def guesses(monkeypatch):
    made = []

    def anticipate(_, texts, idle=False):
        made.extend(() if idle else texts)

    monkeypatch.setattr(VirtualSpeaker, "anticipate", anticipate)
    return made


@pytest.mark.parametrize("game", LONG_GAMES)  # in another, a reply may be a fresh draw
def test_a_reply_with_a_name_or_a_number_is_guessed_before_the_answer(game, request):
    rehearsal = rehearse(game, PLAYERS[: max(GAMES[game].fewest, 3)], tries=2)
    guesses = request.getfixturevalue("guesses")
    fixed = (piece for whole in fixed_sentences(load_pack(None)) for piece in sentences(whole))
    ready = {*fixed, *(f"{name}?" for name in PLAYERS)}
    in_time, missed = [], []

    def moves():
        for entry in rehearsal.entries:
            if entry.reply and not entry.dark and (first := sentences(entry.reply)[0]) not in ready:
                (in_time if first in guesses else missed).append(first)
            yield keys(entry.keys)

    VirtualNight(salt=SEED, saved=False).play(game, rehearsal.players, moves(), seed=SEED)
    assert len(in_time) > 3
    # These come from the table or a timer, and only the game's own replies are guessed.
    unguessed = re.compile(r"\d+\.|.*be my helper.*|The limit is .*")
    assert [first for first in missed if not unguessed.fullmatch(first)] == []


@pytest.mark.parametrize("game", IDS)
def test_guessing_changes_nothing_in_the_game(game, request):
    def heard():
        night = VirtualNight(saved=False)
        night.play(game, five_names(game), islice(random_moves(night, random.Random(1)), 40))
        return night.heard, night.match.history

    unguessed = heard()
    guesses = request.getfixturevalue("guesses")
    assert heard() == unguessed
    assert guesses


@pytest.mark.parametrize("mode", ["joint", "competitive"])
def test_the_die_changes_no_guess_while_it_is_secret(mode, guesses):
    made = []
    for face in (0, 4):
        night = VirtualNight(screen=True, saved=False)
        moves = takewhile(partial(_is_unrevealed, night), random_moves(night, random.Random(2)))
        dice = {die_label(take_label(0, 0), seat): face for seat in (1, 2, 3)}
        night.play("dying-message", PLAYERS[:3], moves, rules={"mode": mode}, outcomes=dice)
        made.append((night.game.data.scene.murderer, guesses.copy()))
        guesses.clear()
    assert [murderer for murderer, _ in made] == ["A", "E"]
    assert made[0][1] == made[1][1] != []


def _is_unrevealed(night, _):
    return night.game.state is not Phase.EXPLANATION


@pytest.mark.parametrize("seed", range(3))
def test_twin_games_have_the_same_guesses(seed, guesses):
    made = []
    for twin in twins(seed):
        observed(*twin)
        made.append(guesses.copy())
        guesses.clear()
    assert made[0] == made[1] != []
