"""ded. through the real loop, by voice and by keys."""

from narrator.games.ded import RULESET
from tests.support.twins import NAMES
from tests.support.virtual import VirtualNight, keys, say, wait

SET_UP = [say("done"), say("no"), say("done"), say("ready")]
QUIET_NIGHT = list(map(keys, ["1\n", "0\n", "2\n", "0\n", "\n", "\n", "3\n", "0\n"]))


def play(*moves):
    table = VirtualNight(screen=True)
    return table, table.play("ded", NAMES[:7], [*SET_UP, *moves])


def test_a_night_in_which_nobody_chooses_still_reaches_the_council():
    table, game = play(
        keys("1\n"), wait(100), keys("2\n"), wait(100), wait(100), keys("3\n"), wait(100)
    )
    assert "ded.council.open" in table.said
    assert game.data.out == []


def test_nothing_that_is_said_at_night_is_taken_as_a_choice():
    _, game = play(say("Di"), say("narrator Di"), *QUIET_NIGHT)
    assert (game.data.round.picks, game.eyes_closed()) == ({}, False)


def test_rulings_by_voice_are_read_back_first():
    spoken = [
        *("narrator put Di out", "no", "narrator put Ed out", "yes", "narrator put Flo out", "yes"),
        *("narrator bring Ed back", "yes", "narrator reveal Cy", "yes"),
        *("narrator Flo is really a reaper hunter", "yes"),
    ]
    table, game = play(*QUIET_NIGHT, *map(say, spoken))
    assert game.data.out == [6]
    assert table.facts("ded.ruling.revealed") == [
        {"who": "Cy", "card": RULESET.role["archangel"].name}
    ]
    assert game.data.shown[6] == "reaper-hunter"
    assert table.texts.count("[start]") == 1  # the council's timer kept its place
