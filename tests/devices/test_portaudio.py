"""Choosing among devices, over a stand-in for what PortAudio lists on other machines."""

from unittest import mock

import pytest

from narrator.devices.audio import portaudio

# Each is a name, the number of its sound system, and its shortest safe buffer.
WINDOWS = [
    ("Microsoft Sound Mapper - Output", 0, 0.09),
    ("Speakers (Realtek High Definiti", 0, 0.09),
    ("Primary Sound Driver", 1, 0.12),
    ("Speakers (Realtek High Definition Audio)", 1, 0.12),
    ("Speakers (Realtek High Definition Audio)", 2, 0.003),
]
PI = [
    (name, 0, 0.009)
    for name in ("USB Audio: - (hw:1,0)", "sysdefault", "surround51", "dmix", "pulse", "default")
]


@pytest.fixture
def library(monkeypatch):
    def listing(devices):
        listed = [
            {"name": name, "index": index, "hostapi": system, "default_low_output_latency": least}
            | {"max_output_channels": 2, "default_samplerate": 48000}
            for index, (name, system, least) in enumerate(devices)
        ]
        fake = mock.Mock(PortAudioError=OSError)
        fake.default.hostapi = 0
        fake.query_devices = lambda index=None, kind=None: (
            listed if index is None and kind is None else listed[index or 0]
        )
        monkeypatch.setattr(portaudio, "_sounddevice", lambda: fake)
        monkeypatch.setattr(portaudio, "_list_if_changed", lambda: None)
        return fake

    return listing


@pytest.mark.parametrize(
    ("devices", "offered"),
    [(WINDOWS, ["Speakers (Realtek High Definiti"]), (PI, ["USB Audio: - (hw:1,0)", "pulse"])],
)
def test_each_device_is_offered_once_and_any_that_was_chosen_is_still_found(
    library, devices, offered
):
    library(devices)
    assert portaudio.device_names("output") == offered
    assert all(portaudio.is_listed("output", name) for name, _, _ in devices)


@pytest.mark.parametrize(("devices", "index", "latency"), [(WINDOWS, 0, 0.09), (PI, 4, 0.04)])
def test_the_default_is_the_sound_server_if_any_with_a_buffer_that_it_can_keep_up(
    library, devices, index, latency
):
    fake = library(devices)
    portaudio.open_stream("output", print, latency=0.04).close()
    opened = fake.OutputStream.call_args.kwargs
    assert (opened["device"], opened["latency"]) == (index, latency)
