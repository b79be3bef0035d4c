"""An evening of all three games from phones alone, through real pages and the real process."""

import json
import os
import re
from itertools import cycle

from narrator.games.ded import RULESET
from tests.support.pages import Screen, play_on
from tests.support.phones_process import PhonesProcess

MARKUP = "Di" if "NARRATOR_PICTURES" in os.environ else "<img src onerror>"
SUSPECTS = "Aunt Bartholomea, Fitzgerald, Wilhelmina, Nana Josephine, Old Ebenezer, Zsófia"
GRAN = 2  # her seat. She has no phone


def over(display, pages):
    won = any(prop["kind"] == "winners" for prop in display["props"])
    return won and offers("yes")(display, pages)


def offers(verb):
    return lambda _, pages: any(b["id"] == verb for p in pages.values() for b in p["buttons"])


def keying(narrator, entry):
    """Gran answers what is hers, and tries some keys if the narrator waits for no phone."""
    others = cycle(["", "1"])
    return lambda display: narrator.key(entry if GRAN in display["waiting"] else next(others))


def claiming(narrator):
    """With a seat that has no phone, each role keys its own seat on the first night."""
    seats, gran = {"Reaper Hunter": "1", "Reaper": "3", "Archangel": "4"}, keying(narrator, "3")

    def keypad(display):
        if not re.search(r"own seat\.\s(Then press Enter.\s)?$", narrator.transcript):
            return gran(display)
        called = re.findall(f"({'|'.join(seats)})s?, open your eyes", narrator.transcript)
        return narrator.key(seats[called[-1]])

    return keypad


def test_an_evening_from_phones(tmp_path, browser):
    (tmp_path / "settings.json").write_text(json.dumps({"version": 1, "table": "phones"}))
    with PhonesProcess(tmp_path, "--port", "0") as narrator:

        def arrive(name):
            return Screen(browser, narrator.address, narrator.code).join(name)

        tv = Screen(browser, narrator.address, narrator.code, tv=True)
        phones = open_the_lobby(narrator, tv, arrive)
        dying_message(narrator, tv, phones, arrive)
        dead_grandma(narrator, tv, phones)
        ded_to_the_night(narrator, tv, phones)
    tv("#offline").to_be_visible()
    with PhonesProcess(tmp_path, "--port", str(narrator.port)) as narrator:
        tv("#room-code").to_be_visible()
        phones["Cy"].press("yes")
        ded_to_the_end(narrator, tv, phones, Screen(browser, narrator.address, narrator.code))
        good_night(tv, phones)


def open_the_lobby(narrator, tv, arrive):
    tv("#room-code").to_have_text(narrator.code)
    ana = arrive("Ana")
    ana("#my-name").to_have_text("Ana")
    ben = arrive("Ben")
    ana.press("menu-players")
    ana.page.fill("#newcomer", "Gran")
    ana.press("add-player", "up=Gran")
    tv(".name").to_have_text(["Ana", "Gran", "Ben"])
    ben("#my-seat").to_have_text("3")
    ben('[name="menu-players"]').to_be_hidden()
    ana.look("phone-players"), ben.look("phone-lobby"), tv.look("table-lobby")

    ana.press("close", "menu-house-rules", "house-rules=dying-message", "dying-message/mode=speedy")
    ana('[name="dying-message/mode=speedy"]').to_have_attribute("aria-pressed", "true")
    for rule, text in (("speedy-rounds", "1"), ("suspects", "Al, Bo"), ("suspects", SUSPECTS)):
        ana.page.fill(f'[name="dying-message/{rule}"]', text)
        ana.press(f"save=dying-message/{rule}")
        if text == "Al, Bo":
            ana("#sheet-alert").to_contain_text("six names")
        else:
            ana(f'[name="save=dying-message/{rule}"]').to_be_hidden()
    ana.look("phone-house-rules")
    ana.press("close")
    ben.press("menu-rules", "rules=ded")
    ben("#sheet .topic .drawing").to_have_count(len(RULESET.role))
    ben.look("phone-rules")
    ben.press("close", "menu", "menu-timers")
    ben.page.fill('[name="minutes"]', "45")
    ben.look("phone-timer")
    ben.press("timer")
    tv("#timers").to_contain_text("45 minutes")
    return {"Ana": ana, "Ben": ben}


def dying_message(narrator, tv, phones, arrive):
    ana, ben = phones.values()
    ben.press("game=dying-message", "confirm")
    tv(".suspects bdi").to_have_text(SUSPECTS.split(", "))
    late = {name: arrive(name) for name in ("Cy", MARKUP)}
    late["Cy"]("#asking").to_contain_text("next game")
    late["Cy"].look("phone-latecomer")

    def choose(name, verb, field):
        return "E" if field["name"] == "suspect" else None

    def judged(display, pages):
        return any(prop["kind"] == "murderer" for prop in display["props"])

    play_on(phones, tv, judged, choose, keying(narrator, "5"))
    tv(".banner").to_contain_text("Found Peace")
    tv(".guilty").to_contain_text("Old Ebenezer")
    tv.look("table-verdict"), ben.look("phone-verdict")
    play_on(phones, tv, over, choose, keying(narrator, "1"))
    ana(".banner h2").to_have_text("You win!")
    ben(".banner h2").to_have_text("Not this time")
    ana.press("no")
    tv(".name").to_have_text(["Ana", "Gran", "Ben", "Cy", MARKUP])
    phones |= late


def dead_grandma(narrator, tv, phones):
    ana, ben, cy, _ = phones.values()
    ana.press("game=dead-grandma", "confirm")
    colors = iter(["red", "blue", "yellow"])

    def choose(name, verb, field):
        return next(colors) if verb == "prize" else 9 if (verb, name) == ("bid", "Ben") else None

    play_on(phones, tv, offers("plus-two"), choose, keying(narrator, "6"))
    tv(".score").to_have_text(["5", "6", "9", "5", "5"])
    cy.press("minus-two", "target=2")
    ana.press("menu")
    ana.look("phone-menu")
    ana.press("set-volume", "level=4", "confirm")
    ben.press("plus-two", "target=3", "confirm")
    tv(".played").to_contain_text("Ben")
    ana.press("menu", "pause", "resume", "sure")
    cy.press("confirm")  # what she had half filled in has outlasted all that
    tv(".score").to_have_text(["5", "4", "11", "5", "5"])
    tv.look("table-cards"), ben.look("phone-cards")
    play_on(phones, tv, over, choose, keying(narrator, "6"))
    tv(".banner").to_contain_text("Ben wins")
    tv(".token").to_have_count(3)
    tv(".score").to_have_count(0)
    tv.look("table-estate")
    ana.press("no")


def ded_choice(name, verb, field):
    """The Reaper takes the last seat, the Hunter finds him, and the town sentences him."""
    return {"Ben": 5, "Cy": 4}.get(name, 3) if verb == "pick" else 3 if verb == "vote" else None


def ded_to_the_night(narrator, tv, phones):
    ana, ben, cy, _ = phones.values()
    cy.press("game=ded", "confirm")
    play_on(phones, tv, offers("add-card"), ded_choice, keying(narrator, "1"))
    ana.press("add=granny")
    tv(".roles").to_contain_text("Granny")
    ana.page.evaluate("document.querySelector('.deck').scrollTo(0, 0)")
    ana.look("phone-deck")
    ana.press("remove=granny")
    tv(".roles").not_to_contain_text("Granny")

    def asleep(display, pages):
        return pages["Ben"]["turn"] and any(page["decoy"] for page in pages.values())

    play_on(phones, tv, asleep, ded_choice, claiming(narrator))
    for phone in (ben, cy):
        phone('body.dark [name="seat=5"]').to_be_visible()
    assert ben.page.locator("#turn").screenshot() == cy.page.locator("#turn").screenshot()
    ben.look("phone-night"), tv.look("table-night")
    ben.page.reload()
    ben('[name="seat=5"]').to_be_visible()


def ded_to_the_end(narrator, tv, phones, stranger):
    ana, ben, _, dead = phones.values()
    play_on(phones, tv, offers("call-vote"), ded_choice, claiming(narrator))
    dead(".banner").to_contain_text("You are out")
    dead("#answer button").to_have_count(0)
    dead.look("phone-out")
    tv("#clock").to_contain_text("3:")
    stranger(f'[name="seat-{GRAN}"]').to_contain_text("taken")
    stranger.press(f"seat-{GRAN}")
    ana("#claim").to_contain_text("Gran")
    ana.look("phone-claim"), stranger.look("phone-claiming")
    ana.press("claim=refuse", "menu", "menu-rulings", "put-out")
    stranger("#naming").to_be_visible()
    assert stranger.own["page"]["hand"] == []
    ana.look("phone-ruling")
    ana.press("close")
    assert "Ben is a Reaper" in ana.peek("hand", "phone-role")
    play_on(phones, tv, offers("no"), ded_choice, keying(narrator, "3"))
    tv(".votes li").to_have_text(["Ben4"])
    tv.look("table-votes")
    play_on(phones, tv, over, ded_choice)
    tv(".timeline").to_contain_text(MARKUP)
    ben(".banner h2").to_have_text("Not this time")
    tv.look("table-ending"), ana.look("phone-win")
    ana.press("menu-recap")
    ana.look("phone-recap")
    with ana.page.expect_download() as saved:
        ana.press("save-recap")
    assert "The town sentenced Ben." in saved.value.path().read_text(encoding="utf-8-sig")
    ana.press("close", "no")


def good_night(tv, phones):
    ana = phones["Ana"]
    ana.press("menu-standings")
    ana(".standings tbody tr:first-child > *").to_have_text(["Ana", "2", "2 of 3"])
    ana.look("phone-standings"), tv.look("table-standings")
    ana.press("close", "open-settings")
    ana('[name="use-table"]').to_be_visible()
    ana.look("phone-settings")
    ana.press("cancel", "good-night", "sure")
    for screen in (tv, *phones.values()):
        screen("#farewell").to_contain_text("Good night")
    tv.look("table-goodbye"), ana.look("phone-goodbye")
    tv("#offline").to_be_hidden()
