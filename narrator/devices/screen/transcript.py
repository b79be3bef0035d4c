"""Captions as plain lines: for a pipe, a log, or a screen that nobody may rely on."""

from contextlib import suppress
from typing import TextIO

from rich.cells import cell_len

from narrator.core.view import View


class TranscriptScreen:
    def __init__(self, out: TextIO) -> None:
        self._out = out
        self._last = View()

    def show(self, view: View) -> None:
        last, self._last = self._last, view
        fresh = min(view.said - last.said, len(view.captions))
        lines = [notice for notice in view.notices if notice not in last.notices]
        if view.heard and view.heard != last.heard:
            lines.append(f"> {view.heard}")
        for caption in view.captions[len(view.captions) - fresh :]:
            if not any(notice.startswith(caption) for notice in view.notices):
                lines.append(caption)
        text = "".join(f"{line}\n" for line in lines)
        if self._out.isatty() and (view.entry or last.entry):
            # Erased with spaces, since this terminal may know no escape codes.
            text = f"\r{' ' * cell_len(last.entry)}\r" + text + view.entry
        if text:
            with suppress(OSError):  # a closed pipe must not end a game
                self._out.write(text)
                self._out.flush()
