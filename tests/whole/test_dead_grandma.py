"""A whole game of Dead Grandma against the real process, with echo, a ringing room and a crowd."""

import pytest

from tests.support.acoustics import made_up_crowd, made_up_room
from tests.support.grandma_aloud import REMARKS, play_aloud
from tests.support.voices import player_says

LAST_ROUND = len(REMARKS) - 4


@pytest.mark.live
def test_the_last_round_is_played_in_everyday_sentences(
    vosk_model, piper_voices, encoder, second_recogniser, quick_speech
):
    crowd = made_up_crowd(player_says("Could somebody pass the crisps, and whose turn is it now?"))
    turns = list(play_aloud(player_says, made_up_room(0), crowd, snr=15, typed=LAST_ROUND))
    assert [turn.taken for turn in turns] == [remark.moves for remark in REMARKS[LAST_ROUND:]]
