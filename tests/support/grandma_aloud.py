"""A whole game of Dead Grandma, said across a noisy room to the real process."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tests.support.acoustics import RATE, levelled, through
from tests.support.live import TRIES, LiveNarrator
from tests.support.room import Room, wait_until

LEVEL = 0.1  # of the players' voices, at their loudest
ARGUMENTS = ("play", "dead-grandma", "--players", "Anna,Carlos", "--no-screen")


class Remark(NamedTuple):
    """One thing that the players tell the narrator."""

    words: str
    plainly: str  # for when the words are not understood
    gist: str  # a pattern for a guess that they would agree to
    moves: list[str]  # what the journal must then gain


def _passed(words: str) -> Remark:
    return Remark(words, "All passed", "pass|done|end", ["done"])


REMARKS = (
    Remark("I think Carlos is the most spoiled", "Carlos", "Carlos", ["pick 2"]),
    Remark("The prize is red", "Red", "red", ["prize red"]),
    Remark("Ten, six", "Ten and six", "(10|ten).*(6|six)", ["bid 1 10", "bid 2 6"]),
    _passed("Narrator, we have all passed"),
    Remark("It's a blue one", "Blue", "blue", ["prize blue"]),
    Remark("Anna bids seven", "Seven", "7|seven", ["bid 1 7"]),
    Remark("Carlos played a five", "Five", "5|five", ["bid 2 5"]),
    _passed("Narrator, that's the end of the round"),
    Remark("We turned up a wild card", "Wild", "wild", ["prize wild"]),
    Remark("Eight and nine", "Eight, nine", "(8|eight).*(9|nine)", ["bid 1 8", "bid 2 9"]),
    Remark(
        "Narrator, Anna is playing a plus two on herself",
        "Anna plays plus two on Anna",
        "plus two.*(Anna|herself)",
        ["plus-two 1 1"],
    ),
    _passed("Narrator, everyone has passed"),
)


@dataclass(frozen=True)
class Turn:
    wanted: list[str]
    taken: list[str]
    tries: int


def play_aloud(
    says: Callable[[str], np.ndarray],
    walls: np.ndarray,
    noise: np.ndarray,
    snr: float,
    typed: int = 0,
) -> Iterator[Turn]:
    """Each remark's outcome, until one goes wrong. `walls` is the room's impulse response.

    The first `typed` of them are typed instead, which takes no time.
    """
    with Room(echo=True) as room, LiveNarrator(*ARGUMENTS, room=room) as narrator:
        room.fill_with(levelled(noise, LEVEL / 10 ** (snr / 20)))
        narrator.skip_to("most spoiled")

        def speak(words: str) -> None:
            heard = through(walls, np.pad(says(words), (0, RATE // 2)))
            room.play(levelled(heard, LEVEL), buffer_ms=2000)  # or a busy machine chops it up

        for remark in REMARKS[:typed]:
            count = len(narrator.moves) + len(remark.moves)
            narrator.key(f"{remark.plainly}\n")
            narrator.await_moves(count)
        for remark in REMARKS[typed:]:
            before, tries = len(narrator.moves), TRIES
            with contextlib.suppress(TimeoutError):
                tries = narrator.say(remark.words, remark.plainly, gist=remark.gist, speak=speak)
                narrator.await_moves(before + len(remark.moves))
            taken = narrator.moves[before:]
            yield Turn(remark.moves, taken, tries)
            if taken != remark.moves:
                print(narrator.output)
                return
        wait_until(lambda: list(narrator.home.glob("saves/finished/*.jsonl")), "the game to end")
