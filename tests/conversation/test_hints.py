"""It asks and stops. How to answer is said once, on request or after a silence, and in one way."""

import pytest

from narrator.core.names import seat_players
from tests.support.ded_night import NAMES, until_night
from tests.support.evening import VirtualEvening, pressing
from tests.support.virtual import VirtualNight, keys, say, wait
from tests.support.virtual_phones import PhoneNight, tap


def hints(night):
    return [key for key in night.said if key.startswith(("how.", "hint.", "help."))]


def ways(night):
    return {key.split(".")[1] for key in hints(night)} & {"voice", "keys"}


def grandma(night, *moves):
    night.play("dead-grandma", NAMES[:3], moves)
    return night


def test_hints_follow_the_way_that_the_table_answers():
    assert ways(grandma(VirtualNight(saved=False), say("Ana"), say("red"))) == {"voice"}
    keyed = grandma(VirtualNight(saved=False), keys("1\n"), keys("1\n"))
    assert hints(keyed)[0].startswith("hint.voice.")
    assert not any(".voice." in key for key in hints(keyed)[2:])
    tapped = grandma(PhoneNight(NAMES[:3]), tap(1, "pick", seat=1), tap(1, "prize", color="red"))
    assert hints(tapped) == []


def test_a_group_is_taught_once_and_a_newcomer_brings_the_lessons_back():
    def taught(names):
        night = VirtualEvening(ears=False)
        night.play_one("dead-grandma", seat_players(names), {}, pressing("1|1"))
        return "how.keys.poll" in night.said

    assert [taught("AB"), taught("BA"), taught("ABC")] == [True, False, True]


@pytest.mark.parametrize("hesitation", [keys("*"), wait(40)])
def test_it_says_how_again_when_asked_or_after_a_silence(hesitation):
    night = grandma(VirtualNight(ears=False, saved=False), *pressing("1|1|5|5|6||1"), hesitation)
    assert night.said.count("how.keys.poll") == 2


def test_it_greets_first_and_reads_the_seats_at_the_start_and_on_request():
    night = VirtualNight(ears=False, saved=False)

    def moves():
        yield from until_night(night)
        yield keys("*")

    night.play("ded", NAMES, moves())
    assert night.said[:3] == ["ded.story.welcome", "table.yes-no", "seats.named"]
    assert night.said.count("seats.named") == 2


def test_each_house_rules_choices_are_read():
    night = VirtualEvening(ears=False)
    night.menu(pressing("7|2|1|1|2"))
    assert {"dying-message.choice.speedy", "dying-message.choice.off"} <= set(night.said)
