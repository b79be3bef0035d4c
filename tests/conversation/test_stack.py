"""Input binds to the top frame first, then to those below, and last to the asides."""

import inspect
from itertools import groupby

import pytest

from narrator.conversation.frames.ask import Ask, confirm
from narrator.conversation.frames.frame import Pop, Stop
from narrator.conversation.frames.routine import Routine
from narrator.conversation.prompt import Prompt
from narrator.core.events import Closed, Mended, Part
from narrator.core.lines import verbatim
from narrator.core.questions import DONE
from narrator.session.match import Match
from tests.support.evening import VirtualEvening, pressing
from tests.support.virtual import VirtualNight, keys, post, say, typed
from tests.support.virtual_phones import PhoneNight, tap

NAMES = ["Ana", "Ben", "Cy"]
TO_PLAYS = [say("Ana"), say("red"), say("seven nine five")]


def verbs_after(*moves):
    night = VirtualNight(saved=False)
    night.play("dead-grandma", NAMES, [*TO_PLAYS, *moves])
    return [step.verb for step in night.match.history.steps[5:]]


@pytest.mark.parametrize("way", [say, typed])
@pytest.mark.parametrize(
    ("words", "seconds"),
    [("two minutes", 120), ("narrator ninety seconds", 90), ("three and a half minutes", 210)],
)
def test_a_length_answers_how_long_a_council_is_and_sets_no_timer(way, words, seconds):
    night = VirtualEvening(saved=False)
    night.runner.settings.update(rules={"ded": {"council-seconds": 5}})
    night.menu([*pressing("7|1|1"), way(words), keys("\n")])
    assert night.settings.rules["ded"].get("council-seconds", 210) == seconds
    assert not night.view.timers


@pytest.mark.parametrize("nested", [say("narrator plus two"), keys("/"), keys("/9\n")])
def test_a_move_reaches_the_question_below_and_closes_what_was_above(nested):
    assert verbs_after(nested, say("narrator invert"), keys("3\n")) == ["invert", "invert"]


@pytest.mark.parametrize("reply", [say("invert"), keys("\n"), typed("done")])
def test_table_talk_keys_and_plain_replies_stay_with_the_top_frame(reply):
    assert verbs_after(say("narrator plus two"), reply, say("Ben")) == ["plus-two"]


def test_nothing_reaches_a_game_that_is_paused():
    assert verbs_after(say("narrator pause"), say("narrator invert")) == []


def test_resume_reaches_a_pause_from_a_menu_above_it():
    moves = [say("narrator pause"), keys("/"), say("narrator resume"), say("narrator invert")]
    assert verbs_after(*moves) == ["invert"]


def run(steps, *moves):
    night = VirtualNight(saved=False)
    return night.run(lambda: night.runner.driver.run(steps), moves)


def test_a_stop_is_the_result_of_the_routine_that_ends_at_it():
    tidied = []

    def inner():
        try:
            yield from confirm(verbatim("Well?"))
        finally:
            tidied.append("inner")

    def outer():
        return "after", (yield from Routine(inner(), until=[Stop.LEAVE]))

    assert run(outer(), keys("/9\n"), keys("+")) == ("after", Stop.LEAVE)
    assert run(outer(), post(Closed())) is Stop.CLOSE
    assert tidied == ["inner", "inner"]


def test_a_new_kind_of_question_is_one_class_and_gets_reminders_and_asides_for_nothing():
    class AwaitKeypad(Ask):
        def notice(self, event):
            return Pop("plugged in") if event == Mended(Part.KEYPAD) else None

    night, asking = VirtualNight(saved=False), AwaitKeypad(Prompt(verbatim("Plug it in."), (DONE,)))
    moves = [say("narrator louder"), post(Mended(Part.KEYPAD), after=45)]
    assert night.run(lambda: night.runner.driver.run(iter(asking)), moves) == "plugged in"
    assert {"aside.volume-is", "how.reminder"} <= set(night.said)


@pytest.mark.parametrize("answer", [say("Ana"), keys("1\n"), typed("ana"), tap(1, "pick", seat=1)])
def test_every_kind_of_answer_takes_the_same_short_way_to_the_game(monkeypatch, answer):
    ways, apply = [], Match.apply

    def watched(match, answers):
        files = [call.filename for call in reversed(inspect.stack(0))]
        driver = next(n for n, file in enumerate(files) if file.endswith("driver.py"))
        ways.append([file.rsplit("/", 1)[-1] for file in files[driver:-1]])
        return apply(match, answers)

    monkeypatch.setattr(Match, "apply", watched)
    PhoneNight(NAMES).play("dead-grandma", NAMES, [answer])
    (way,) = ways
    assert len(way) < 8
    assert [file for file, _ in groupby(way)] == ["driver.py", "routine.py", "loop.py"]
