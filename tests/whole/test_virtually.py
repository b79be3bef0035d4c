"""What the live games leave out, through the same loop on the virtual clock."""

from narrator.core.events import Pressed
from narrator.core.questions import Key
from tests.support.timers import at_council, orders
from tests.support.virtual import VirtualNight, keys, say, wait
from tests.support.virtual_phones import PhoneNight, tap


def on_pads(*presses):
    return lambda night: [night.inbox.post(Pressed(key, pad), 1) for pad, key in presses]


def test_fourteen_players_with_two_pads_a_helper_and_no_screen():
    night = VirtualNight(ears=False, saved=False)

    def typing(*entries):
        return map(keys, entries)

    def moves():
        yield from typing("\n", "\n", "\n", "1\n")  # as far as the Reaper's own seat
        yield on_pads(("left", "1"), ("right", "9"), ("left", "4"), ("left", Key.ENTER))
        yield from typing("14\n", "2\n", "5\n", "2\n", "-")  # the Hunter's turn, and no card
        yield from typing("-", "13\n", "+", "-", "+", "\n")  # a sentence, and a helper
        yield from typing("0\n", "0\n", "1\n", "2\n")
        yield from typing("-", "1\n", "+", "-", "+")

    names = [f"Player {letter}" for letter in "ABCDEFGHIJKLMN"]
    game = night.play("ded", names, moves(), rules={"deck": "reaper,reaper-hunter"})
    assert list(game.data.out) == [14, 13, 1]
    assert sum(entry.masked for entry in night.heard) == 2
    assert "helper.nod" in night.said
    assert game.winners == tuple(range(2, 15))


def test_the_tv_shows_the_verdict_and_the_murderer_only_as_they_are_said():
    night = PhoneNight(["Ana", "Ben"])

    def moves():
        yield from (tap(seat, "lock-in", suspect="A") for seat in (1, 2))
        yield from map(keys, ["\n", "1\n", "\n", "\n", "1\n", "+"])

    night.play("dying-message", night.names, moves(), rules={"mode": "speedy", "speedy-rounds": 1})
    for prop, line in (("verdict", "found-peace"), ("murderer", "murderer")):
        displays = ((at, body) for at, kind, body in night.tv.log if kind == "display")
        shown = next(at for at, body in displays if prop in [p["kind"] for p in body["props"]])
        assert [shown] == [round(at, 3) for at in night.times(f"dying-message.reveal.{line}")]


def test_a_pizza_timer_rings_in_a_town_council_and_stop_ends_only_that():
    night = at_council(*orders("set a pizza timer for ten seconds"), wait(10), say("stop"), wait(9))
    ringing = {timer.name for _, view in night.views for timer in view.timers if timer.ringing}
    assert (ringing, night.view.timers) == ({"pizza"}, ())
    assert night.facts("timer.name.labelled")[-1] == {"label": "pizza"}
    assert (night.asked.first.question, night.view.timer.paused) == ("council-1", False)
