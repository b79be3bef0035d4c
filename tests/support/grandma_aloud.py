"""A whole game of Dead Grandma, said across a noisy room to the real process."""

import contextlib
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from tests.support.acoustics import RATE, levelled, through
from tests.support.live import LiveNarrator
from tests.support.room import Room, wait_until

LEVEL = 0.1  # of the players' voices, at their loudest
TRIES = 4
ARGUMENTS = ("play", "dead-grandma", "--players", "Anna,Carlos", "--no-screen")
# What is said, and what the journal must then gain: each move's verb and its values.
TURNS = (
    ("I think Carlos is the most spoiled", ["pick 2"]),
    ("The prize is red", ["prize red"]),
    ("Eight and nine", ["bid 1 8", "bid 2 9"]),
    ("Narrator, Anna is playing a plus two on herself", ["plus-two 1 1"]),
    ("Narrator, we have all passed", ["done"]),
    ("It's a blue one", ["prize blue"]),
    ("Anna bids seven", ["bid 1 7"]),
    ("Carlos played a five", ["bid 2 5"]),
    ("Narrator, that's the end of the round", ["done"]),
    ("We turned up a wild card", ["prize wild"]),
    ("Ten, six", ["bid 1 10", "bid 2 6"]),
    ("Narrator, everyone has passed", ["done"]),
)


@dataclass(frozen=True)
class Turn:
    wanted: list[str]
    taken: list[str]
    tries: int


def play_aloud(
    says: Callable[[str], np.ndarray], walls: np.ndarray, noise: np.ndarray, snr: float
) -> Iterator[Turn]:
    """`walls` is the room's impulse response. It stops after a turn that went wrong."""
    with Room(echo=True) as room, LiveNarrator(*ARGUMENTS, room=room) as narrator:
        room.fill_with(levelled(noise, LEVEL / 10 ** (snr / 20)))
        wait_until(lambda: room.first_sound(0), "the narrator to speak", 120)

        def say(words: str) -> None:
            heard = through(walls, np.pad(says(words), (0, RATE // 2)))
            room.play(levelled(heard, LEVEL), buffer_ms=2000)  # or a busy machine chops it up

        for words, wanted in TURNS:
            turn = _take_turn(narrator, say, words, wanted)
            yield turn
            if turn.taken != wanted:
                print(narrator.output)
                return


def _take_turn(
    narrator: LiveNarrator, say: Callable[[str], None], words: str, wanted: list[str]
) -> Turn:
    """As people do, it is said again if nothing comes of it, with the wake word."""
    before, tries = len(_moves(narrator)), 0

    def taken() -> list[str]:
        return _moves(narrator)[before:]

    narrator.quiet()
    while not taken() and tries < TRIES:
        say(f"Narrator, {words.removeprefix('Narrator, ')}" if tries else words)
        tries += 1
        with contextlib.suppress(TimeoutError):
            wait_until(taken, "the move", 15)
        narrator.quiet()
    return Turn(wanted, taken(), tries)


def _moves(narrator: LiveNarrator) -> list[str]:
    with contextlib.suppress(FileNotFoundError):  # the journal moves when the game ends
        for journal in narrator.home.glob("saves/**/*.jsonl"):
            lines = map(json.loads, journal.read_text().split("\n")[:-1])
            moves = ([line["do"], *line["with"].values()] for line in lines if "do" in line)
            return [" ".join(map(str, move)) for move in moves]
        return []
    return _moves(narrator)
