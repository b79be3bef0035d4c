"""Choosing the optional models, as the doctor reports it."""

from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest

from narrator.cli.findings import Health, check_encoder, check_second
from narrator.devices.hearing.recogniser import VoskProcess


def test_a_machine_with_room_and_speed_has_the_second_recogniser(vosk_model, second_recogniser):
    with closing(VoskProcess(vosk_model)) as vosk:
        assert vosk.pace() > 0
    assert check_second(SimpleNamespace(pace=lambda: 0.15)).health is Health.GOOD


@pytest.mark.parametrize(
    ("megabytes", "pace", "reason"), [(900, 0.15, "this machine has 900"), (4000, 0.5, "too slow")]
)
def test_a_small_or_slow_one_goes_without(second_recogniser, monkeypatch, megabytes, pace, reason):
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=megabytes << 20))
    finding = check_second(SimpleNamespace(pace=lambda: pace))
    assert finding.health is Health.DOUBTFUL
    assert reason in finding.detail


@pytest.mark.parametrize(("megabytes", "health"), [(450, Health.DOUBTFUL), (900, Health.GOOD)])
def test_the_encoder_needs_less_memory(encoder, monkeypatch, megabytes, health):
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=megabytes << 20))
    assert check_encoder().health is health


def test_a_model_that_is_missing_is_named():
    assert "narrator prepare" in check_second(SimpleNamespace(pace=lambda: 0.15)).detail
