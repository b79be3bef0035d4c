"""Real output streams, in the virtual room."""

import contextlib
import gc
import re
import sys
import threading
import time

import numpy as np
import pytest

from narrator.core.cues import Effect
from narrator.core.events import Fault, Mended, Part, Spoken
from narrator.core.lines import Line
from narrator.devices.audio import portaudio
from narrator.devices.speaking.speaker import open_speaker
from narrator.language.wording.voice import VoiceChoice
from tests.support.room import wait_until

LOST = Fault(Part.SPEAKER, Line("speaking.speaker-lost"))
BACK = Mended(Part.SPEAKER)


@pytest.fixture
def events():
    return []


@pytest.fixture
def start(room, plain_voice, events, monkeypatch):
    monkeypatch.setenv("PULSE_SERVER", room.env["PULSE_SERVER"])
    with contextlib.ExitStack() as stack:
        yield lambda **options: stack.enter_context(
            contextlib.closing(open_speaker(events.append, VoiceChoice(), **options))
        )


def await_event(events, event):
    wait_until(lambda: event in events, repr(event))


def assert_audible(speaker, room):
    mark = room.mark()
    speaker.play(Effect.START)
    wait_until(lambda: room.first_sound(mark), "a sound at the speaker")


def test_lines_and_sounds_are_heard_in_order(start, room, events, monkeypatch):
    monkeypatch.setenv("NARRATOR_SYNTH", "piper")
    tapped = []
    speaker = start(tap=lambda data, rate, speech: tapped.append(speech))
    speaker.ambience(True)
    tickets = [speaker.say("Close your eyes."), speaker.play(Effect.HEARD), speaker.say("")]
    tickets.append(speaker.say("Good night."))
    await_event(events, Spoken(tickets[-1]))
    assert events == [Spoken(ticket) for ticket in tickets]
    # Piper never says a line twice alike, so any one word of each is enough.
    heard = room.transcript(phrases=["close your eyes", "good night", "wake up"])
    assert re.search("(close|eyes).*(good|night)", heard), heard
    assert set(tapped) == {True, False}


def test_hush_settles_every_ticket_once_and_closing_leaves_no_thread(start, room, events):
    threads = set(threading.enumerate())
    speaker = start()
    tickets = [speaker.say("This goes on and on. " * 50), speaker.play(Effect.ALARM)]
    wait_until(lambda: room.first_sound(0), "speech")
    speaker.hush()
    assert events == [Spoken(ticket) for ticket in tickets]
    wait_until(lambda: np.abs(room.recording(room.mark() - 50)).max() < 1e-3, "quiet", seconds=20)
    # On digital silence, a speaker may fall asleep.
    wait_until(lambda: room.recording(room.mark() - 10).any(), "a faint hiss", seconds=20)
    speaker.close()
    assert len(events) == 2
    wait_until(
        lambda: not [t for t in set(threading.enumerate()) - threads if "Dummy" not in t.name],
        "threads to end",
    )


def test_a_restarted_sound_server_is_taken_back(start, room, events):
    speaker = start()
    room.stop()
    ticket = speaker.say("Lost.")
    await_event(events, Spoken(ticket))
    room.start()
    await_event(events, BACK)
    assert events == [LOST, Spoken(ticket), BACK]
    assert_audible(speaker, room)


def test_a_speaker_that_stalls_with_no_error_is_taken_back(start, room, events):
    speaker = start()
    assert_audible(speaker, room)
    room.stall(True)
    await_event(events, LOST)
    await_event(events, Spoken(speaker.say("Lost.")))
    room.stall(False)
    await_event(events, BACK)
    assert events.count(LOST) == 1
    assert_audible(speaker, room)


def test_a_speaker_missing_at_the_start_is_used_when_it_comes(start, room, events):
    room.stop()
    speaker = start(device="pulse")
    assert events == [Fault(Part.SPEAKER, Line("speaking.no-speaker"))]
    room.start()
    await_event(events, BACK)
    assert_audible(speaker, room)


def test_without_portaudio_there_is_one_fault_and_lines_still_end(start, events, monkeypatch):
    class NoLibrary:
        def find_spec(self, name, *_):
            if name == "sounddevice":
                raise OSError("PortAudio library not found")

    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    monkeypatch.setattr(sys, "meta_path", [NoLibrary(), *sys.meta_path])
    ticket = start().say("Hi.")
    await_event(events, Spoken(ticket))
    assert events == [Fault(Part.SPEAKER, Line("speaking.no-portaudio")), Spoken(ticket)]


def test_the_default_stands_in_for_a_chosen_device_until_it_comes(start, room, events, monkeypatch):
    listed = portaudio._devices
    monkeypatch.setattr(portaudio, "_devices", lambda direction: {})
    speaker = start(device="PULSE (hw:3,0)")
    assert_audible(speaker, room)
    monkeypatch.setattr(portaudio, "_devices", listed)
    wait_until(lambda: getattr(speaker._output._stream, "name", "") == "pulse", "the move")
    assert not [event for event in events if isinstance(event, Fault)]


def test_plugging_in_a_microphone_does_not_lose_the_speaker(start, room, events, monkeypatch):
    speaker = start()
    before, blocks = speaker._output._stream._raw, []
    with pytest.raises(portaudio.NoDevice, match="no input device is called"):
        portaudio.open_stream("input", print, device="absent")
    assert speaker._output._stream._raw is before

    monkeypatch.setattr(portaudio, "_hardware", lambda: "one more card")
    with contextlib.closing(portaudio.open_stream("input", lambda block, _: blocks.append(block))):
        wait_until(lambda: blocks, "the microphone")
    assert speaker._output._stream._raw is not before
    assert_audible(speaker, room)
    assert LOST not in events


def test_a_gap_in_the_sound_lengthens_the_buffer(start, room, events):
    busy = threading.Event()
    speaker = start(tap=lambda *_: busy.is_set() and time.sleep(0.2))
    output, first = speaker._output, speaker._output._stream
    busy.set()
    wait_until(lambda: first.ran_dry, "a gap")
    busy.clear()
    wait_until(lambda: getattr(output._stream, "latency", 0) > 1.5 * first.latency, "more buffer")
    assert_audible(speaker, room)
    assert LOST not in events


def test_building_much_brings_on_no_full_garbage_collection(start):
    """One would keep the callback waiting for longer than the buffer lasts."""
    start()
    gc.collect()
    before = gc.get_stats()[2]["collections"]
    _kept = [[] for _ in range(1_000_000)]
    assert gc.get_stats()[2]["collections"] == before
