"""What typed words lead to: doing, asking or explaining."""

import functools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.core.events import Typed
from narrator.language.understanding import english
from narrator.session.scenarios.moments import MOMENTS
from narrator.session.scenarios.virtual import VirtualSpeaker
from narrator.session.scenarios.visit import Input, Visit


def typed(moment, *lines):
    return Visit(MOMENTS[moment]).run(Input([Typed(line)]) for line in lines)


def taken(report):
    return [each.means for each in report.heard]


@pytest.mark.parametrize(
    ("moment", "words", "done", "asks", "reply"),
    [
        ("council", "could you crank that up a bit", ["louder"], [], "Volume"),
        ("council", "hang on, the curry has arrived", ["pause"], [], "Paused."),
        ("council", "are the dead permitted to speak", ["answer out"], [], "no talking"),
        ("council", "I forgot my role", ["answer own-role"], [], "role card"),
        ("council", "what's the tallest building in Peru", [], [], "I don't know that one."),
        ("council", "I want to stop", [], ["leave-game"], "say pause"),
        ("cards", "Di treats herself to a plus two", [], ["plus-two Di"], "Plus two on Di?"),
        ("cards", "Ben has a block", [], [], "That changes nothing. You could say"),
        ("vote", "the gallows for Gus, we say", [], ["pick Gus"], "So Gus is sentenced."),
        ("vote", "the gallows for Ed, we say", [], [], "Ed is out."),
        ("card", "I'm not actually playing one", ["no"], [], "Jo Schmo"),
        ("card", "I think I've got one", [], ["yes"], "I take that as a yes."),
        ("card", "can't say", [], [], "That changes nothing."),
    ],
)
def test_the_cost_of_a_mistake_decides(encoder, moment, words, done, asks, reply):
    report = typed(moment, words)
    assert (taken(report), report.asks) == (done, asks)
    assert reply in report.reply


@pytest.mark.parametrize(
    ("moment", "lines", "done"),
    [
        ("cards", ("Di treats herself to a plus two", "yes"), ["plus-two Di"]),
        ("cards", ("Di treats herself to a plus two", "no"), []),
        ("cards", ("Di treats herself to a plus two", "no, Ana"), ["plus-two Ana"]),
        (
            "cards",
            ("Di treats herself to a plus two", "Cy whips out an invert", "yes"),
            ["invert Cy"],
        ),
        ("card", ("I think I've got one", "no"), []),
        ("council", ("pause", "okay go"), ["pause", "resume"]),
    ],
)
def test_a_guess_is_taken_only_on_a_yes(encoder, moment, lines, done):
    assert taken(typed(moment, *lines)) == done


def test_a_guess_that_was_read_back_is_not_read_back_again(encoder):
    reply = typed("vote", "the gallows for Gus, we say", "yes").reply
    assert reply.count("Is that right?") == 1
    assert "Gus, do you play" in reply


MOVES = [
    *(("cards", "Ben", move) for move in ("blocks", "inverts", "swaps with Cy", "passes")),
    *(("cards", "Di", f"plays a {card}") for card in ("plus two on Ana", "minus two on Cy")),
    *(("council", "we", move) for move in ("pause", "vote", "undo that", "add a minute", "quit")),
    ("council", "please", "speak up"),
    ("vote", "we", "sentence Gus"),
    ("card", "I", "play cheat death"),
    ("deck", "we", "add the cherub"),
    ("bid", "Ana", "bids seven"),
]
NEGATIONS = ("not", "never", "don't", "didn't", "won't", "can't")


@st.composite
def spoiled(draw):
    """A move, and the same with one word more that turns it round or puts it in doubt."""
    moment, who, does = draw(st.sampled_from(MOVES))
    words = [who, *does.split()]
    if does.startswith("plays") and draw(st.booleans()):
        return moment, f"{who} {does}", f"{who} has {does.removeprefix('plays ')}"
    place = draw(st.integers(0, len(words)))
    words.insert(place, draw(st.sampled_from(NEGATIONS + english.HEDGES)))
    return moment, f"{who} {does}", " ".join(words)


@functools.cache
def plainly(moment, words):
    return taken(typed(moment, words))


def test_a_negation_a_hedge_or_has_never_leaves_a_move_acted_on(encoder):
    @settings(max_examples=80, deadline=None, derandomize=True, database=None)
    @given(spoiled())
    def check(case):
        moment, plain, doubtful = case
        assert plainly(moment, plain)
        moves = [m for m in taken(typed(moment, doubtful)) if not m.startswith("answer")]
        assert moves in ([], ["no"] if set(NEGATIONS) & set(doubtful.split()) else [])

    check()


@pytest.mark.parametrize(
    ("moment", "lines", "done", "reply"),
    [
        ("cards", ["Ben blocks the minus two on Ben"], ["block Ben"], "Blocked."),
        ("cards", ["Ben blocks the plus two on Ana"], [], "the minus two on Ben. Block that?"),
        ("cards", ["Ben blocks the minus two on Ana", "yes"], ["block Ben"], "Blocked."),
        ("cards", ["plus two", "on Di"], ["plus-two"], "Di leads with 8."),
        ("ready", ["not yet"], ["pause"], "Paused."),
        ("vote", ["Ben", "that's wrong"], ["pick Ben"], "Who is sentenced?"),
        ("council", ["I accuse Ben", "I'm done"], [], ""),
        ("cards", ["I'm done"], ["pass"], ""),
        ("deck", ["got it"], ["done"], ""),
        ("deck", ["add a cherub and a punk"], ["add-card cherub", "add-card punk"], ""),
        ("menu", ["volume five", "volume up by three"], ["volume 5", "louder 3"], "Volume 8."),
        ("menu", ["volume 10%"], ["volume 1"], "Volume 1."),
        ("cards", ["Thandiwe is joining"], ["joins Thandiwe"], "Welcome, Thandiwe."),
        ("cards", ["okay, Mary Ann wants to join"], ["joins Mary Ann"], "Welcome, Mary Ann."),
        ("cards", ["李 joins", "李 is leaving", "yes", "李 is back"], None, "李. You have seat 5."),
        ("cards", ["somebody joins", "Oluwaseun"], ["joins"], "Welcome, Oluwaseun."),
        ("cards", ["somebody joins", ""], ["joins"], "You have seat 5."),
        ("cards", ["I hope Tom is joining", "my sister is back"], [], ""),
        ("council", ["thirty seconds each", "I'm done"], ["turns 30", "next-turn"], "Ben, your"),
        ("council", ["pizza timer for ten minutes", "give her another minute"], None, "the clock."),
        ("timer", ["five minute timer", "cancel the second timer"], None, "the second timer."),
        ("timer", ["five minute timer", "cancel the timer"], None, "the first timer, with 4 min"),
    ],
)
def test_templates_need_no_model(moment, lines, done, reply):
    report = typed(moment, *lines)
    assert reply in report.reply
    assert done is None or taken(report) == done


@pytest.mark.parametrize("moment", ["cards", "scene"])
@pytest.mark.parametrize("words", ["yes", "yeah", "yep"])
def test_a_typed_yes_does_not_end_a_stretch_of_talk(moment, words):
    assert taken(typed(moment, words)) == []


def test_a_timer_that_has_rung_can_be_snoozed():
    inputs = [Input([Typed("snooze")], at=301)]
    assert "5 minutes added." in Visit(MOMENTS["timer"]).run(iter(inputs)).reply


@pytest.mark.parametrize("moment", MOMENTS)
def test_somebody_who_types_is_never_told_to_key_anything(moment):
    reply = typed(moment, "repeat", "menu", "cancel").reply
    assert reply
    assert "key " not in reply.casefold()


def test_muting_waits_for_its_own_line_and_the_menu_key_ends_it(monkeypatch):
    levels = []
    monkeypatch.setattr(VirtualSpeaker, "set_volume", lambda s, n: levels.append((n, len(s.heard))))
    typed("council", "volume four", "mute", "who is alive", "/")
    assert [level for level, _ in levels[-3:]] == [4, 0, 4]
    assert levels[-2][1] > 0
