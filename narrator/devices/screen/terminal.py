"""The full-screen view. It is drawn in place and never scrolls, so no secret reaches scrollback."""

import threading

from rich.console import Console, RenderableType
from rich.control import Control
from rich.segment import Segment, Segments

from narrator.core.view import View
from narrator.devices.screen.layout import Picture

_RESIZE_CHECK_SECONDS = 0.5

# Line wrapping goes off, because a row that is too wide would scroll. So does alternate scrolling,
# which sends a wheel's turns as arrow keys, a pad's 2 and 8. Terminals that lack that switch stop
# when they are asked to report the mouse.
_TAKE_OVER = "\x1b[?7l\x1b[?1007l\x1b[?1000h\x1b[?1006h"
_GIVE_BACK = "\x1b[?1006l\x1b[?1000l\x1b[?1007h\x1b[?7h"


def can_hide_secrets(console: Console | None = None) -> bool:
    """Whether standard output is a terminal that can be drawn on, and wiped."""
    console = console or Console()
    drawable = console.is_terminal and not console.is_dumb_terminal and not console.legacy_windows
    return drawable and console.file.isatty()


class TerminalScreen:
    """The full-screen display. It draws on its own thread, so as never to delay the voice."""

    def __init__(self, console: Console | None = None) -> None:
        self._console = console or Console(highlight=False, emoji=False, markup=False)
        self._view = View()
        self._secret = ""
        self._changed = threading.Event()
        self._open = True
        self._painter = threading.Thread(target=self._paint, name="screen", daemon=True)
        self._painter.start()

    def show(self, view: View) -> None:
        self._view = view
        self._changed.set()

    def whisper(self, text: str) -> None:
        self._secret = text
        self._changed.set()

    def close(self) -> None:
        """Leaves any closing timeline on the ordinary screen."""
        self._open = False
        self._changed.set()
        self._painter.join(timeout=2)
        for title, events in self._view.timeline:
            self._console.print(f"{title}: {' '.join(events)}")

    def _paint(self) -> None:
        size = None
        with self._console.screen():
            self._send(_TAKE_OVER)
            try:
                while self._open:
                    if self._changed.wait(_RESIZE_CHECK_SECONDS) or size != self._console.size:
                        self._changed.clear()
                        size = self._console.size
                        self._draw(Picture(self._view, self._secret))
            finally:
                self._draw("")  # some terminals keep what the alternate screen last held
                self._send(_GIVE_BACK)

    def _draw(self, picture: RenderableType) -> None:
        """Writes the picture, each row at its own place: a newline could scroll."""
        console = self._console
        rows = console.render_lines(picture, console.options.update(height=console.height))
        segments: list[Segment] = []
        for number, row in enumerate(rows):
            segments += [Control.move_to(0, number).segment, *row]
        console.print(Segments(segments), end="", crop=False)

    def _send(self, codes: str) -> None:
        self._console.file.write(codes)
        self._console.file.flush()
