"""Real pages, with speech that takes real time: a leaver, a latecomer, and then sudden death."""

from tests.support.pages import Screen
from tests.support.phones_process import PhonesProcess

SIDEWAYS = {"width": 640, "height": 360}
PLAY = ["play", "dead-grandma", "--table", "phones", "--port", "0", "--players", "Ana,Ben,Cy"]
WATCH_CAPTIONS = """() => {
  window.captions = [];
  const text = (id) => document.getElementById(id).textContent;
  const note = () => captions.push([text("caption"), text("question")]);
  const words = document.getElementById("words");
  new MutationObserver(note).observe(words, { subtree: true, childList: true });
}"""


def bid(phones, *numbers):
    for phone, number in zip(phones, numbers, strict=True):
        phone.press(f"number={number}", "confirm")


def test_a_middle_seat_leaves_a_latecomer_joins_and_it_comes_to_sudden_death(tmp_path, browser):
    with PhonesProcess(tmp_path, *PLAY, module="tests.support.slow_narrator") as narrator:

        def arrive(name):
            return Screen(browser, narrator.address, narrator.code).join(name)

        tv = Screen(browser, narrator.address, narrator.code, tv=True)
        tv.page.evaluate(WATCH_CAPTIONS)
        ana, ben, cy = map(arrive, ["Ana", "Ben", "Cy"])
        cy.page.set_viewport_size(SIDEWAYS)
        ana.press("seat=1", "confirm", "color=red", "confirm")
        ana.press("menu", "menu-rulings", "leave", "seat=2", "confirm")
        ben("#note").to_have_text("You have left this game.")
        ben("#answer button").to_have_count(0)
        cy.look("sideways-bid")
        bid([ana, cy], 5, 9)
        tv(".score").to_have_text(["5", "9"])

        priya = arrive("Priya")
        ana.press("seat-Priya")
        ana.look("phone-seat-a-latecomer")
        ana.press("sure")
        tv(".chair:last-child").to_contain_text("in from the next round")
        tv(".chair.out .name").to_have_text(["Ben"])
        cy.look("sideways-cards")
        end_the_round(cy)
        tv(".score").to_have_text(["9"])  # the winning total stays

        priya.press("color=blue", "confirm")
        bid([ana, cy, priya], 5, 6, 9)
        tv(".score").to_have_text(["5", "6", "9"])
        for seat in (1, 1, 1, 3, 3):
            ana.press("menu", "menu-rulings", "give-possession", f"target={seat}")
            count = tv.page.locator(".token").count()
            ana.press("color=red", "confirm")
            tv(".token").to_have_count(count + 1)
        end_the_round(cy)
        tv("#phase").to_have_text("Sudden death")
        bid([cy], 9)
        tv(".chair:has(.sealed) .name").to_have_text(["Cy"])
        priya("#waiting").to_have_text("Waiting for Ana.")
        tv.look("table-sudden-death")
        bid([ana], 5)
        end_the_round(cy)
        cy(".banner h2").to_have_text("You win!")
        cy.look("sideways-win")
        assert len([chair for chair in cy.display["chairs"] if chair["score"]]) in (0, 2)

        captions = tv.page.evaluate("captions")
        assert any("Goodbye, Ben" in caption for caption, _ in captions)
        assert not any(caption == question != "" for caption, question in captions)


def end_the_round(phone):
    """A double tap only asks, and the answer is another button."""
    phone.page.wait_for_selector('#answer:not([aria-busy]) [name="done"]')
    spot = phone.page.evaluate("findButton('done', 30)")
    phone.page.touchscreen.tap(*spot), phone.page.touchscreen.tap(*spot)
    phone("#sure").to_be_visible()
    phone.look("sideways-sure")
    phone.press("sure")
