"""Choosing where keys come from."""

import sys
from typing import Protocol

from narrator.core.devices import Lights
from narrator.core.events import Closed, Post
from narrator.devices.keys.lights import PadLights
from narrator.devices.keys.piped import PipedLines


class Keys(Protocol):
    @property
    def lights(self) -> Lights:
        """The pads' lights. Only USB keypads that are read directly have any."""

    def close(self) -> None:
        """Stop posting, and give the terminal or keypad back. Safe to call twice."""


def open_keys(post: Post, *, text: bool) -> Keys:
    """The terminal if there is one; otherwise piped lines with `text`, or USB keypads without."""
    # These two need prompt_toolkit, which would be a quarter of every command's start.
    if has_terminal():
        from narrator.devices.keys.terminal import TerminalKeys

        return TerminalKeys(post, sys.stdin)
    if not text:
        from narrator.devices.keys.keypads import Keypads

        return Keypads(post)
    if sys.stdin is None:
        post(Closed())
        return _NoKeys()
    return PipedLines(post, sys.stdin.fileno())


def has_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


class _NoKeys:
    def __init__(self) -> None:
        self.lights = PadLights()

    def close(self) -> None:
        pass
