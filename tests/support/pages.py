"""The real pages, used by touch. Each is checked, whenever it is looked at, for what must hold."""

import os
import time
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import PHONE, TV, open_page

expect.set_options(timeout=30_000)

_PROBES = Path(__file__).with_name("probes.js")


def photograph(page, name):
    """With NARRATOR_PICTURES set to a folder, a picture is saved there."""
    if name and (folder := os.environ.get("NARRATOR_PICTURES")):
        page.wait_for_timeout(200)
        page.screenshot(path=Path(folder) / f"{name}.png")


class Screen:
    """A phone or a TV, each in a browser context of its own."""

    def __init__(self, browser, address, code, *, tv=False):
        self.problems = []
        self.page = page = open_page(browser, TV if tv else PHONE)
        page.add_init_script(path=_PROBES)
        page.on("pageerror", lambda error: self.problems.append(error.stack))
        page.on("request", lambda r: address in r.url or self.problems.append(r.url))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(f"{address}/{'table' * tv}#{code}")

    def __call__(self, selector):
        return expect(self.page.locator(selector))

    @property
    def own(self):
        return self.page.evaluate("sent.own")

    @property
    def display(self):
        return self.page.evaluate("sent.display")

    def join(self, name):
        """Returns once the narrator has the name, so that no other phone can start without it."""
        self.page.fill("#name", name)
        self.press("join")
        self.page.wait_for_function("() => sent.own.name", polling=20)
        return self

    def try_to_press(self, name, seconds=2):
        """As a person would, it taps again if the button has moved from under the finger."""
        while spot := self.page.evaluate("(sought) => findButton(...sought)", [name, seconds]):
            self.page.touchscreen.tap(*spot)
            if self.page.evaluate("landedOn()") == name:
                return True
        return False

    def press(self, *names):
        for name in names:
            assert self.try_to_press(name, 30), f"no {name} in: {self.page.inner_text('body')}"

    def peek(self, card, picture=None):
        self(f"#{card} .face").to_be_hidden()
        self.page.hover(f"#{card} .back")
        self.page.mouse.down()
        text = self.page.inner_text(f"#{card} .face")
        self.look(picture)
        self.page.mouse.up()
        self(f"#{card} .face").to_be_hidden()
        return text

    def look(self, picture=None):
        photograph(self.page, picture)
        faults = self.problems + self.page.evaluate("faults()")
        assert not faults, (picture, faults)


_RATHER = ("hold", "vote", "call-vote", "resume", "no", "done")


def play_on(phones, tv, until, choose, keypad=lambda display: None):
    """Taps whatever the pages ask for, until `until(display, pages)`.

    `choose(name, button, field)` gives a value, or None for the first. When no phone has anything
    to tap, `keypad` may answer for a player who has none.
    """
    idle_since, first_seen = time.monotonic(), {}
    while True:
        pages = {name: phone.own["page"] for name, phone in phones.items()}
        asked = [name for name, page in pages.items() if page["turn"] and _majors(page)]
        # The shared part of a page follows its own part, and is there by the time it has settled.
        display = phones[asked[0]].page.evaluate("settledDisplay()") if asked else tv.display
        if until(display, pages):
            return
        stage = display["phase"], display["question"], pages["Ana"]["prompt"]
        assert time.monotonic() - first_seen.setdefault(stage, time.monotonic()) < 60, stage
        if asked:
            _answer(phones[asked[0]], asked[0], pages[asked[0]], tv, choose)
        elif time.monotonic() - idle_since < 0.5:
            continue
        else:
            keypad(display)
        idle_since = time.monotonic()


def _majors(page):
    return [button for button in page["buttons"] if not button["minor"]]


def _answer(phone, name, page, tv, choose):
    buttons = {button["id"]: button for button in _majors(page)}
    direct = [verb for verb, button in buttons.items() if button["direct"]]
    button = buttons[next(verb for verb in (*direct, *_RATHER, *buttons) if verb in buttons)]
    picture = f"{tv.display['scene']}.{button['id']}"
    phone.look(f"step-{picture}"), tv.look(f"step-tv-{picture}")
    taps = [] if button["direct"] else [button["id"]]
    for field in button["fields"]:
        value = choose(name, button["id"], field)
        taps.append(f"{field['name']}={field['choices'][0]['value'] if value is None else value}")
    # The page may move on at any moment, and then it is simply read again.
    if all(map(phone.try_to_press, taps + ["confirm"] * bool(button["fields"]))):
        if phone.page.locator("#sure").is_visible():
            phone.try_to_press("sure")
        phone.page.evaluate("(turn) => poll(() => sent.own.page.turn !== turn, 3)", page["turn"])
