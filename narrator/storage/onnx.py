"""Loading onnxruntime, and small models with it."""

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


def session(model: Path, settings: Mapping[str, str] | None = None) -> Session:
    """A small model, run on the caller's thread so that it never takes a core from the sound."""
    options = runtime().SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # an arena keeps the memory of the longest input for good
    for key, value in (settings or {}).items():
        options.add_session_config_entry(key, value)
    loaded: Session = runtime().InferenceSession(str(model), options, ["CPUExecutionProvider"])
    return loaded
