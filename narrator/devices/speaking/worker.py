"""The synthesiser's process: `python -m narrator.devices.speaking.worker ENGINE VOICE PACE`."""

import os
import sys

from narrator.devices.speaking.engines import Piper, Pyttsx3
from narrator.devices.workers import serve


def main(kind: str, voice: str, pace: str) -> None:
    # eSpeak NG calls on the sound server even to write a file, and waits 30 s for a stalled one.
    os.environ["PULSE_SERVER"] = f"unix:{os.devnull}"
    if hasattr(os, "nice"):
        os.nice(5)  # the mixer and the recogniser come first
    serve(lambda: (Piper if kind == "piper" else Pyttsx3)(voice, float(pace)))


if __name__ == "__main__":
    main(*sys.argv[1:])
