"""The keypad table's routine for secrets."""

import pytest

from narrator.core.events import Pressed
from narrator.core.questions import Key, YesOrNo
from narrator.core.seats import Player
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording
from narrator.tables.telling import secret_line
from tests.support.ded_night import NAMES, claims, pick, until_night
from tests.support.games import RULESETS
from tests.support.virtual import VirtualNight, keys, say, wait


def at_night(script, **options):
    in_pauses = options.pop("in_pauses", False)
    settings = options.pop("settings", {})
    night = VirtualNight(saved=False, **{"screen": True, **options})
    night.runner.settings.update(**settings)

    def moves():
        yield from until_night(night)
        night.since = len(night.heard)
        yield from script(night)

    night.play("ded", NAMES, moves(), in_pauses=in_pauses)
    night.after = night.heard[night.since :]
    return night


def steps(night):
    return [step.values for step in night.match.history.steps]


def unseen(*entries, **settings):
    return at_night(lambda night: map(keys, entries), screen=False, settings=settings)


def test_a_choice_is_keyed_once_with_one_tone_whatever_its_length():
    short, long = (at_night(lambda night, text=text: [keys(text)]) for text in ("4\n", "004\n"))
    assert steps(short)[-1] == {"seat": 4}
    assert short.heard == long.heard


def test_a_choice_can_be_keyed_again_until_its_call_closes():
    night = at_night(lambda night: [keys("4\n"), keys("5\n", after=0.9)], in_pauses=True)
    assert night.game.data.round.picks == {"reaper": 5}
    assert night.texts[night.since : night.since + 2] == ["[tone]", "[tone]"]


def test_a_call_waits_for_an_entry_that_was_begun_in_time():
    moves = [keys("4\n"), keys("5", after=0.9), keys("\n", after=4)]
    assert at_night(lambda night: moves, in_pauses=True).game.data.round.picks == {"reaper": 5}


def test_a_suspect_can_be_keyed_again_until_the_answer_is_shown():
    entries = ["4\n", "2\n", "5\n", "6\n", "1\n", "\n", "7\n"]
    night = at_night(lambda night: map(keys, entries), screen=True)
    assert steps(night)[-2:] == [{"seat": 2}, {"seat": 1}]
    assert "refused.wrong-key" in night.said


def test_with_no_screen_the_victim_is_keyed_twice():
    once = unseen("4\n")
    assert "how.once-more" in once.said
    assert steps(unseen("4\n", "04\n")) == [*steps(once), {"seat": 4}]


@pytest.mark.parametrize(("key_twice", "last"), [(False, 2), (True, 4)])
def test_a_setting_extends_that_to_every_choice(key_twice, last):
    entries = ["1\n"] * key_twice + ["4\n", "4\n", "2\n"]
    night = VirtualNight(saved=False)
    night.runner.settings.update(key_twice=key_twice)
    night.play("ded", NAMES, map(keys, ["\n", "\n", "\n", "1\n", *entries]))
    assert steps(night)[-1] == {"seat": last}


def test_two_different_keyings_count_for_nothing():
    night = unseen("4\n", "5\n", "5\n")
    assert "refused.keyed-differently" in night.said
    assert night.game.data.round.picks == {}


def test_each_pad_has_an_entry_of_its_own():
    def two_typists(night):
        for key, pad in (("4", "left"), ("5", "right"), (Key.ENTER, "left")):
            night.inbox.post(Pressed(key, pad), 1)

    assert at_night(lambda night: [two_typists]).game.data.round.picks == {"reaper": 4}


def test_with_a_screen_a_choice_is_confirmed_there_and_then_wiped():
    night = at_night(lambda night: [keys("4\n")], screen=True)
    assert [text for _, text in night.whispers if text][-1].startswith("You chose: Di")
    assert night.whispers[-1][1] == ""
    assert not any("Di" in entry.text for entry in night.after)


def test_secret_keys_are_never_echoed():
    night = at_night(lambda night: [keys("4"), keys("\n")], screen=True)
    assert {view.entry for _, view in night.views} == {""}


@pytest.mark.parametrize("thinking", [0.1, 20])
def test_a_call_ends_a_random_moment_after_its_answer(thinking):
    night = at_night(lambda night: [keys("4\n", after=thinking)])
    assert 1 <= night.times("ded.night.close")[0] - night.times("[tone]")[-1] <= 3


def test_silence_is_reminded_at_thirty_seconds_and_moves_on_at_ninety():
    night = at_night(lambda night: [wait(0), wait(95)])
    asked = night.heard[night.since - 1].at
    (reminded,) = night.times("how.reminder")
    assert 30 < reminded - asked < 35
    assert steps(night)[-1] == {"seat": 0}


def test_a_seat_that_does_not_exist_is_refused_aloud():
    night = at_night(lambda night: [keys("9\n")])
    assert night.after[0].text == "[refused]"
    assert night.facts("refused.no-such-seat") == [{"last": 7}]


def test_nothing_is_heard_while_eyes_are_closed():
    night = at_night(lambda night: [say("Di"), say("narrator pause")])
    assert "[tone]" not in [entry.text for entry in night.after]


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
    assert "undo.secret" in night.said
    assert steps(night)[-1] == {"seat": 4}


@pytest.mark.parametrize("screen", [True, False])
def test_a_choice_cannot_be_undone_after_its_private_answer(screen):
    def script(night):
        yield pick(night, 4)
        yield wait(10)
        yield from claims(night)
        yield pick(night, 1)
        yield keys("\n" if screen else "1\n")
        yield keys("/2\n", after=0.5)

    night = at_night(script, screen=screen, in_pauses=True)
    assert "undo.secret" in night.said


@pytest.mark.parametrize(
    "secret",
    [
        "ded.secret.wings",
        "ded.secret.linked",
        "ded.secret.counts",
        *(f"{game.id}.secret.evil" for game in RULESETS),
    ],
)
def test_a_private_yes_and_no_are_sentences_that_light_the_room_equally(secret):
    shown, ben = Wording(load_pack(), 0).shown, Player(2, "Ben")
    yes, no = (shown(secret_line(YesOrNo(is_so, secret, ben))) for is_so in (1, 0))
    assert (yes[:4], no[:3]) == ("Yes:", "No:")
    assert len(yes.replace(" ", "")) == len(no.replace(" ", ""))


def test_the_hunters_answer_names_the_suspect():
    night = at_night(lambda night: map(keys, ["4\n", "2\n", "1\n", "\n"]))
    assert any(text.endswith("Yes: Ana is a Reaper.") for _, text in night.whispers)
