"""A whole game played by keypad on a virtual clock, as a script to play again in real time."""

import os
import random
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from unittest import mock

from narrator.games.hidden_roles.machine import HiddenRoles
from narrator.games.hidden_roles.script import true_claim
from tests.support.random_play import offered_keys
from tests.support.virtual import THINKING_SECONDS, VirtualNight, keys

SEED = 1
_MOST_ENTRIES = 150


@dataclass(frozen=True)
class Entry:
    captions: list[str]  # all that is said since the entry before
    keys: str
    dark: bool
    reply: str  # the line that follows at once, if any: others wait for a sound or a silence


@dataclass(frozen=True)
class Rehearsal:
    game: str
    players: list[str]
    entries: list[Entry]
    ending: list[str]
    seconds: float


def rehearse(game: str, players: list[str], tries: int = 30) -> Rehearsal:
    """The shortest of some random games: a short game leaves the cache coldest."""
    games = (_try(game, players, random.Random(number)) for number in range(tries))
    return min(filter(None, games), key=lambda rehearsal: rehearsal.seconds)


def _own_seat(night: VirtualNight) -> str:
    """Claims at random would never add up."""
    game = night.game
    if not (isinstance(game, HiddenRoles) and night.prompt.topic.startswith("ded.claim.")):
        return ""
    claim = true_claim(game, {seat: card.id for seat, card in game.data.cards.items()})
    return f"{claim.values['seat']}\n" if claim else ""


def _try(game: str, players: list[str], rng: random.Random) -> Rehearsal | None:
    made: list[tuple[int, float, str, bool]] = []

    def moves() -> Iterator[Callable[[VirtualNight], None]]:
        while len(made) < _MOST_ENTRIES:
            pressed = _own_seat(night) or offered_keys(night.prompt, rng)
            for _ in range(2 if night.focus.twice else 1):
                at = night.inbox.now() + THINKING_SECONDS
                made.append((len(night.heard), at, pressed, night.view.dark))
                yield keys(pressed)

    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, NARRATOR_HOME=home):
        night = VirtualNight(salt=SEED, saved=False)
        if night.play(game, players, moves(), seed=SEED).pending:
            return None
    entries, start = [], 0
    for said, at, pressed, dark in made:
        after = [each for each in night.heard[said:] if each.text != "[tone]"][:1]
        reply = _lines([each.text for each in after if each.at < at + 0.01])
        entries.append(Entry(_lines(night.texts[start:said]), pressed, dark, "".join(reply)))
        start = said
    return Rehearsal(game, players, entries, _lines(night.texts[start:]), night.inbox.now())


def _lines(heard: list[str]) -> list[str]:
    return [text for text in heard if not text.startswith("[")]
