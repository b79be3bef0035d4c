"""Asking, interrupting and asides, at a game of Dead Grandma."""

import pytest

from narrator.core.events import Fault, Mended, Part, Unsure, VolumePressed
from narrator.core.lines import Line
from narrator.core.speech import Understood
from tests.support.virtual import VirtualNight, keys, post, say, wait

NAMES = ["Ana", "Ben", "Cy"]
TO_BIDS = [say("Ana"), say("red")]
TO_PLAYS = [*TO_BIDS, say("seven nine five")]


def played(*moves, **options):
    night = VirtualNight(saved=False, **options)
    night.play("dead-grandma", NAMES, moves)
    night.verbs = [step.verb for step in night.match.history.steps]
    night.words = " ".join(night.texts)
    return night


def unsure(guess=None):
    return lambda night: night.inbox.post(Unsure(guess, night.inbox.serial), 1)


def soon_after(first, second):
    """The second comes while the narrator is still replying to the first."""
    return lambda night: (first(night), second(night))


def test_a_bare_answer_works_only_straight_after_the_question():
    assert played(say("Ana", after=5)).verbs == ["pick"]
    assert played(say("Ana", after=15)).verbs == []
    assert played(say("narrator Ana", after=15)).verbs == ["pick"]


@pytest.mark.parametrize("words", ["Ben", "seat two", "two"])
def test_a_player_is_a_name_or_a_seat(words):
    assert played(say(words)).match.history.steps[0].values == {"seat": 2}


def test_table_talk_is_no_command():
    night = played(*TO_PLAYS, say("plus two on Ana"), say("undo"), say("narrator invert"))
    assert night.verbs[-2:] == ["bid", "invert"]


def test_one_undo_takes_back_all_that_was_said_in_one_breath():
    assert played(*TO_PLAYS, say("narrator undo")).verbs == ["pick", "prize"]


def test_one_bad_answer_in_a_breath_refuses_them_all():
    night = played(*TO_BIDS, say("seven four five"))
    assert night.verbs == ["pick", "prize"]
    assert "[refused]" in night.texts


def test_a_poll_can_be_answered_by_name_in_any_order():
    night = played(*TO_BIDS, say("Cy nine"))
    assert night.match.history.steps[-1].values == {"seat": 3, "number": 9}


def test_there_may_be_nothing_to_undo():
    assert "undo.nothing" in played(keys("/2\n")).said


def test_the_dot_clears_an_entry():
    assert played(keys("3.2\n")).match.history.steps[0].values == {"seat": 2}


def test_a_wrong_key_is_named_and_changes_nothing():
    night = played(keys("+"))
    assert "refused.wrong-key" in night.said
    assert night.verbs == []


def test_a_half_given_move_can_be_backed_out_of():
    night = played(*TO_PLAYS, keys("1\n"), keys("."), keys("3\n"))
    assert night.verbs[-2:] == ["bid", "invert"]


@pytest.mark.parametrize("again", ["Ben", "narrator plus two on Ben"])
def test_a_missing_part_is_asked_for_and_the_whole_sentence_will_do(again):
    night = played(*TO_PLAYS, say("narrator plus two"), say(again))
    assert night.match.history.steps[-1].values["target"] == 2


def test_repeat_says_the_same_words_again():
    night = played(say("Ana"), keys("*"))
    first, second = night.times("dead-grandma.story.most-spoiled")
    assert (
        len({entry.text for entry in night.heard if entry.at in (first, second)} - {"[tone]"}) == 1
    )


def test_a_rules_question_is_answered_and_the_game_goes_on():
    night = played(*TO_BIDS, say("narrator what does swap do"), say("seven nine five"))
    assert "dead-grandma.rule.swap" in night.said
    assert night.verbs[-1] == "bid"


def test_a_move_may_cut_into_the_reply_to_the_last():
    night = played(*TO_PLAYS, soon_after(say("narrator invert"), say("narrator block", after=2.3)))
    assert night.verbs[-2:] == ["invert", "block"]


def test_enter_skips_a_line_without_answering_the_question_behind_it():
    def hammer(night):
        say("seven nine five")(night)
        for press in range(8):
            keys("\n", after=2.1 + press * 0.2)(night)

    assert played(*TO_BIDS, hammer).verbs[-1] == "bid"


def test_a_pause_holds_a_story_and_then_goes_on_with_the_same_line():
    moves = soon_after(say("Ana"), say("narrator pause", after=2.2))
    night = played(moves, wait(600), say("narrator resume"))
    first, second = night.times("dead-grandma.story.most-spoiled")
    assert second - first > 600


def test_a_doubtful_answer_is_asked_about():
    guess = Understood("pick", (("seat", 2),), "ben", False)
    assert played(unsure(guess)).facts("heard.check") == [{"words": "ben"}]
    assert played(unsure(guess), say("yes")).verbs == ["pick"]
    assert played(unsure(guess), say("no")).verbs == []


def test_after_two_failures_the_keypad_is_offered():
    assert "heard.use-keypad" not in played(unsure()).said
    assert "heard.use-keypad" in played(unsure(), unsure()).said


def test_a_missing_part_is_told_once_and_the_hints_follow():
    fault = Fault(Part.MICROPHONE, Line("fault.model"), "See /some/path.")
    night = played(post(fault), keys("1\n"), keys("*"))
    assert night.said.count("fault.model") == 1
    assert not any(".voice." in key for key in night.said[night.said.index("fault.model") :])
    assert "/some/path" in night.view.notices[0]
    assert "/some/path" not in night.words


def test_a_lost_speaker_pauses_and_its_line_is_said_again():
    lost = post(Fault(Part.SPEAKER, Line("fault.model")), after=2.2)
    night = played(soon_after(say("Ana"), lost), post(Mended(Part.SPEAKER), after=300))
    first, second = night.times("dead-grandma.story.most-spoiled")
    assert second - first > 300
    assert not night.view.notices


def test_the_volume_is_kept_within_its_range():
    night = played(keys("/6\n"), keys("9\n"), say("narrator louder"))
    assert night.runner.settings.current.volume == 10


def test_quitting_needs_a_yes():
    assert played(keys("/9\n"), keys("-"), keys("1\n")).verbs == ["pick"]
    assert played(keys("/9\n"), keys("+"), keys("1\n")).verbs == []


def test_a_speakerphones_volume_keys_are_obeyed_in_silence():
    night = VirtualNight()
    night.runner.settings.update(volume=9)
    moves = [post(VolumePressed(step)) for step in (1, 1, -1, -1)]
    night.play("dead-grandma", ["Ana", "Ben"], moves)
    assert night.runner.settings.current.volume == 8
    assert "aside.volume-is" not in night.said
