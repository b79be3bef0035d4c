"""Real recognisers and synthesised speech, with no sound device."""

import os
import signal
from contextlib import closing

import numpy as np
import pytest

from narrator.cli.listen_at import AtMoment
from narrator.core.events import Heard
from narrator.core.speech import Grammar, Phrase
from narrator.devices.hearing.canceller import Canceller
from narrator.devices.hearing.listener import Listener
from narrator.devices.hearing.recogniser import MoonshineProcess, VoskProcess
from narrator.devices.hearing.sound import BLOCK, RATE
from narrator.language.understanding.encoder import use_encoder
from tests.support.acoustics import drifted, made_up_room, through
from tests.support.voices import fetch_model, player_says

SEATS = (("who", (("Priya", 1), ("Ben", 2), ("Erin", 3), ("Aaron", 4), ("प्रिया", 5))),)


def grammar(bare=True):
    answers = [Phrase(word, (word,), bare=bare) for word in ("ready", "nobody")]
    plus = Phrase("plus-two", ("plus two [on {who}]",), SEATS, bare)
    return Grammar((*answers, plus, Phrase("pause", ("pause",))))


@pytest.fixture(scope="module")
def vosk(vosk_model, piper_voices):
    with closing(VoskProcess(vosk_model)) as vosk:
        yield vosk


@pytest.fixture(scope="module")
def both(vosk):
    with closing(MoonshineProcess(fetch_model("second-recogniser"))) as second:
        assert second.load()
        yield vosk, second


@pytest.fixture(params=["both", "vosk alone"])
def either(request, both):
    return both if request.param == "both" else both[:1]


def sound(*parts):
    """Texts are said, and numbers are seconds of a quiet room."""
    pieces = [
        np.trim_zeros(np.round(player_says(part), 2))
        if isinstance(part, str)
        else np.zeros(int(part * RATE))
        for part in parts
    ]
    joined = np.concatenate(pieces)
    return (joined + np.random.default_rng(0).normal(0, 3e-4, len(joined))).astype(np.float32)


def meanings(events):
    return [
        (e.understood.intent, *dict(e.understood.slots).values()) if isinstance(e, Heard) else "?"
        for e in events
    ]


def listening(recognisers, bare=True):
    listener = Listener(*recognisers)
    listener.expect(grammar(bare), 1)
    return listener


@pytest.mark.parametrize(
    ("parts", "bare", "heard"),
    [
        (["Ready.", 0.35], True, [("ready",)]),  # no waiting, since nothing could follow
        (["Nobody.", 1, "Ready.", 1], True, [("nobody",), ("ready",)]),
        (["Ready.", 3], False, []),
        (["Pause.", 3], True, []),
        (["Narrator, pause.", 0.35], False, [("pause",)]),
        (["Narrator.", 1.2, "Pause.", 1], False, [("pause",)]),
        (["Plus two on", 1.5, "Priya.", 1], True, [("plus-two", 1)]),
        (["Plus two", 0.6, "on Ben.", 1], True, [("plus-two", 2)]),
        (["Plus two.", 1.5], True, [("plus-two",)]),
        (["Plus two on Erin.", 3], True, ["?"]),
        (["Narrator, fetch me a sandwich.", 3], False, ["?"]),
        (["I have no idea, and nobody is ready to say that it was Ben.", 3], True, []),
        (["I think that the narrator is enjoying this.", 3], False, []),
        (
            ["Well I really do not think that it was me", 0.3, "Narrator, pause.", 1],
            False,
            [("pause",)],
        ),
    ],
)
def test_what_is_heard(either, parts, bare, heard):
    assert meanings(listening(either, bare).feed(sound(0.5, *parts))) == heard


def at(moment, recognisers, *parts):
    listener = Listener(*recognisers)
    listener.expect(AtMoment(moment).grammar(), 1)
    return meanings(listener.feed(through(made_up_room(0, 0.2), sound(1, *parts, 3))))


@pytest.mark.parametrize(
    ("moment", "words", "heard"),
    [
        ("council", "Narrator, we're ready to vote.", [("call-vote",)]),
        ("council", "Narrator, let's not vote.", ["?"]),
        ("council", "Narrator, no more time.", ["?"]),
        ("council", "Narrator, the pizza is here.", ["?"]),
        ("cards", "Narrator, plus twenty two on Ben.", ["?"]),
        ("bid", "Seven nine five six.", [("in_seat_order", 7, 9, 5, 6)]),
        ("bid", "Seven nine six.", ["?"]),
        ("menu", "Narrator, timer for fifty minutes.", ["?"]),  # Vosk hears only "fifteen"
    ],
)
def test_it_never_does_the_opposite_or_a_part(either, moment, words, heard):
    assert at(moment, either, words) == heard


@pytest.mark.parametrize(("word", "minutes"), [("fifteen", 15), ("forty", 40), ("thirteen", 13)])
def test_a_ten_or_teen_is_taken_or_asked_about_as_it_was_said(both, word, minutes):
    listener = Listener(*both)
    listener.expect(AtMoment("menu").grammar(), 1)
    (event,) = listener.feed(sound(1, f"Narrator, timer for {word} minutes.", 3))
    meant = event.understood if isinstance(event, Heard) else event.guess
    assert meant.slots == (("length", 60 * minutes),)


def test_a_sentence_that_no_template_has_goes_by_its_meaning(both, encoder):
    assert not use_encoder()
    listener = Listener(*both)
    listener.expect(AtMoment("council").grammar(), 1)
    (event,) = listener.feed(sound(1, "Narrator, we can hardly hear you over the music.", 3))
    assert (event.understood.intent, event.understood.literal) == ("louder", False)


def test_a_command_is_fed_to_vosk_once_and_as_it_is_spoken(vosk, monkeypatch):
    fed = []
    monkeypatch.setattr(vosk, "feed", lambda pcm, feed=vosk.feed: fed.append(pcm) or feed(pcm))
    listener = Listener(vosk)
    listener.expect(AtMoment("menu").grammar(), 1)
    spoken = sound(1, "Narrator, set a timer for one hour and twenty five minutes.")
    assert listener.feed(spoken) == []
    in_time = sum(map(len, fed)) / 2
    assert meanings(listener.feed(sound(2))) == [("timer", 5100)]
    in_all = sum(map(len, fed)) / 2
    assert in_all - in_time < RATE
    assert in_all < len(spoken) + 2 * RATE  # the wake word is found first, and then fed again


def test_an_utterance_outlives_the_recognisers_process(both):
    listener, said = listening(both, False), sound(0.5, "Narrator, plus two on Priya.", 2)
    split = len(said) - 2 * RATE
    assert listener.feed(said[:split]) == []
    os.kill(both[0].pid, signal.SIGKILL)
    assert meanings(listener.feed(said[split:])) == [("plus-two", 1)]


def test_a_sentence_is_heard_though_the_second_recogniser_has_died(vosk):
    with closing(MoonshineProcess(fetch_model("second-recogniser"))) as second:
        assert second.load()
        os.kill(second.pid, signal.SIGKILL)
        heard = listening((vosk, second)).feed(sound(0.5, "Plus two on Priya.", 2))
    assert meanings(heard) == [("plus-two", 1)]


def test_a_soft_command_after_a_loud_call_is_heard(both):
    loud, soft = sound(0.5, "Narrator."), sound(0.7, "Plus two on Priya.", 3) / 12
    assert meanings(listening(both, False).feed(np.concatenate([loud, soft]))) == [("plus-two", 1)]


def test_one_bid_too_many_is_not_taken(either):
    assert [
        heard for heard in at("bid", either, "Seven nine five six eight.") if heard != "?"
    ] == []


def test_a_negation_that_the_grammar_lacks_is_caught(both):
    vote = Grammar((Phrase("vote", ("we can vote on it now",)),))
    for words, heard in (("we can vote on it now", ("vote",)), ("we cannot vote on it now", "?")):
        listener = Listener(*both)
        listener.expect(vote, 1)
        assert meanings(listener.feed(sound(1, f"Narrator, {words}.", 3))) == [heard]


def test_the_near_voice_is_heard_over_others(both):
    talk = sound("Could somebody pass the crisps, and tell me whose turn it is now?")
    near = sound(1.5, "Ready.", 2)
    hubbub = sum(np.resize(np.roll(talk, n * 9000), len(near)) for n in range(6))
    assert meanings(listening(both).feed(near + hubbub / 10)) == [("ready",)]


@pytest.mark.parametrize(
    ("before", "after", "serial", "heard"),
    [
        (grammar(), grammar(bare=False), 1, [("ready",)]),
        (grammar(), grammar(), 2, []),
        (grammar(), None, 2, []),
        (None, grammar(), 2, []),
    ],
)
def test_an_answer_under_way_belongs_to_its_own_question(both, before, after, serial, heard):
    listener, said = Listener(*both), sound(0.5, "Ready.", 2)
    split = len(said) - 2 * RATE
    listener.expect(before, 1)
    events = listener.feed(said[:split])
    listener.expect(after, serial)
    assert meanings(events + listener.feed(said[split:])) == heard


def in_a_room(listener, played, voice=0, ppm=0):
    """What is heard when the microphone also gets the loudspeaker, late and with a ring."""
    paths = ((0.12, 0.5), (0.14, -0.2), (0.19, 0.1))
    echo = sum(gain * np.roll(played, int(late * RATE)) for late, gain in paths)
    near = np.resize(drifted(echo, ppm), len(played)) + voice
    events = []
    for at in range(0, len(played) - BLOCK, BLOCK):
        far = played[at : at + BLOCK]
        listener.echo.played(far, RATE, bool(np.abs(far).max() > 0.005))
        events += listener.feed(near[at : at + BLOCK])
    return meanings(events)


LINE = "Night falls on the town, and everybody closes their eyes and waits for the morning."


def break_the_canceller(monkeypatch):
    monkeypatch.setattr(Canceller, "process", lambda _, near, far: near)


@pytest.mark.parametrize("broken", [False, True])
def test_it_never_obeys_itself_and_hears_between_its_lines(both, monkeypatch, broken):
    if broken:
        break_the_canceller(monkeypatch)
    listener = listening(both)
    played = sound(0.5, "Plus two on Ben.", 1, LINE, 1, "Narrator, pause.", 1)
    assert in_a_room(listener, played) == []
    assert meanings(listener.feed(sound("Nobody.", 1))) == [("nobody",)]


def test_it_does_not_obey_an_echo_that_was_held_up(both):
    listener, played = listening(both), sound(0.5, "Plus two on Ben.", 5)
    late, events = np.roll(played, 2 * RATE), []
    for far, near in zip(
        *(s[: 280 * BLOCK].reshape(-1, BLOCK) for s in (played, late)), strict=True
    ):
        listener.echo.played(far, RATE, bool(np.abs(far).max() > 0.005))
        events += listener.feed(near)
    assert events == []
    assert meanings(listening(both).feed(late)) == [("plus-two", 2)]


def test_a_canceller_that_fails_in_mid_game_is_not_believed(both, monkeypatch):
    listener = listening(both)
    in_a_room(listener, sound(0.5, LINE, LINE, 1))
    assert listener.echo.trusted
    break_the_canceller(monkeypatch)
    assert in_a_room(listener, sound("Narrator, pause.", 1, LINE, 1)) == []
    assert not listener.echo.trusted


@pytest.mark.parametrize("ppm", [0, 100, -100])
def test_it_can_be_interrupted_even_when_speaker_and_microphone_drift_apart(both, ppm):
    played = sound(0.5, LINE, 0.3, LINE, 0.3, LINE, 1)
    voice = sound(13, "Narrator, pause.", 20)[: len(played)]
    assert in_a_room(listening(both), played, voice, ppm) == [("pause",)]


def test_a_word_that_the_canceller_itself_makes_is_not_obeyed(both, monkeypatch):
    listener = listening(both)
    in_a_room(listener, sound(0.5, LINE, LINE, 1))
    word = iter(np.pad(sound("Nobody."), (0, 3 * RATE))[: 120 * BLOCK].reshape(-1, BLOCK))
    monkeypatch.setattr(Canceller, "process", lambda _, near, far: next(word, 0 * near))
    assert in_a_room(listener, sound(LINE) / 10) == []
