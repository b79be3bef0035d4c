"""A game from phones with real sound: the TV must not be ahead of the voice."""

import pytest

from tests.support.browser import chromium
from tests.support.live import LiveNarrator
from tests.support.pages import Screen, play_on
from tests.support.room import RATE, transcribe

pytestmark = [pytest.mark.realtime, pytest.mark.usefixtures("shared_speech")]

RULES = ["--rule", "mode=speedy", "--rule", "speedy-rounds=1"]
LINES = ["show the judgement card", "found peace", "lost hope", "the murderer was", "one way"]
LAG = 30  # hundredths of a second, for sound on its way through the server


def test_the_verdict_and_the_murderer_are_shown_only_as_they_are_said(room):
    arguments = ["play", "dying-message", "--players", "Ana,Ben", "--no-screen", *RULES]
    serving = ["--table", "phones", "--bind", "127.0.0.1", "--port", "0"]
    with chromium() as browser, LiveNarrator(*arguments, *serving, room=room) as narrator:
        address, code = narrator.expect(r"(http://127\.0\.0\.1:\d+)[^$]*?(\d{5})\.").groups()
        tv = Screen(browser, address, code, tv=True)
        phones = {name: Screen(browser, address, code).join(name) for name in ("Ana", "Ben")}

        def hurry(display):
            narrator.key("0.")  # the start of an answer cuts a story short

        def accusing(display, pages):
            return any(button["id"] == "accuse" for button in pages["Ben"]["buttons"])

        play_on(phones, tv, accusing, lambda *_: None, hurry)
        phones["Ben"].press("suspect=A")
        narrator.key("\n")
        narrator.quiet()
        accused = room.mark()
        phones["Ben"].press("confirm")
        verdict, murderer = when_shown(tv, room, ".banner h2", ".guilty")
        tv(".banner").to_contain_text("Found Peace")
        narrator.expect(r"The murderer was.*\n.*\n")
        play_on(phones, tv, lambda d, _: d["timeline"], lambda *_: None, hurry)
        phones["Ana"](".banner h2").to_have_text("You win!")

    assert "judgement card" in heard(room, accused, verdict + LAG)
    assert "found peace" in heard(room, accused, murderer + LAG)
    assert "the murderer was" in heard(room, accused, room.mark())


def heard(room, start, end):
    return transcribe(room.recording(start)[: (end - start) * RATE // 100], phrases=LINES)


def when_shown(tv, room, *selectors):
    """For each in turn, the place in the recording at which the TV first drew it."""
    marks = []
    for selector in selectors:
        tv.page.wait_for_function("(s) => document.querySelector(s)", arg=selector, polling=20)
        marks.append(room.mark())
    return marks
