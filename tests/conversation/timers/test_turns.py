import pytest

from tests.support.evening import pressing
from tests.support.phone_evening import evening
from tests.support.timers import at_council, at_menu, orders, times
from tests.support.virtual import VirtualNight, keys, say, wait
from tests.support.virtual_phones import tap


def called(night):
    return [facts["who"] for facts in night.facts("timer.turn.call")]


def test_the_living_are_called_round_the_table_at_each_bell():
    night = at_council(*orders("twenty seconds each starting with Cy"), wait(125))
    assert called(night) == ["Cy", "Ed", "Flo", "Gus", "Ana", "Ben", "Cy"]
    (began,) = times(night, "timer.turn.each")
    assert times(night, "[start]") == pytest.approx([began + 20 * n for n in range(1, 7)], abs=0.01)


@pytest.mark.parametrize("move_on", [say("next"), say("narrator next"), keys("\n")])
def test_next_gives_the_next_player_a_whole_turn(move_on):
    night = at_council(*orders("thirty seconds each"), wait(20), move_on, wait(25))
    assert (called(night), night.asked.first.question) == (["Ana", "Ben"], "council-1")


def test_turns_wait_in_a_pause_and_end_with_the_council():
    paused = [*orders("ten seconds each", "pause"), wait(60), *orders("resume", "end now")]
    night = at_council(*paused, wait(25))
    assert (called(night), night.view.timers) == (["Ana"], ())


def test_any_game_can_have_them_from_the_menu_by_keypad():
    moves = [*pressing("/|8|2|1"), wait(130), keys("0\n"), wait(100)]
    assert called(at_menu(*moves, names=["Ana", "Ben"])) == ["Ana", "Ben", "Ana"]
    assert at_menu(*moves).said.count("timer.turn.anybody") == 3


def test_a_game_keeps_its_enter_and_its_lines_however_short_the_turns():
    night = VirtualNight(saved=False)
    moves = [*pressing("1|1|5|9"), *orders("one second each"), keys("\n")]
    night.play("dead-grandma", ["Ana", "Ben"], moves)
    assert "dead-grandma.draw-up" in night.said
    assert night.facts("timer.turn.each")[0]["length"].parts == {"seconds": 5}


def test_a_phone_has_next():
    def moves(night):
        yield from (*orders("thirty seconds each"), tap("Cy", "next-turn"))
        assert called(night) == ["Ana", "Ben"]

    evening(moves)
