"""What PortAudio cannot tell of Linux's sound server, PulseAudio or PipeWire."""

import os
import subprocess

_SERVER_DEVICES = {"default", "pulse", "pipewire"}  # as PortAudio names them


def records_the_speaker(device: str) -> bool:
    """Whether this input is only a copy of the output. It takes a few milliseconds.

    When the last microphone is unplugged, the server moves its streams there, with no error.
    """
    if device not in _SERVER_DEVICES:
        return False
    try:
        info = subprocess.run(
            ["pactl", "info"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=os.environ | {"LC_ALL": "C"},
            timeout=1,
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return False
    facts = dict(line.split(": ", 1) for line in info.splitlines() if ": " in line)
    source = os.environ.get("PULSE_SOURCE") or facts.get("Default Source")
    return source == f"{os.environ.get('PULSE_SINK') or facts.get('Default Sink')}.monitor"
