"""How the pages draw what they are sent, at its largest: 40 players with the longest names."""

from dataclasses import replace

import pytest

from narrator.core.board import Token
from narrator.core.lines import Line
from narrator.core.names import MAX_NAME, MAX_PLAYERS
from narrator.core.phones import Button, Choice, Field, Page, SharedPage
from narrator.core.view import Moment, NamedTimerView, PropView, SeatView, TimerView
from narrator.games.ded import RULESET
from narrator.games.registry import GAMES
from narrator.language.wording.book import book
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording
from tests.support.browser import PHONE, open_page
from tests.support.handset import eventually
from tests.support.pages import Screen, photograph
from tests.support.saved import people

LONGEST = [f"{n:02} Wolfeschlegelsteinhausenbergerdorff Jr"[:MAX_NAME] for n in range(MAX_PLAYERS)]
CROWD = tuple(SeatView(seat, name) for seat, name in enumerate(LONGEST, start=1))
FEW = tuple(SeatView(seat, name) for seat, name in enumerate(["Ana", "Ben", "Cy", "Di"], start=1))
COLORS = ("red", "blue", "green", "yellow", "purple", "orange", "wild", "teal")
EVERY_ROLE = tuple(
    PropView("role", card.replace("-", " ").title(), card, count=2) for card in RULESET.role
)
SEATS = Field("seat", "", tuple(Choice(s.seat, s.name, s.seat) for s in CROWD))
BALLOT = Page(1, "Your secret vote.", (Button("vote", "", (SEATS,), direct=True),), hand=("A",))
TIMERS = (
    NamedTimerView("pizza", 4000),
    NamedTimerView("tea", 61, True),
    NamedTimerView("egg", 0, ringing=True),
)
LONG_LINE = "So it goes. " * 30
DED = SharedPage(
    "Town Council 2", "ded.phase.council", chairs=CROWD, caption=LONG_LINE, captions=(LONG_LINE,)
)
ESTATE = tuple(
    replace(chair, score=7, tokens=tuple(Token(c, c == "blue") for c in COLORS[n::4] + COLORS[:n]))
    for n, chair in enumerate(FEW)
)
SHOWN = {
    "crowd": replace(DED, props=EVERY_ROLE, timer=TimerView(75, True), timers=TIMERS),
    "roles": replace(DED, chairs=(), props=EVERY_ROLE, caption="", captions=()),
    "count": replace(
        DED, moments=tuple(Moment("phones.ballot.votes", (s,), s) for s in range(1, 9))
    ),
    "dusk": replace(DED, chairs=FEW, moments=(Moment("ded.story.nightfall"),)),
    "dawn": replace(DED, chairs=FEW, moments=(Moment("ded.dawn.wake"),)),
    "grave": replace(DED, chairs=FEW, moments=(Moment("ded.out.card", (2,)),)),
    "winners": replace(DED, props=(PropView("winners", ", ".join(LONGEST[:30]), seats=(1,)),)),
    "lost": SharedPage(
        "The reveal",
        "dying-message.phase.reveal",
        chairs=FEW,
        props=(
            *(PropView("suspect", x, x, (2, 3) if x == "B" else ()) for x in "ABCDEF"),
            PropView("verdict", "Lost Hope.", "lost"),
            PropView("murderer", "The murderer was suspect D.", "D"),
        ),
    ),
    "estate": SharedPage(
        "Round 9",
        "dead-grandma.phase.playing",
        chairs=ESTATE,
        props=(PropView("prize", "the teal", "teal"), PropView("one-away", "", seats=(1,))),
    ),
}


@pytest.fixture
def table(serve, browser):
    served = serve()
    served.address = f"http://127.0.0.1:{served.port}"
    served.server.hand_out(
        book(Wording(load_pack(), 0), tuple((g.id, g.role_cards()) for g in GAMES.values()))
    )
    served.server.lay(people(*LONGEST))
    yield served
    for context in browser.contexts:
        context.close()


def seated(browser, table):
    phone = Screen(browser, table.address, table.code)
    phone('[name="seat-1"]').to_contain_text("taken")
    phone.look("phone-seats")
    phone.press("seat-1")
    phone("#asking").to_contain_text("agree")
    eventually(lambda: table.server.claims)
    table.admit_all()
    return phone


def test_nothing_is_cut_off_and_all_can_be_read_by_day(browser, table):
    phone, tv = seated(browser, table), Screen(browser, table.address, table.code, tv=True)
    for name, shared in SHOWN.items():
        page = BALLOT if name == "crowd" else Page()
        table.server.show(replace(shared, question=name), {1: page})
        for kind, screen in (("phone", phone), ("table", tv)):
            screen.page.wait_for_function("(name) => sent.display.question === name", arg=name)
            screen.look(f"{kind}-{name}")
            assert screen.page.evaluate("leastContrast()") >= 4.5, (kind, name)
            assert screen.page.evaluate("document.getAnimations().length") == 0  # as asked for
        if name == "crowd":
            tv("#timers b").to_have_text(["1:06:40", "1:01", "Time!"])
            phone("#timers bdi").to_have_text(["pizza", "tea", "egg"])
            emblems = {emblem.inner_html() for emblem in tv.page.locator(".roles svg").all()}
            assert len(emblems) == len(RULESET.role)
    shapes = {token.inner_html() for token in tv.page.locator(".token svg:first-child").all()}
    assert len(shapes) == len(COLORS)


def test_a_phone_on_its_side_cuts_nothing_off_and_a_bell_shows_over_its_menu(browser, table):
    phone = seated(browser, table)
    phone.page.set_viewport_size({"width": 640, "height": 360})
    for name, shared in SHOWN.items():
        table.server.show(
            replace(shared, question=name), {1: BALLOT if name == "crowd" else Page()}
        )
        phone.page.wait_for_function("(name) => sent.display.question === name", arg=name)
        phone.look(f"sideways-{name}")
    phone.press("menu")
    stop = Button("stop-ringing", "stop", group="ringing")
    table.server.show(replace(DED, timers=TIMERS), {1: Page(menu=(stop,))})
    phone("#sheet #bell").to_contain_text("egg")
    phone.look("sideways-bell")
    phone.press("stop-ringing")
    eventually(lambda: getattr(table.events[-1], "button", "") == stop.id)


def test_a_tap_that_was_meant_for_the_question_before_is_asked_about(browser, table):
    phone, done = seated(browser, table), (Button("done", "done"),)
    phone.page.clock.set_fixed_time(0)
    for turn, prompt in enumerate(["Is the deck right?", "Shall night fall?"], start=1):
        table.server.show(DED, {1: Page(turn, prompt, done)})
        phone("#prompt").to_have_text(prompt)
    phone.press("done")
    phone("#sure").to_contain_text("only just changed")
    assert not any(hasattr(event, "button") for event in table.events)


def test_a_card_turns_for_a_hold_or_a_screen_reader_and_never_stays_up_for_a_tap(browser, table):
    phone = seated(browser, table)
    table.server.show(DED, {1: Page(hand=("Cherub",), hand_art="ded.role.cherub")})
    phone.page.tap("#hand .back")
    phone("#hand .face").to_be_hidden()
    assert phone.peek("hand") == "Cherub"
    toggle = phone.page.get_by_role("button", name="Turn your own card over")
    toggle.dispatch_event("click", {"detail": 1})  # some screen readers count their taps
    phone("#hand .face svg").to_be_visible()
    table.server.show(
        replace(DED, dark=True), {1: Page(hand=("Cherub",), hand_art="ded.role.cherub")}
    )
    phone("#hand .face svg").to_have_count(0)
    toggle.dispatch_event("click", {"detail": 1})
    phone("#hand .face").to_be_hidden()


def test_a_finger_held_on_a_card_turns_it_and_is_no_long_press(browser, table):
    """Android buzzes at a long press, which would tell the sleepers who is awake."""
    phone = seated(browser, table)
    table.server.show(DED, {1: Page(hand=("Cherub",))})
    phone("#hand .back").to_be_visible()
    phone.page.evaluate("addEventListener('touchstart', (e) => (window.held = e.defaultPrevented))")
    box = phone.page.locator("#hand .back").bounding_box()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen = phone.page.context.new_cdp_session(phone.page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    phone("#hand .face").to_be_visible()
    assert phone.page.evaluate("window.held") is True
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    phone("#hand .face").to_be_hidden()


def test_every_roles_card_fits_with_its_findings(browser, table):
    phone, shown = seated(browser, table), Wording(load_pack(), 0).shown
    longest = max(RULESET.role, key=lambda card: len(shown(Line(f"ded.rule.{card}"))))
    for card, findings in ((longest, 2), ("reaper-hunter", 14)):
        face = tuple(
            shown(Line(f"ded.{part}")) for part in (f"role.{card}", "side.good", f"rule.{card}")
        )
        hand = (*face, *["Bartholomea is not a Reaper."] * findings)
        table.server.show(DED, {1: Page(hand=hand, hand_art=f"ded.role.{card}")})
        phone("#hand .face p").to_have_count(len(hand))
        assert phone.peek("hand", f"phone-card-{card}").startswith(face[0])


def test_the_door_names_a_wrong_code(browser, table):
    door = Screen(browser, table.address, "")
    door.look("phone-door")
    for code, shown in (("1", "That is not the room code."), (table.code, "Who are you?")):
        door.page.fill("#code", code)
        door.page.keyboard.press("Enter")
        door("body").to_contain_text(shown)


def test_a_page_whose_socket_is_refused_says_what_to_try(browser, table, monkeypatch):
    monkeypatch.setattr("narrator.devices.web.server.local_name", lambda host: "party.local")
    assert table.server.invitation.name
    page = open_page(browser, PHONE)
    page.route_web_socket("**/socket", lambda socket: socket.close())
    page.goto(f"{table.address}/#{table.code}")
    link = page.wait_for_selector("#advice a")
    photograph(page, "phone-advice")
    assert link.get_attribute("href") == f"http://party.local:{table.port}/#{table.code}"
