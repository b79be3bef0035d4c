"""Every game, through the real loop, with nothing but a numeric keypad."""

import random

import pytest

from tests.support.games import IDS, five_names
from tests.support.random_play import offered_keys, open_prompt
from tests.support.saved import last_unfinished
from tests.support.virtual import VirtualNight, keys, wait


def monkey(night, rng, *, mashing, presses):
    for _ in range(presses):
        if rng.random() < 0.05:
            yield wait(100)
        elif rng.random() < mashing:
            mash = "".join(rng.choices("012345678+-*/.\n\n\nua?", k=rng.randint(1, 6)))
            yield keys(mash, after=rng.random())
        else:
            prompt = open_prompt(night.focus, rng)
            yield keys(offered_keys(prompt, rng) * (2 if night.focus.twice else 1))


@pytest.mark.parametrize("game", IDS)
@pytest.mark.parametrize("screen", [True, False])
@pytest.mark.parametrize("table", ["keypad", "host"])
def test_the_offered_keys_reach_the_end(game, screen, table):
    night = VirtualNight(screen=screen, ears=False, table=table, saved=False)
    moves = monkey(night, random.Random(1), mashing=0, presses=3000)
    assert night.play(game, five_names(game), moves).pending is None


@pytest.mark.parametrize("game", IDS)
@pytest.mark.parametrize("seed", range(4))
def test_stray_keys_never_break_the_loop_or_the_save(game, seed):
    night = VirtualNight(screen=seed % 2 == 0, ears=False)
    played = night.play(
        game, five_names(game), monkey(night, random.Random(seed), mashing=0.4, presses=250)
    )
    if played.pending:
        resumed = VirtualNight(screen=seed % 2 == 0).resume(last_unfinished(), [])
        assert (resumed.state, resumed.data) == (played.state, played.data)
    else:
        assert last_unfinished() is None
