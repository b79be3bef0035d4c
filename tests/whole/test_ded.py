"""Whole games of ded. against the real process: real synthesis, streams, Vosk and terminal."""

import pytest

from narrator.games.ded.roles import ROLE
from tests.support.live import LiveNarrator
from tests.support.overhearing import assert_heard_in_order

pytestmark = pytest.mark.realtime

EVERY_CALL = [f"{role} open your eyes" for role in ROLE]


def key_cards(narrator, names, cards):
    narrator.skip_to(f"Start with {names[0]}")
    for card in cards:
        narrator.answer(f"{ROLE[card].number}\n")


def test_seven_players_by_voice_with_a_screen(room):
    names = ["Anna", "Ben", "Carlos", "Diana", "Eddie", "Florence", "Gus"]
    cards = ["jo-schmo", "reaper-hunter", "reaper", "jo-schmo", "archangel", *["jo-schmo"] * 2]
    arguments = ["play", "ded", "--players", ",".join(names), "--seed", "1"]
    with LiveNarrator(*arguments, room=room) as narrator:
        narrator.skip_to("Keep this deck")
        narrator.say("done")
        narrator.skip_to("deal the roles")
        narrator.say("no")
        narrator.skip_to("personalities")
        narrator.answer("\n")
        key_cards(narrator, names, cards)
        narrator.skip_to("ready")
        night = room.mark()
        narrator.answer("\n")

        narrator.asked("victim")
        narrator.answer("4\n")
        narrator.see("You chose: Diana")
        narrator.asked("investigate")
        narrator.answer("3\n")
        narrator.asked("see the screen")
        narrator.key("\n")
        narrator.see("● Yes")
        narrator.answer("\n")
        narrator.asked("protect")
        assert "● Yes" not in narrator.screen
        narrator.answer("5\n")

        narrator.asked("cheat death")
        narrator.say("no")
        narrator.see(r"Diana out")
        narrator.skip_to("Who is a Reaper")
        narrator.say("narrator, end now")
        narrator.asked("Who is sentenced")
        narrator.say("Carlos", until=lambda: "against Carlos" in narrator.screen)
        narrator.say("yes")
        narrator.asked("stops a sentence")
        narrator.say("no")
        narrator.see("what really happened")

    assert_heard_in_order(
        room,
        night,
        "ded",
        EVERY_CALL,
        "close your eyes",
        r"reapers? open your eyes",
        "hunter open your eyes",
        "archangel open your eyes",
        "open your eyes",
        "neighbors win",
    )


def test_twelve_players_and_eight_extra_roles_with_no_screen(room):
    cards = ["reaper", "reaper-hunter", "bodyguard", "tattletale", "trick-or-treater"]
    cards += ["corrupt-judge", "cursed-soul", "sole-survivor", "holy-saint", "do-gooder"]
    cards += ["jo-schmo"] * 2
    arguments = [
        "play",
        "ded",
        "--players",
        "12",
        "--no-screen",
        "--rule",
        f"deck={','.join(cards)}",
    ]
    with LiveNarrator(*arguments, room=room) as narrator:
        narrator.skip_to("Shake a coin")
        narrator.key("1\n")
        narrator.skip_to("Keep this deck")
        narrator.answer("\n")
        narrator.skip_to("personalities")
        narrator.answer("\n")
        key_cards(narrator, ["Seat 1"], cards)
        narrator.skip_to("ready")
        night = room.mark()
        narrator.answer("\n")

        narrator.expect("victim")
        narrator.answer("4\n4\n")
        narrator.expect("investigate")
        narrator.answer("5\n5\n")
        narrator.expect("Shake a coin")
        narrator.key("2\n")
        narrator.expect(r"\n2\r")  # the Trick-or-Treater looks like a Reaper
        for call, choice in (("Bodyguard", 12), ("Do Gooder", 1), ("Tattletale", 9)):
            narrator.expect(f"{call}, open your eyes.*\n.*\n")
            narrator.answer(f"{choice}\n{choice}\n")

        narrator.expect("cheat death")
        narrator.answer("-")
        narrator.expect("what really happened")

    assert_heard_in_order(
        room,
        night,
        "ded",
        EVERY_CALL,
        r"reapers? open your eyes",
        "hunter open your eyes",
        "bodyguard open your eyes",
        "neighbors win",
    )
