"""The doctor's checks that need nobody's help."""

import shutil
from contextlib import closing
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from narrator.cli.meaning import prepare_meaning
from narrator.core.events import Heard
from narrator.core.lines import Line
from narrator.core.speech import Grammar, Phrase
from narrator.devices.audio.portaudio import Samples
from narrator.devices.hearing.capacity import load_second, second_model
from narrator.devices.hearing.listener import Listener
from narrator.devices.hearing.recogniser import MoonshineProcess, Recogniser
from narrator.devices.speaking.synthesiser import Synthesiser, VoiceFailed
from narrator.storage.files import write_whole
from narrator.storage.folders import saves_folder
from narrator.storage.models import ModelUnavailable

_YES_OR_NO = Grammar(tuple(Phrase(word, (word,), bare=True) for word in ("yes", "no")))
_LOW_DISK = 100_000_000
_SILENT, _FAINT = -70, -35  # the loudest moment, in decibels below full scale
_CLIPPED = 0.002  # the share of samples at full scale


class Health(StrEnum):
    GOOD = "ok"
    DOUBTFUL = "note"
    BAD = "MEND"


@dataclass(frozen=True)
class Finding:
    part: str
    health: Health
    line: Line
    detail: str = ""  # shown, but not said


def check_disk() -> Finding:
    folder = saves_folder()
    try:
        write_whole(folder / ".probe", b"probe")
        (folder / ".probe").unlink()
        low = shutil.disk_usage(folder).free < _LOW_DISK
    except OSError as error:
        return Finding("disk", Health.BAD, Line("doctor.disk.bad"), f"{folder}: {error.strerror}")
    if low:
        return Finding("disk", Health.DOUBTFUL, Line("doctor.disk.low"), str(folder))
    return Finding("disk", Health.GOOD, Line("doctor.disk.good"), str(folder))


def check_voice(voice: Synthesiser) -> Finding:
    """It renders afresh, because the cache would hide a broken synthesiser."""
    with closing(voice):
        try:
            works = bool(voice.render("Good evening.", lambda: False).any())
        except VoiceFailed:
            works = False
    health, verdict = (Health.GOOD, "good") if works else (Health.BAD, "bad")
    return Finding("voice", health, Line(f"doctor.{voice.engine}.{verdict}"), voice.engine)


def check_encoder() -> Finding:
    if reason := prepare_meaning(ahead=False):
        return Finding("meaning", Health.DOUBTFUL, Line("doctor.encoder.left-out"), reason)
    return Finding("meaning", Health.GOOD, Line("doctor.encoder.good"))


def check_second(recogniser: Recogniser) -> Finding:
    try:
        with closing(MoonshineProcess(folder := second_model())) as second:
            load_second(second, recogniser)
    except ModelUnavailable as reason:
        return Finding("sentences", Health.DOUBTFUL, Line("doctor.second.left-out"), str(reason))
    return Finding("sentences", Health.GOOD, Line("doctor.second.good"), str(folder))


def listen_for_yes(recogniser: Recogniser) -> Listener:
    listener = Listener(recogniser)
    listener.expect(_YES_OR_NO, 1)
    return listener


def hears_yes(listener: Listener, block: Samples, rate: int) -> bool:
    events = listener.feed(block, rate)
    return any(isinstance(event, Heard) and event.understood.intent == "yes" for event in events)


def judge_microphone(sound: Samples, name: str, *, understood: bool | None) -> Finding:
    """`understood` is None where there is no recogniser to ask."""
    size = np.abs(sound)
    peak = 20 * np.log10(max(size.max(initial=0), 1e-5))
    if peak < _SILENT:
        health, verdict = Health.BAD, "silent"
    elif np.mean(size > 0.98) > _CLIPPED:
        health, verdict = Health.BAD, "loud"
    elif peak < _FAINT:
        health, verdict = Health.DOUBTFUL if understood else Health.BAD, "faint"
    elif understood is False:
        health, verdict = Health.BAD, "unclear"
    else:
        health, verdict = Health.GOOD, "good"
    detail = f"{name}, peak {peak:.0f} dB"
    return Finding("microphone", health, Line(f"doctor.microphone.{verdict}"), detail)
