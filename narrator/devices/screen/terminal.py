"""The full-screen view. It uses the alternate screen, so no secret stays in the scrollback."""

import threading

from rich.console import Console

from narrator.core.view import View
from narrator.devices.screen.layout import Picture

_RESIZE_CHECK_SECONDS = 0.5


class TerminalScreen:
    """Draws on its own thread, so that a slow terminal never delays the voice."""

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
        with self._console.screen() as screen:
            while self._open:
                if self._changed.wait(_RESIZE_CHECK_SECONDS) or size != self._console.size:
                    self._changed.clear()
                    size = self._console.size
                    screen.update(Picture(self._view, self._secret))
            screen.update("")  # some terminals keep what the alternate screen last held
