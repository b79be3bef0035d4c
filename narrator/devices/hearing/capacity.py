"""Whether this machine has the memory and the speed for the optional models."""

from importlib.util import find_spec
from pathlib import Path

import psutil

from narrator.devices.hearing.recogniser import MoonshineProcess, Recogniser
from narrator.storage.models import ModelUnavailable, model_files

ENCODER_MEGABYTES = 700  # of memory in all: more than a 512 MB Pi has
SECOND_MEGABYTES = 1400  # and more than a 1 GB Pi has
SLOWEST_PACE = 0.3  # with Vosk slower than this, a second transcript would take about two seconds


def lacks_memory(megabytes: int) -> str:
    """Why a model that needs so much is left out, if it is."""
    total = psutil.virtual_memory().total >> 20
    if total >= megabytes:
        return ""
    return f"It needs {megabytes} MB of memory, and this machine has {total}."


def second_model() -> Path:
    """The second recogniser's folder, fetched and checked. Raises `ModelUnavailable`."""
    if reason := lacks_memory(SECOND_MEGABYTES):
        raise ModelUnavailable(reason)
    if not find_spec("onnxruntime"):
        raise ModelUnavailable("onnxruntime has no build for this system.")
    return model_files("second-recogniser")["tokenizer.json"].parent


def load_second(second: MoonshineProcess, recogniser: Recogniser) -> None:
    """Waits until it is ready. Raises `ModelUnavailable`."""
    if (pace := recogniser.pace()) > SLOWEST_PACE:
        raise ModelUnavailable(f"This machine is too slow: a second of sound takes {pace:.2f} s.")
    if not second.load():
        raise ModelUnavailable("It would not start.")
