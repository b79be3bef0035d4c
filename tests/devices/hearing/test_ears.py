"""A real input stream, in the virtual room."""

import os
import shutil
import signal
import subprocess
import threading
from contextlib import ExitStack, closing

import numpy as np
import pytest

from narrator.core.events import Fault, Heard, LookedUp, Mended, Part, Spoken
from narrator.core.speech import Grammar, Phrase
from narrator.devices.hearing import recogniser
from narrator.devices.hearing.ears import open_ears
from narrator.devices.speaking.speaker import open_speaker
from narrator.language.wording.pack import load_pack
from tests.support.room import RATE, Room, wait_until
from tests.support.voices import fetch_model, player_says

pytestmark = pytest.mark.live

YES = Grammar((Phrase("yes", ("yes",), bare=True),))


@pytest.fixture
def events():
    return []


@pytest.fixture
def start(room, events, vosk_model, monkeypatch):
    monkeypatch.setenv("PULSE_SERVER", room.env["PULSE_SERVER"])
    threads = set(threading.enumerate())
    with ExitStack() as stack:

        def start(model=vosk_model, device=None, second=None):
            ears = stack.enter_context(closing(open_ears(events.append, model, device, second)))
            ears.expect(YES, 7)
            return ears

        yield start
    assert not [t for t in set(threading.enumerate()) - threads if t.name.startswith("ears")]


def assert_hears(ears, room, events):
    wait_until(ears.listening.is_set, "sound from the microphone")
    events.clear()
    room.speak("Yes.")
    wait_until(lambda: any(isinstance(event, Heard) for event in events), "the answer")
    assert [(e.understood.intent, e.serial) for e in events if isinstance(e, Heard)] == [("yes", 7)]


def looked_up(ears, events, *words):
    events.clear()
    ears.look_up(words)
    wait_until(lambda: any(isinstance(event, LookedUp) for event in events), "the look-up")
    return next(event.known for event in events if isinstance(event, LookedUp))


def test_a_look_up_does_not_wait_for_the_recogniser(start, events):
    ears = start()
    names = ("Priya", "Mary Ann", "Tattletale", "Mary Tattletale", "?")
    assert looked_up(ears, events, *names) == {"Priya", "Mary Ann"}
    events.clear()
    os.kill(ears.vosk.pid, signal.SIGSTOP)
    ears.look_up(["Ben"])
    assert events == []
    os.kill(ears.vosk.pid, signal.SIGCONT)
    wait_until(lambda: events == [LookedUp(frozenset({"Ben"}))], "the look-up")


def test_a_recogniser_that_dies_or_hangs_is_replaced(start, room, events, monkeypatch):
    ears = start()
    assert looked_up(ears, events, "yes")
    os.kill(ears.vosk.pid, signal.SIGKILL)
    assert_hears(ears, room, events)
    monkeypatch.setattr(recogniser, "CALL_LIMIT", 2.0)
    os.kill(ears.vosk.pid, signal.SIGSTOP)
    assert_hears(ears, room, events)


def test_the_second_recogniser_loads_by_itself_and_is_replaced(start, events):
    second = start(second=fetch_model("second-recogniser")).second
    wait_until(lambda: second.ready, "the second recogniser")
    os.kill(dead := second.pid, signal.SIGKILL)
    wait_until(lambda: second.pid not in (None, dead) and second.ready, "a new one")
    assert events == []


def test_a_restarted_sound_server_is_taken_back(start, room, events):
    ears = start()
    wait_until(ears.listening.is_set, "sound from the microphone")
    room.stop()
    wait_until(lambda: events, "the fault")
    room.start()
    wait_until(lambda: Mended(Part.MICROPHONE) in events, "the mending")
    assert [type(event) for event in events] == [Fault, Mended]
    assert_hears(ears, room, events)


def test_an_unplugged_microphone_is_missed_though_the_server_offers_the_speaker(
    start, room, events
):
    def pactl(command):
        return subprocess.check_output(["pactl", *command.split()], text=True).strip()

    def plug():
        module = pactl("load-module module-remap-source master=mic.monitor source_name=usb")
        pactl("set-default-source usb")
        return module

    microphone = plug()
    ears = start()
    wait_until(ears.listening.is_set, "sound from the microphone")
    pactl("set-default-source speaker.monitor")  # what the server does when it has no other
    pactl(f"unload-module {microphone}")
    wait_until(lambda: events, "the fault")
    assert [event.line.key for event in events] == ["hearing.microphone-lost"]
    plug()
    wait_until(lambda: Mended(Part.MICROPHONE) in events, "the mending")
    assert_hears(ears, room, events)


def test_a_damaged_model_and_a_missing_microphone_are_named(start, events, vosk_model, tmp_path):
    shutil.copytree(vosk_model / "conf", tmp_path / "conf")
    for name in ("am/final.mdl", "graph/HCLr.fst"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text("damaged")
    ears = start(tmp_path, "no such microphone")
    wait_until(lambda: len(events) == 2, "both faults")
    assert {e.line.key for e in events} == {"hearing.no-recogniser", "hearing.no-microphone"}
    assert looked_up(ears, events, "anything") is None


def test_it_can_be_interrupted_through_its_own_echo(vosk_model, piper_voices, events, monkeypatch):
    pause = Grammar((Phrase("pause", ("pause",)), Phrase("undo", ("undo",))))
    line = "Night falls on the town, and all of you close your eyes and wait for the morning. "

    def heard():
        return [event.understood.intent for event in events if isinstance(event, Heard)]

    with Room(echo=True) as room, ExitStack() as stack:
        monkeypatch.setenv("PULSE_SERVER", room.env["PULSE_SERVER"])
        ears = stack.enter_context(closing(open_ears(events.append, vosk_model)))
        speaker = open_speaker(events.append, load_pack().voice, tap=ears.played)
        stack.callback(speaker.close)
        ears.expect(pause, 1)
        assert looked_up(ears, events, "undo")
        wait_until(ears.listening.is_set, "sound from the microphone")
        bait = Spoken(speaker.say(line * 2 + "Narrator, undo."))
        last = Spoken(speaker.say(line * 20))
        wait_until(lambda: bait in events, "the bait")
        # On a busy machine the echo's delay jumps, and the room has to be learned again.
        while not heard() and last not in events:
            room.play(np.pad(player_says("Narrator, pause.", RATE), (0, 2 * RATE)))
        assert last not in events
        assert set(heard()) == {"pause"}
