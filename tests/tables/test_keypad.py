"""The keypad table's routine for secrets."""

import pytest

from tests.support.ded_night import NAMES, pick, until_council, until_night
from tests.support.virtual import VirtualNight, keys, say, wait


def at_night(script, **options):
    in_pauses = options.pop("in_pauses", False)
    night = VirtualNight(saved=False, **options)

    def moves():
        yield from until_night(night)
        night.since = len(night.heard)
        yield from script(night)

    night.play("ded", NAMES, moves(), in_pauses=in_pauses)
    night.after = night.heard[night.since :]
    return night


def steps(night):
    return [step.values for step in night.match.history.steps]


def said(night, words):
    return [entry for entry in night.after if words in entry.text]


def test_with_no_screen_a_choice_is_keyed_twice_with_one_tone_each():
    once = at_night(lambda night: [keys("4\n")])
    twice = at_night(lambda night: [keys("4\n"), keys("04\n")])
    assert steps(twice) == [*steps(once), {"seat": 4}]
    assert [entry.text for entry in twice.after[:2]] == ["[tone]", "[tone]"]


def test_two_different_keyings_count_for_nothing():
    night = at_night(lambda night: [keys("4\n"), keys("5\n"), keys("5\n")])
    assert said(night, "different")
    assert {"seat": 4} not in steps(night)
    assert {"seat": 5} not in steps(night)


def test_with_a_screen_a_choice_is_confirmed_there_and_then_wiped():
    night = at_night(lambda night: [keys("4\n")], screen=True)
    assert {text.splitlines()[0] for _, text in night.whispers if text} == {"You chose: Di"}
    assert night.whispers[-1][1] == ""
    assert not said(night, "Di")


def test_secret_keys_are_never_echoed():
    night = at_night(lambda night: [keys("4"), keys("\n")], screen=True)
    assert {view.entry for _, view in night.views} == {""}


@pytest.mark.parametrize(("thinking", "low", "high"), [(0.1, 0.9, 8), (20, 1, 3)])
def test_a_call_ends_a_random_moment_after_its_answer(thinking, low, high):
    night = at_night(lambda night: [keys("4\n4\n", after=thinking)])
    tone, closing = night.after[1:3]
    assert low <= closing.at - tone.at <= high


def test_a_call_lasts_eight_seconds_however_quick_the_answer():
    def script(night):
        yield from until_council(night)
        yield from map(keys, ["-", "5\n", "+", "-", "\n"])  # Ed is sentenced
        night.since = len(night.heard)
        yield keys("6\n6\n", after=0)

    night = VirtualNight(saved=False, ears=False)
    night.play("ded", NAMES, script(night))
    opening = next(e for e in reversed(night.heard[: night.since]) if "Reapers" in e.text)
    assert night.heard[night.since + 2].at - opening.at >= 8


def test_silence_is_reminded_at_thirty_seconds_and_moves_on_at_ninety():
    night = at_night(lambda night: [wait(0), wait(95)])
    asked = night.heard[night.since - 1].at
    assert len(said(night, "still waiting")) == 1
    assert 30 < said(night, "still waiting")[0].at - asked < 35
    assert steps(night)[-1] == {"seat": 0}


def test_a_seat_that_does_not_exist_is_refused_aloud():
    night = at_night(lambda night: [keys("9\n")])
    assert [entry.text for entry in night.after[:2]] == [
        "[refused]",
        "There is no such seat: they go from 1 to 7.",
    ]


def test_nothing_is_heard_while_eyes_are_closed():
    night = at_night(lambda night: [say("Di"), say("narrator pause")])
    assert not said(night, "[tone]")


def test_a_choice_can_be_undone_within_its_own_call():
    def script(night):
        yield pick(night, 4)
        yield keys("/2\n", after=0.5)
        yield pick(night, 5)

    night = at_night(script, in_pauses=True)
    assert steps(night)[-1] == {"seat": 5}
    assert {"seat": 4} not in steps(night)


def test_a_choice_cannot_be_undone_from_the_next_call():
    night = at_night(lambda night: [pick(night, 4), keys("/2\n")])
    assert said(night, "cannot be undone")
    assert steps(night)[-1] == {"seat": 4}


@pytest.mark.parametrize("screen", [True, False])
def test_a_choice_cannot_be_undone_after_its_private_answer(screen):
    def script(night):
        yield pick(night, 4)
        yield wait(10)
        yield pick(night, 1)
        yield keys("\n" if screen else "1\n")
        yield keys("/2\n", after=0.5)

    night = at_night(script, screen=screen, in_pauses=True)
    assert said(night, "cannot be undone")


def test_a_private_yes_and_no_light_the_room_equally():
    def answer(seat):
        night = at_night(lambda n: [keys("4\n"), keys(f"{seat}\n"), keys("\n")], screen=True)
        return [text for _, text in night.whispers if "Yes" in text][-1]

    assert answer(1) != answer(5)
    assert sorted(answer(1)) == sorted(answer(5))


def test_masked_answers_are_rehearsed_once_and_only_with_no_screen():
    def rehearses(**options):
        night = VirtualNight(**options)
        night.play("ded", NAMES, [keys("1\n")])
        return any("in the open" in text for text in night.texts)

    assert not rehearses(screen=True)
    assert not rehearses(table="host")
    assert rehearses()
    assert not rehearses()
