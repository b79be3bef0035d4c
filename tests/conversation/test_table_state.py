"""The public state of the table goes by seat, whoever has left."""

from tests.support.virtual import keys, say
from tests.support.virtual_phones import PhoneNight, tap

NAMES = ["Ana", "Ben", "Cy", "Di"]


def after_ben_leaves(*moves):
    night = PhoneNight(NAMES)
    leaving = [
        say("Ana"),
        say("narrator Ben leaves"),
        keys("+"),
        say("red"),
        say("seven nine five"),
    ]
    night.play("dead-grandma", NAMES, [*leaving, *moves, note])
    return night


def note(night):
    night.display = night.tv.state["display"]
    night.buttons = {seat: phone.page["buttons"] for seat, phone in night.phones.items()}


def test_a_card_is_shown_on_the_player_that_it_was_played_on():
    display = after_ben_leaves(tap(1, "plus-two", target=3)).display
    assert [prop["seats"] for prop in display["props"] if prop["kind"] == "card"] == [[3]]
    chairs = [(c["seat"], c["name"], c["score"], c["out"]) for c in display["chairs"]]
    assert chairs == [
        (1, "Ana", 7, False),
        (2, "Ben", None, True),
        (3, "Cy", 11, False),
        (4, "Di", 5, False),
    ]


def test_just_those_who_are_still_in_have_buttons():
    assert [seat for seat, buttons in after_ben_leaves().buttons.items() if buttons] == [1, 3, 4]


def test_a_turn_timer_passes_over_the_empty_seat():
    night = after_ben_leaves(
        say("narrator thirty seconds each"), say("narrator next"), say("narrator next")
    )
    assert [facts["who"] for facts in night.facts("timer.turn.call")] == ["Ana", "Cy", "Di"]
