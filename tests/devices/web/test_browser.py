"""Whole games through real pages, against the real process."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, TV, chromium, open_page
from tests.support.phones_process import PhonesProcess, play

pytestmark = pytest.mark.realtime
expect.set_options(timeout=20_000)

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]
CARDS = ["reaper", "reaper", "reaper-hunter", "archangel", *["jo-schmo"] * 3]
# Playwright's own waiting backs off to half a second, which would double the length of a game.
FIND_BUTTON = """async (name) => {
  for (let tries = 0; tries < 1000; tries += 1) {
    const button = document.querySelector(`[name="${name}"]:enabled:not([aria-busy] *)`);
    if (button?.checkVisibility()) {
      button.scrollIntoView({ block: "center" });
      const box = button.getBoundingClientRect();
      return [box.x + box.width / 2, box.y + box.height / 2];
    }
    await new Promise((resume) => setTimeout(resume, 20));
  }
  throw new Error(`no ${name} in: ${document.body.innerText}`);
}"""
MARKUP = "<img src onerror>"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Opens a page, and fails the test if any page throws or fetches from elsewhere."""
    problems = []

    def visit(narrator, path, device):
        page = open_page(browser, device)
        page.on("pageerror", problems.append)
        page.on("request", lambda r: r.url.startswith(narrator.address) or problems.append(r.url))
        page.goto(narrator.address + path)
        return page

    yield visit
    for context in browser.contexts:
        context.close()
    assert problems == []


def sit_down(visit, narrator, names, *, typed=False):
    tv = visit(narrator, f"/table#{narrator.code}", TV)
    phones = []
    for seat, name in enumerate(names, start=1):
        phones.append(phone := visit(narrator, f"/#{narrator.code}", PHONE))
        if typed:
            phone.fill("#name", name)
        press(phone, f"seat-{seat}")
        expect(phone.locator("#my-name")).to_have_text(name)
    return tv, phones


def press(phone, *names):
    for name in names:
        phone.touchscreen.tap(*phone.evaluate(FIND_BUTTON, name))


def answer(phone, asked, *names):
    expect(phone.locator("#prompt")).to_contain_text(asked, ignore_case=True)
    press(phone, *names)


def peek(phone, card):
    face = phone.locator(f"#{card} .face")
    expect(face).to_be_hidden()
    phone.hover(f"#{card}")
    phone.mouse.down()
    expect(face).to_be_visible()
    text = face.inner_text()
    phone.mouse.up()
    expect(face).to_be_hidden()
    return text


def photograph(page, name):
    """Run these tests with NARRATOR_PICTURES=docs/images to retake the manual's pictures."""
    if folder := os.environ.get("NARRATOR_PICTURES"):
        page.wait_for_timeout(300)
        page.screenshot(path=Path(folder) / f"{name}.png")


def vote_out(seat, voters):
    press(voters[0], "call-vote", "call-vote")
    for phone in voters:
        answer(phone, "secret vote", f"seat={seat}")
    photograph(voters[0], "phone-vote")
    for phone in voters:
        press(phone, "confirm")
    press(voters[0], "no")


def test_seven_phones_play_ded_through_a_reload_and_a_restart(visit, tmp_path):
    with play(tmp_path, "ded", "--rule", "deck=reaper,reaper,reaper-hunter,archangel") as narrator:
        tv, phones = sit_down(visit, narrator, NAMES, typed=True)
        ana, ben, cy, di, ed, flo, gus = phones
        expect(tv.locator("#room-code")).to_have_text(narrator.code)
        press(ana, "done", "done")
        answer(ana, "deck", "done")
        press(ana, "no")
        answer(ana, "personalities", "done")
        for phone, card in zip(phones, CARDS, strict=True):
            press(phone, f"card={card}", "confirm")
        assert peek(cy, "hand").startswith("Reaper Hunter")
        press(ana, "done")

        expect(ana.locator('body.dark [name="seat=5"]')).to_be_visible()
        expect(gus.locator('body.dark [name="seat=5"]')).to_be_visible()
        assert ana.locator("#turn").screenshot() == gus.locator("#turn").screenshot()
        press(ana, "seat=5")
        ben.reload()
        expect(ben.locator('[name="seat=5"]')).to_contain_text("Ana")
        photograph(ben, "phone-night")
        press(ben, "seat=5", "confirm")
        answer(cy, "investigate", "seat=1")
    with PhonesProcess(tmp_path, "resume") as narrator:
        for phone in phones:
            expect(phone.locator('[name="resume"]')).to_be_visible()
        press(gus, "resume", "resume")
        answer(cy, "investigate", "seat=1", "confirm")
        assert "● Yes" in peek(cy, "secret")
        press(cy, "done")
        answer(di, "protect", "seat=4", "confirm")
        press(ed, "no")
        expect(tv.locator(".chair.out")).to_contain_text("Ed")
        expect(tv.locator("#clock")).to_contain_text("3:")
        vote_out(1, [ana, ben, cy, di, flo, gus])
        expect(tv.locator(".chair.out")).to_have_count(2)

        press(ben, "done")
        press(ben, "seat=0", "confirm")
        answer(cy, "investigate", "seat=2", "confirm", "done")
        answer(di, "protect", "seat=3", "confirm")
        vote_out(2, [ben, cy, di, flo, gus])
        expect(tv.locator("#timeline")).to_contain_text("Ed")
        expect(tv.locator(".marked .name")).to_have_text(NAMES[2:])
        photograph(tv, "table-ending")
        assert "6 votes for Ana." in narrator.transcript


def test_phones_play_dying_message_and_a_name_stays_text(visit, tmp_path):
    names = ["Ana", "Ben", MARKUP]
    options = "--players", ",".join(names), "--rule", "mode=competitive"
    with play(tmp_path, "dying-message", *options) as narrator:
        tv, phones = sit_down(visit, narrator, names)
        press(phones[0], "seat=1", "confirm")
        for victim in phones:
            letter = re.search(r"\b[A-F]\b", peek(victim, "secret"))[0]
            right, wrong = (phone for phone in phones if phone is not victim)
            expect(right.locator("#secret")).to_be_hidden()
            press(victim, "done")
            answer(victim, "ready", "done")
            answer(victim, "message", "done", "done")
            answer(right, "photograph", "done")
            answer(wrong, "decide", "done", "done")
            press(right, f"suspect={letter}", "confirm")
            press(wrong, f"suspect={'B' if letter == 'A' else 'A'}", "confirm")
            press(right, "yes")
            press(victim, "done", "done")
        expect(tv.locator(".score")).to_have_text(["3", "2", "1"])
        expect(tv.locator(".name")).to_have_text(names)
        expect(tv.locator(".marked .name")).to_have_text(["Ana"])


def test_phones_play_dead_grandma(visit, tmp_path):
    with play(tmp_path, "dead-grandma", "--players", "Ana,Ben") as narrator:
        door = visit(narrator, "/", PHONE)
        for code, shown in (("1", "That is not the room code."), (narrator.code, "Take a seat")):
            door.fill("#code", code)
            door.keyboard.press("Enter")
            expect(door.get_by_text(shown)).to_be_visible()
        tv, (ana, ben) = sit_down(visit, narrator, NAMES[:2])
        press(ana, "seat=1", "confirm")
        for color in ("red", "blue", "wild"):
            press(ben, f"color={color}", "confirm")
            press(ana, "number=7", "confirm")
            expect(ana.locator("#note")).to_contain_text("sealed")
            press(ben, "number=8", "confirm")
            press(ana, "plus-two", "target=1", "confirm")
            expect(tv.locator(".score")).to_have_text(["9", "8"])
            photograph(ben, "phone-cards")
            press(ben, "done", "done")
        expect(tv.locator(".token")).to_have_count(3)
        expect(tv.locator(".marked .name")).to_have_text(["Ana"])
