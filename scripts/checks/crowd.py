"""A table that plays at random through the real loop and journal, on a virtual clock."""

import random
from collections.abc import Callable, Iterator

from narrator.conversation.prompt import Answered, Draft
from narrator.games.registry import GAMES
from narrator.session.match import Match
from narrator.session.saves import folder
from narrator.session.saves.reopening import reopen
from tests.support.random_play import random_value
from tests.support.virtual import VirtualNight, post, say, wait

Act = Callable[[VirtualNight], None]

PLAYERS = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]


def random_moves(night: VirtualNight, rng: random.Random) -> Iterator[Act]:
    """Answers to whatever is asked, with now and then an undo or a long silence."""
    while True:
        whim = rng.random()
        if whim < 0.04:
            yield say("narrator undo")
        elif whim < 0.08:
            yield wait(100)
        else:
            move = rng.choice(night.prompt.moves)
            values = {slot.name: random_value(slot, rng) for slot in night.prompt.open_slots(move)}
            # At once: it fits only this prompt, whose patience may be about to run out.
            for _ in range(2 if night.focus.twice and move in night.prompt.moves[:1] else 1):
                yield post(Answered((Draft(move, values),)), 0)


def play_new(night: VirtualNight, game: str, moves: Iterator[Act]) -> None:
    """With no seed, so that a draw that was not saved would come out differently."""
    night.play(game, PLAYERS[: GAMES[game].most], moves, seed=None)


def load(save: folder.Save) -> Match:
    """The silent part of resuming."""
    reopened = reopen(save, GAMES)
    assert reopened.contents.whole, f"{save.path} is damaged"
    return reopened.match
