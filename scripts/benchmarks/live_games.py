"""Whole games through live audio streams, with the speaker's echo, a measured room and a crowd."""

from collections.abc import Iterator
from functools import partial

from scripts.benchmarks.recordings import Recordings
from scripts.benchmarks.scoring import Row, Scorer
from scripts.benchmarks.speaking import cold_home
from scripts.benchmarks.synthetic import VOICES, says
from tests.support.grandma_aloud import Turn, play_aloud


def whole_games(_: Scorer, recordings: Recordings) -> Iterator[Row]:
    """One game in each voice, each in a room and a crowd of its own."""
    turns: list[Turn] = []
    rooms = recordings.rooms()[3::2]  # past the sound booths
    for voice, walls, crowd in zip(VOICES, rooms, ("cafe", "cheering"), strict=False):
        with cold_home("piper"):
            turns += play_aloud(partial(says, voice), walls, recordings.noise(crowd), snr=12)
    first = sum(turn.taken == turn.wanted and turn.tries == 1 for turn in turns) / len(turns)
    wrong = sum(turn.taken not in ([], turn.wanted) for turn in turns) / len(turns)
    figure = f"{first:.1%} first time, {wrong:.1%} wrong"
    yield f"turns of live games, party at 12 dB ({len(turns)})", "", figure, "90%, 1%"
