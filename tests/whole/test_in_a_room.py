"""Everyday sentences, through real streams, with the speaker's echo, a ringing room and a crowd."""

import pytest

from tests.support.acoustics import made_up_crowd, made_up_room
from tests.support.grandma_aloud import TURNS, play_aloud
from tests.support.voices import player_says

pytestmark = [pytest.mark.realtime, pytest.mark.usefixtures("shared_speech")]


def test_dead_grandma_is_played_to_its_end(vosk_model, piper_voices, home):
    crowd = made_up_crowd(player_says("Could somebody pass the crisps, and whose turn is it now?"))
    turns = list(play_aloud(player_says, made_up_room(0), crowd, snr=15))
    assert [turn.taken for turn in turns] == [wanted for _, wanted in TURNS]
    assert [journal.parent.name for journal in home.glob("saves/**/*.jsonl")] == ["finished"]
