"""The synthesiser's process: `python -m narrator.devices.speaking.worker ENGINE VOICE PACE`.

Each line on standard input is a text, and an empty line interrupts the text in hand. The answer
to each text, and to starting up, is a HEADER and a sound file. An empty one is a failure.
"""

import os
import queue
import signal
import struct
import sys
import threading

from narrator.devices.speaking.engines import Piper, Pyttsx3

HEADER = struct.Struct("<I")  # how many bytes follow


def main(kind: str, voice: str, pace: str) -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # pyttsx3 prints
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the narrator's to handle
    # eSpeak NG calls on the sound server even to write a file, and waits 30 s for a stalled one.
    os.environ["PULSE_SERVER"] = f"unix:{os.devnull}"
    if hasattr(os, "nice"):
        os.nice(5)  # the mixer and the recogniser come first
    engine = (Piper if kind == "piper" else Pyttsx3)(voice, float(pace))
    texts: queue.SimpleQueue[str] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(engine, texts), daemon=True).start()
    data = b"ready"
    while True:
        answers.write(HEADER.pack(len(data)) + data)
        answers.flush()
        try:
            data = engine.render(texts.get())
        except Exception:
            data = b""


def _listen(engine: Piper | Pyttsx3, texts: queue.SimpleQueue[str]) -> None:
    for line in sys.stdin.buffer:
        if text := line.decode().strip():
            texts.put(text)
        else:
            engine.interrupt()
    os._exit(0)  # the narrator has gone, perhaps killed: leave even if the engine hangs


if __name__ == "__main__":
    main(*sys.argv[1:])
