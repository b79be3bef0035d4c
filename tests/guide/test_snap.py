"""The game of docs/adding-a-game.md, played as the guide says. tests/contract plays it too."""

import re
import textwrap

import pytest

from narrator.core.errors import UserError
from narrator.session.scenarios.replay import replay
from scripts.checks.transcripts import ROOT
from tests.support.games import GUIDE
from tests.support.inline_scenarios import heard, replay_keys
from tests.support.transcripts import transcript
from tests.support.virtual import VirtualNight, keys, say, typed
from tests.support.virtual_phones import PhoneNight, tap, together

pytestmark = pytest.mark.guide

NAMES = ["Ana", "Ben"]
CARDS = {"card/0": 0, "card/1": 1, "card/2": 1}  # a one, then two twos


def played(night, flip, ana_calls, ben_calls):
    """Ana calls too soon, and Ben calls the pair. `flip` is given whose turn it is."""
    moves = [flip(1), flip(2), ana_calls, flip(1), ben_calls, flip(2)]
    game = night.play("snap", NAMES, moves, rules={"cards": 4}, outcomes=CARDS)
    assert (game.winners, game.data.scores) == ((2,), {1: -1, 2: 1})
    return " ".join(night.texts)


def test_at_the_keypad():
    night = VirtualNight(ears=False)
    said = played(night, lambda _: keys("\n"), keys("+1\n"), keys("+2\n"))
    assert said.count("Do they match? Plus is for snap.") == 1
    assert any(("+", "snap") in view.legend for _, view in night.views)


def test_by_typed_words():
    played(VirtualNight(), lambda _: typed("next card"), typed("snap Ana"), typed("Ben said snap"))


def test_by_voice():
    calls = say("narrator snap for Ana"), say("narrator Ben called snap")
    said = played(VirtualNight(), lambda _: say("turn it over"), *calls)
    assert "For that, say narrator, then snap." in said


def test_on_phones_where_the_first_of_two_taps_counts():
    both = together(tap(2, "call-snap"), tap(1, "call-snap"))
    played(PhoneNight(NAMES), lambda seat: tap(seat, "flip"), tap(1, "call-snap"), both)


def test_a_second_call_on_one_card_is_refused_and_the_first_can_be_undone():
    night = VirtualNight()
    moves = [keys("\n"), keys("\n"), keys("+1\n"), keys("+1\n"), say("narrator undo")]
    assert night.play("snap", NAMES, moves, outcomes=CARDS).data.scores == {1: 0, 2: 0}
    assert night.facts("snap.called-already") == [{"who": "Ana"}]


def test_from_a_scenario():
    result = replay(GUIDE / "whole.toml")
    assert (result["winners"], result["scores"]) == (["Ben"], {"Ana": -1, "Ben": 1})
    assert re.search("Ana loses a point.*A point to Ben", heard(result))


@pytest.mark.parametrize(
    ("turn", "problem"),
    [({"card": 9}, "round 1, card: expected 1 to 3"), ({"snap": ["Ana"]}, "call-snap is not")],
)
def test_a_bad_scenario_is_refused(turn, problem):
    with pytest.raises(UserError, match=problem):
        replay_keys(game="snap", players=NAMES, round=[turn])


@pytest.mark.parametrize("table", ["keypad", "host"])
def test_a_golden_transcript_can_be_made_of_it(table):
    assert "That was the last card." in transcript(f"snap-at-{table}")


@pytest.mark.parametrize("page", ["adding-a-game.md", "adding-a-role.md"])
def test_each_block_of_code_in_the_guides_is_in_the_file_that_it_names(page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    blocks = re.findall(
        r"(?:<!-- from (\S+) -->\n)? *```(?:python|toml|yaml)\n(.*?) *```", text, re.S
    )
    assert blocks
    for file, block in blocks:
        assert file, f"Say where this is from:\n{block}"
        source = (ROOT / file).read_text(encoding="utf-8")
        code = textwrap.dedent(block)
        assert code in source or textwrap.indent(code, "    ") in source, code
