"""The shortest games of Dying Message against the real process, played by voice."""

import contextlib

import pytest

from tests.support.live import LiveNarrator, caption
from tests.support.overhearing import assert_heard_in_order
from tests.support.room import wait_until

pytestmark = [pytest.mark.realtime, pytest.mark.usefixtures("shared_speech")]

EITHER_WINNER = ["anna wins", "carlos wins"]


def cut_in(narrator, caption, words):
    """Answer over the narrator as soon as it gets to this caption, or failing that, after it."""
    narrator.expect(caption)
    before = narrator.moves_saved
    narrator.room.speak(f"narrator, {words}")
    with contextlib.suppress(TimeoutError):
        return wait_until(lambda: narrator.moves_saved > before, "the answer", 3)
    return narrator.say(f"narrator, {words}", until=lambda: narrator.moves_saved > before)


def test_dying_message_by_voice_apart_from_the_secret_keys(room):
    rules = ["--rule", "mode=speedy", "--rule", "speedy-rounds=1"]
    arguments = ["play", "dying-message", "--players", "Anna,Carlos", "--no-screen", *rules]
    with LiveNarrator(*arguments, room=room) as narrator:
        narrator.expect("Which suspect is your murderer")
        narrator.answer("5\n")
        narrator.expect("Carlos")
        narrator.answer("2\n")
        cut_in(narrator, "The first to finish", "ready")
        cut_in(narrator, "who grabs the felt", "Carlos has the felt")
        cut_in(narrator, "Hands off the cards", "ready")
        cut_in(narrator, "you may not speak", "we have decided")
        narrator.expect("Whom did you accuse")
        narrator.say("bravo", until=lambda: "You accuse suspect B" in narrator.output)
        reveal = room.mark()
        cut_in(narrator, "Is that right", "yes")
        cut_in(narrator, r"The murderer was.*\n.*\n", "done")
        narrator.expect(r"Carlos wins, with 4 points!.*\n.*\n")
        assert "The murderer was suspect B" in narrator.output

    heard = ("found peace", "the murderer was", "carlos wins")
    assert_heard_in_order(room, reveal, "dying-message", EITHER_WINNER, *heard)


def test_a_joint_investigation_with_the_narrators_own_die(room):
    arguments = ["play", "dying-message", "--players", "Anna,Ben,Carlos", "--no-screen"]
    with LiveNarrator(*arguments, room=room) as narrator:
        for question, keys in (("mode-of-three", "1\n"), ("which-die", "-")):
            narrator.skip_to(caption(f"dying-message.ask.{question}"))
            narrator.answer(keys)
        narrator.skip_to(caption("masked.rehearsal.die"))
        narrator.key("1\n")
        narrator.skip_to(caption("dying-message.ask.first-victim"))
        narrator.answer("1\n")
        for _ in range(3):
            narrator.skip_to(caption("masked.start.die"))
            narrator.key("4\n")
            murderer = (3 + int(narrator.expect(r"\n([0-5])\r")[1])) % 6 + 1
            for _ in ("counted", "ready", "scene", "photograph", "deduction"):
                narrator.press_on()
            narrator.skip_to(caption("dying-message.ask.accusation"))
            narrator.key(f"{murderer}\n")
            narrator.expect(caption("dying-message.read-back.accuse"))
            reveal = room.mark()
            narrator.answer("+")
            narrator.expect(caption("dying-message.reveal.found-peace"))
            narrator.expect(caption("dying-message.reveal.murderer"))
            narrator.press_on()
        narrator.skip_to(caption("dying-message.ask.best"))
        for author in "211":
            narrator.answer(f"{author}\n")
        narrator.expect(r"Anna wins, with 4 points!.*\n.*\n")

    assert_heard_in_order(room, reveal, "dying-message", EITHER_WINNER, "found peace", "wins")
