"""The pad's light, tapped hands and Death's helper."""

from dataclasses import replace

import pytest

from narrator.core.lines import verbatim
from narrator.games.hidden_roles.steps import TellEach
from tests.support.ded_night import NAMES, until_council, until_night
from tests.support.virtual import VirtualNight, keys
from tests.support.virtual_lights import with_lights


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
        yield from map(keys, ["4\n4\n", "2\n", f"{suspect}\n"])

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
    assert "masked.one-or-two" in night.said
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


def linking(pair, deck="reaper, matchmaker", screen=False):
    night = VirtualNight(ears=False, saved=False, screen=screen)

    def moves():
        yield from until_night(night, ["reaper", "matchmaker"])
        yield from (keys(f"{seat}\n") for seat in pair)

    night.play("ded", NAMES, moves(), rules={"deck": deck})
    return night


@pytest.mark.parametrize("screen", [False, True])
def test_the_matchmaker_taps_hands_while_still_awake_and_nobody_else_is_woken(screen):
    said = linking((3, 7), screen=screen).said
    tapping = said.index("ded.night.matchmaker.tap")
    assert tapping < said.index("ded.night.close") < said.index("ded.night.matchmaker.meet")
    assert not [key for key in said if key.startswith(("roll-call.", "masked."))]


def twins_sound_alike():
    return linking((1, 2)).heard == linking((0, 7)).heard


def test_the_tapping_sounds_the_same_whoever_is_linked_and_a_planted_leak_is_caught(monkeypatch):
    assert twins_sound_alike()
    pending = TellEach.pending

    def only_for_a_link(step, turn):
        asked = pending(step, turn)
        return asked if turn.state.marks else replace(asked, by_touch=(turn.call, verbatim("No.")))

    monkeypatch.setattr(TellEach, "pending", only_for_a_link)
    assert not twins_sound_alike()


@pytest.mark.parametrize("from_night", [2, 3, None])
def test_a_player_who_is_out_can_take_up_the_offer_to_help_at_any_dusk(from_night):
    night = VirtualNight(ears=False, saved=False)
    day = ["-", "0\n", "+", "-", "0\n", "+"]  # two votes for nobody

    def moves():
        yield from until_council(night)
        for number in (2, 3):
            helping = ["+"] * (number == from_night)
            yield from map(keys, [*day, *helping, "\n", "0\n0\n", "1\n", "1\n", "0\n"])

    night.play("ded", NAMES, moves())
    assert night.game.data.day == 3
    assert [facts["who"][0].name for facts in night.facts("helper.may")] == ["Di"]
    assert night.said.count("helper.duties") == bool(from_night)
    assert bool(night.times("helper.nod")) == bool(from_night)
