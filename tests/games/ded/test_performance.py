"""Death's pacing and stories."""

import re

import pytest

from narrator.core.lines import Line
from narrator.core.seats import Player
from narrator.games.ded import RULESET
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording
from narrator.session.scenarios.virtual import SECONDS_PER_CHARACTER
from scripts.benchmarks.pace import pace
from tests.support.inline_scenarios import replay_keys
from tests.support.live import caption
from tests.support.twins import NAMES


def speaking_time(texts):
    """As the virtual speaker takes it: about 165 words a minute, and a breath after each line."""
    return sum(len(text) * SECONDS_PER_CHARACTER + 0.3 for text in texts if text[0] != "[")


@pytest.mark.parametrize(
    ("table", "seconds"), [("classic, 8", 110), ("hearts, 8", 195), ("six extras, 14", 310)]
)
def test_the_first_dawn_comes_soon_on_the_virtual_clock(table, seconds):
    assert pace(table, seed=1).to_first_dawn <= seconds


def test_a_classic_game_needs_few_inputs_and_its_later_nights_are_short():
    taken = pace("classic, 8", seed=1)
    assert (taken.inputs, taken.later_night <= 49) == (11, True)


@pytest.mark.parametrize("voice", ["death", "gentle"])
def test_every_call_names_its_role_and_says_what_to_do_with_the_eyes(voice):
    entries = load_pack(voice).entries
    for key, words in (("open", "open"), ("wake", "open"), ("close", "close"), ("sleep", "close")):
        texts = [text for text in entries[f"ded.night.{key}"].texts if "{@" not in text]
        assert all("{who}" in text and f"{words} your eyes" in text.lower() for text in texts)


def test_the_victim_is_named_only_at_the_end_of_the_story_and_earlier_days_are_recalled():
    roles = dict(zip(NAMES, ["reaper", "reaper-hunter", "archangel"], strict=False))
    rounds = [{"night": {"reaper": "Di"}, "sentence": "Ed"}, {}]
    result = replay_keys(game="ded", players=NAMES[:8], roles=roles, round=rounds)
    _, first, second = "\n".join(entry["text"] for entry in result["public"]).split("[dawn]")
    _, _, story, name, *_ = first.strip().splitlines()
    assert ("somebody" in story, "Di" in story, "Di" in name) == (True, False, True)
    assert re.search(caption("ded.suspense.last-words"), first)
    assert re.search(caption("ded.callback.wronged").replace(".*", "Ed"), second)


def test_teaching_takes_about_a_minute():
    assert 45 < speaking_time([Wording(load_pack(), 0).aloud(Line("ded.teach")).text]) < 75


# The most that a game of twelve is likely to need of each. Six rounds put ten players out.
A_GAME = {
    "murder": 6,
    "rescue": 2,
    "sentence": 6,
    "nightfall": 6,
    "morning": 6,
    "scene": 5,
    "another": 4,
}
A_GAME |= {"epitaph.good": 8, "epitaph.evil": 3, "cheated-death": 3, "no-victim": 3}
A_GAME |= {"ending.good": 1, "ending.evil": 1, "ending.rebel": 1, "welcome": 1}


def test_no_story_and_no_part_of_one_repeats_in_three_games():
    wording, stories = Wording(load_pack(), 0), []
    for _ in range(3):
        wording.new_game()
        for key, times in A_GAME.items():
            line = Line(f"ded.story.{key}", who=Player(1, "Ana"))
            stories += [wording.aloud(line).text for _ in range(times)]
    assert len(set(stories)) == len(stories)
    for key, entry in wording.pack.entries.items():
        if key.startswith("ded.story.part."):
            assert 0 < wording.dealt[key] <= len(set(entry.first)), key


@pytest.mark.parametrize("kind", ["role", "a", "cards", "rule"])
def test_every_role_has_its_lines(kind):
    assert {f"ded.{kind}.{card}" for card in RULESET.role} <= load_pack().entries.keys()
