"""`narrator`, with the terminal as two pads: L and R say which one the next keys are on."""

from dataclasses import replace

from narrator.cli import wiring
from narrator.core.events import Pressed
from tests.support.no_idle_rendering import main

open_keys = wiring.open_keys


def open_two_pads(post, *, text):
    pads = ["L"]

    def tag(event):
        if isinstance(event, Pressed) and event.key.upper() in ("L", "R"):
            pads[0] = event.key.upper()
        else:
            post(replace(event, pad=pads[0]) if isinstance(event, Pressed) else event)

    return open_keys(tag, text=text)


if __name__ == "__main__":
    wiring.open_keys = open_two_pads
    main()
