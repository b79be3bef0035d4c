"""What a terminal's keys mean on a pad, with Num Lock on or off."""

import re
from collections.abc import Iterable, Iterator

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from narrator.core.questions import Key

QUIT = "quit"

_NAMED: dict[str, str] = {
    Keys.ControlC: QUIT,
    Keys.ControlD: QUIT,
    Keys.ControlM: Key.ENTER,
    Keys.ControlJ: Key.ENTER,
    Keys.Backspace: Key.CLEAR,
    Keys.Delete: Key.CLEAR,
    Keys.Escape: Key.CLEAR,
    Keys.Insert: "0",
    Keys.End: "1",
    Keys.Down: "2",
    Keys.PageDown: "3",
    Keys.Left: "4",
    Keys.Right: "6",
    Keys.Home: "7",
    Keys.Up: "8",
    Keys.PageUp: "9",
}

# What prompt_toolkit has no name for: the pad's centre, and a pad left in application mode.
_UNNAMED: dict[str, str] = {
    "\x1b[E": "5",
    "\x1b[G": "5",
    "\x1bOE": "5",
    "\x1bOM": Key.ENTER,
    **{
        f"\x1bO{code}": key
        for code, key in zip("jklmnopqrstuvwxy", "*+,-./0123456789", strict=True)
    },
}
_UNFINISHED = re.compile(r"\x1b(O|\[[ -?]*)")


def meanings(presses: Iterable[KeyPress]) -> Iterator[str]:
    """A `Key`'s value, a printable character or `QUIT` for each press that means something."""
    previous = ""
    for name, data in _whole(presses):
        if meaning := _meaning(name, data, previous):
            yield meaning
        previous = name


def _meaning(name: str, data: str, previous: str) -> str | None:
    if (previous, name) == (Keys.ControlM, Keys.ControlJ):
        return None
    if len(name) == 1:
        return name if name.isprintable() else None
    return _UNNAMED.get(data) or _NAMED.get(name)


def _whole(presses: Iterable[KeyPress]) -> Iterator[tuple[str, str]]:
    """Unpack pastes, and rejoin the sequences that came apart, whose digits nobody keyed."""
    escape = ""
    for press in presses:
        if escape:
            if len(press.key) == 1 and (escape != "\x1b" or press.key in "[O"):
                escape += press.key
                if not _UNFINISHED.fullmatch(escape):
                    yield Keys.Ignore, escape
                    escape = ""
                continue
            yield Keys.Escape, escape
            escape = ""
        if press.key == Keys.Escape:
            escape = "\x1b"
        elif press.key == Keys.BracketedPaste:  # on Windows, any keys that arrive together
            returns = {"\r": Keys.ControlM, "\n": Keys.ControlJ}
            yield from ((returns.get(c, c), c) for c in press.data)
        else:
            yield press.key, press.data
    if escape:
        yield Keys.Escape, escape
