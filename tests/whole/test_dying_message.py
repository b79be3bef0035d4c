"""A whole game of Dying Message against the real process, from phones, with real sound."""

from tests.support.live import LiveNarrator
from tests.support.pages import Screen, play_on

RULES = ["--rule", "mode=speedy", "--rule", "speedy-rounds=1"]
SERVING = ["--table", "phones", "--bind", "127.0.0.1", "--port", "0"]


def test_the_tv_follows_the_voice_and_the_victims_phone_has_the_win(room, browser, quick_speech):
    arguments = ["play", "dying-message", "--players", "Ana,Ben", "--no-screen", *RULES, *SERVING]
    with LiveNarrator(*arguments, room=room) as narrator:
        address, code = narrator.expect(r"(http://127\.0\.0\.1:\d+)[^$]*?(\d{5})\.").groups()
        tv = Screen(browser, address, code, tv=True)
        phones = {name: Screen(browser, address, code).join(name) for name in ("Ana", "Ben")}
        phones["Ben"]("#my-seat").to_have_text("2")

        def hurry(display):
            narrator.key("0.")  # the start of an answer cuts a story short

        def accusing(display, pages):
            return any(button["id"] == "accuse" for button in pages["Ben"]["buttons"])

        play_on(phones, tv, accusing, lambda *_: None, hurry)
        accused = room.mark()
        phones["Ben"].press("suspect=A", "confirm")
        tv(".banner").to_contain_text("Found Peace")
        assert "show the judgement card" in narrator.output
        tv(".guilty").to_be_visible()
        assert room.first_sound(accused)
        narrator.expect("The murderer was suspect A")
        play_on(phones, tv, lambda display, _: display["timeline"], lambda *_: None, hurry)
        phones["Ana"](".banner h2").to_have_text("You win!")
        phones["Ben"](".banner h2").to_have_text("Not this time")
