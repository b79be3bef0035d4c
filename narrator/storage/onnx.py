"""Loading onnxruntime, and small models with it."""

import contextlib
import ctypes
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, Protocol


class Session(Protocol):
    def run(self, outputs: Sequence[str] | None, inputs: Mapping[str, Any]) -> list[Any]: ...


def runtime() -> ModuleType:
    """The onnxruntime module, with telemetry off. It is slow to import."""
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # Windows builds may ignore ORT_DISABLE_TELEMETRY
    module: ModuleType = onnxruntime
    return module


def session(model: Path) -> Session:
    """A small model, run on the caller's thread so that it never takes a core from the sound."""
    options = runtime().SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # an arena keeps the memory of the longest input for good
    loaded: Session = runtime().InferenceSession(str(model), options, ["CPUExecutionProvider"])
    give_back_memory()
    return loaded


def give_back_memory() -> None:
    """Returns to the system what loading a model left over."""
    with contextlib.suppress(AttributeError, OSError):  # only glibc has it, or needs it
        ctypes.CDLL("libc.so.6").malloc_trim(0)
