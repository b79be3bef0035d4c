"""A timer against the real process: real synthesis, streams, Vosk and terminal."""

import pytest

from tests.support.live import LiveNarrator
from tests.support.overhearing import assert_heard_in_order
from tests.support.timers import at_council

pytestmark = [pytest.mark.realtime, pytest.mark.usefixtures("shared_speech")]


def test_a_pizza_timer_rings_in_a_town_council_and_stop_ends_it(room):
    at_council(saved=True)
    with LiveNarrator("resume", room=room) as narrator:
        narrator.skip_to("paused")
        narrator.key("\n")
        narrator.asked("vote now")
        order = "narrator, set a pizza timer for three seconds"
        narrator.say(order, until=lambda: "pizza" in narrator.screen)
        since = room.mark()
        narrator.see("pizza ringing")
        narrator.see("That is the pizza timer")
        narrator.say("stop", until=lambda: "pizza ringing" not in narrator.screen)
        narrator.see("heard: (narrator )?stop", 10)
        assert "vote now" in narrator.question
        assert "paused" not in narrator.screen.splitlines()[0]

    names = [f"that is the {name} timer" for name in ("pizza", "tea", "oven")]
    assert_heard_in_order(room, since, "timer", names, "pizza timer")
