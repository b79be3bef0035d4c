"""The pad's light, lucky numbers and Death's helper."""

from collections import Counter

import pytest

from narrator.core.questions import YES_NO
from narrator.games.ded.roles import ROLE
from narrator.tables.lucky import LuckyNumbers
from tests.support.ded_night import NAMES, until_council, until_night
from tests.support.saved import last_unfinished
from tests.support.virtual import VirtualNight, keys
from tests.support.virtual_lights import with_lights

HEARTS = ["reaper", "matchmaker", *["jo-schmo"] * 5]


def lit(game, moves, pads=("left", "right"), **options):
    night = VirtualNight(ears=False)
    lights = with_lights(night, pads)
    night.play(game, NAMES, moves(night), **options)
    return night, lights


def investigating(suspect):
    def moves(night):
        while night.prompt.topic == "light.seen":
            yield keys("+" if night.devices.lights.log[-1][1] == "left" else "-")
        yield from until_night(night)
        yield from (keys("4\n"), keys(f"{suspect}\n"))

    return moves


def test_the_light_answers_the_hunter_and_each_pad_is_asked_about_once():
    first, yes = lit("ded", investigating(1))
    second, no = lit("ded", investigating(5))
    assert (first.said.count("light.seen"), second.said.count("light.seen")) == (2, 0)
    assert [what for _, *what in yes.log[2:]] == [["left", "steady"]]
    assert [what for _, *what in no.log] == [["left", "flashing"]]
    assert not any(key.startswith("masked.") for key in first.said)


def test_a_light_that_was_not_seen_leaves_masked_speech():
    night, lights = lit("ded", investigating(1), pads=["right"])
    assert {"masked.rehearsal.yes-no", "masked.coin"} <= set(night.said)
    assert len(lights.log) == 1


def test_the_light_counts_out_a_die_in_the_same_time_whatever_it_shows():
    def told(face):
        night = VirtualNight(ears=False, saved=False)
        lights = with_lights(night)
        moves = map(keys, ["+", "1\n", "\n"])
        outcomes = {"die/round-1/take-1/seat-1": face}
        night.play("dying-message", NAMES, moves, rules={"mode": "joint"}, outcomes=outcomes)
        assert lights.log[-1][2] == face + 1
        return night.heard

    assert told(0) == told(5)


def to_the_link(night, lucky):
    while not night.view.dark:
        prompt = night.prompt
        if prompt.polled:
            seat = prompt.polled[0]
            yield from (keys(f"{ROLE[HEARTS[seat - 1]].number}\n"), keys(f"{lucky[seat - 1]}\n"))
        else:
            yield keys("1\n" if prompt.direct else "-" if prompt.moves == YES_NO else "\n")


def numbers_read(night):
    return [int(entry.text) for entry in night.heard if entry.masked][-len(NAMES) :]


def linking(pair, lucky, **options):
    night = VirtualNight(ears=False, **{"saved": False, **options})

    def moves():
        yield from to_the_link(night, lucky)
        yield from (keys(f"{seat}\n") for seat in pair)

    night.play("ded", NAMES, moves(), rules={"deck": "reaper, matchmaker"})
    return night


@pytest.mark.parametrize("screen", [False, True])
def test_the_linked_hear_their_own_lucky_numbers_and_nobody_is_woken(screen):
    lucky = [1, 2, 2, 1, 1, 2, 1]
    night = linking((3, 7), lucky, screen=screen)
    own = [seat for seat, n in enumerate(numbers_read(night), start=1) if n == lucky[seat - 1]]
    assert own == [3, 7]
    assert "roll-call.night.opening" not in night.said


def test_a_number_that_is_read_says_nothing_without_the_lucky_one():
    def heard_for_ana(pair):
        return Counter(numbers_read(linking(pair, [n] * 7))[0] for n in (1, 2))

    assert heard_for_ana((1, 2)) == heard_for_ana((3, 4))


def twins_sound_alike():
    one, other = (linking(pair, [1] * 7).heard for pair in ((1, 2), (6, 7)))
    return [(e.at, e.masked or e.text) for e in one] == [(e.at, e.masked or e.text) for e in other]


def test_the_reading_sounds_the_same_whoever_is_linked_and_a_planted_leak_is_caught(monkeypatch):
    assert twins_sound_alike()
    tell = LuckyNumbers.tell

    def linked_first(lucky, tellings):
        return tell(lucky, sorted(tellings, key=lambda telling: not telling.begin().yes))

    monkeypatch.setattr(LuckyNumbers, "tell", linked_first)
    assert not twins_sound_alike()


def test_lucky_numbers_survive_a_restart():
    linking((), [2] * 7, saved=True)
    night = VirtualNight(ears=False)
    night.resume(last_unfinished(), map(keys, ["\n", "1\n", "2\n"]))
    assert numbers_read(night) == [2, 2, 1, 1, 1, 1, 1]


@pytest.mark.parametrize("answer", ["+", "-"])
def test_a_player_who_is_out_is_asked_to_help_and_passes_the_answer_on(answer):
    night = VirtualNight(ears=False, saved=False)
    day = ["-", "0\n", "+", "-", "0\n", "+", "\n"]  # two votes for nobody, and on to the night

    def moves():
        yield from until_council(night)
        yield from map(keys, [*day, answer, "0\n", "1\n", "1\n", "0\n", *day, "0\n"])

    night.play("ded", NAMES, moves())
    assert night.game.data.day == 3
    assert [facts["who"][0].name for facts in night.facts("helper.offer-one")] == ["Di"]
    assert ("helper.nod" in night.said) == (answer == "+")
