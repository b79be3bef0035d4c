"""Whole games of ded. against the real process: real synthesis, streams, Vosk and terminal."""

import pytest

from narrator.games.ded.roles import ROLE
from tests.support.live import LiveNarrator, caption
from tests.support.overhearing import assert_heard_in_order

pytestmark = [pytest.mark.realtime, pytest.mark.usefixtures("shared_speech")]

EVERY_CALL = [f"{role} open your eyes" for role in ROLE]


def key_cards(narrator, cards):
    narrator.skip_to(caption("ded.learn.ask"))
    for card in cards:
        narrator.answer(f"{ROLE[card].number}\n")


def test_seven_players_by_voice_with_a_screen(room):
    names = ["Anna", "Ben", "Carlos", "Diana", "Eddie", "Florence", "Gus"]
    cards = ["jo-schmo", "reaper-hunter", "reaper", "jo-schmo", "archangel", *["jo-schmo"] * 2]
    arguments = ["play", "ded", "--players", ",".join(names), "--seed", "1"]
    with LiveNarrator(*arguments, room=room) as narrator:
        narrator.skip_to(caption("ded.deck.ask"))
        narrator.say("done")
        narrator.skip_to("deal the roles")
        narrator.say("no")
        narrator.skip_to("personalities")
        narrator.answer("\n")
        key_cards(narrator, cards)
        narrator.skip_to(caption("ded.dusk.ask"))
        night = room.mark()
        narrator.answer("\n")

        narrator.asked(caption("ded.night.reaper.choose"))
        narrator.answer("4\n")
        narrator.see("You chose: Diana")
        narrator.asked(caption("ded.night.reaper-hunter.choose"))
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
        narrator.skip_to(caption("ded.council.debate"))
        narrator.say("narrator, end now")
        narrator.asked("Who is sentenced")
        narrator.say("Carlos", until=lambda: "So Carlos" in narrator.screen)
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
        "reaper hunter",  # each question is cut short by its answer
        "archangel",
        "open your eyes",
        "neighbors win",
    )


def test_fourteen_players_with_two_pads_a_helper_and_no_screen(room):
    cards = ["reaper", "reaper-hunter", *["jo-schmo"] * 12]
    arguments = ["play", "ded", "--players", "14", "--no-screen"]
    arguments += ["--rule", "deck=reaper,reaper-hunter"]
    with LiveNarrator(*arguments, room=room, module="tests.support.two_pads") as narrator:
        narrator.skip_to(caption("masked.rehearsal.yes-no"))
        narrator.key("1\n")
        for question in ("ded.deck.ask", "ded.deal.personalities"):
            narrator.skip_to(caption(question))
            narrator.answer("\n")
        key_cards(narrator, cards)
        night = room.mark()
        narrator.press_on()

        narrator.expect(caption("ded.night.reaper.choose"))
        narrator.answer("L1R9L4\n")  # a stray key on the far pad does not spoil seat 14
        assert investigate(narrator, "R5\n") == "1"
        narrator.skip_to("Seat 14, .*(?:cheat death|play a card)")
        narrator.answer("-")
        sentence(narrator, 13)
        narrator.press_on()

        narrator.expect(caption("helper.offer"))
        narrator.key("+")
        narrator.expect(caption("ded.night.reaper.choose"))
        narrator.answer("L0\n")
        assert investigate(narrator, "1\n") == "2"
        narrator.expect(caption("helper.nod"))
        narrator.expect(caption("ded.dawn.wake"))
        sentence(narrator, 1)
        narrator.expect(caption("ded.recap.opening"))

    heard = ("close your eyes", r"reapers? open your eyes", "they will point", "neighbors win")
    assert_heard_in_order(room, night, "ded", EVERY_CALL, *heard)


def investigate(narrator, keys):
    """The number that comes back for a mask of 2."""
    narrator.expect(caption("ded.night.reaper-hunter.choose"))
    narrator.answer(keys)
    narrator.expect(caption("masked.coin"))
    narrator.key("2\n")
    return narrator.expect(r"\n([12])\r")[1]


def sentence(narrator, seat):
    narrator.skip_to(caption("ded.council.debate"))
    narrator.answer("-")
    narrator.skip_to(caption("ded.vote.ask"))
    narrator.key(f"{seat}\n")
    narrator.expect(caption("ded.read-back.sentence"))
    narrator.answer("+")
    narrator.expect(caption("ded.vote.card"))
    narrator.answer("-")
