"""Keeps the shared screens' view up to date."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from narrator.core.board import Board
from narrator.core.events import Part
from narrator.core.lines import Line
from narrator.core.view import PrivateScreen, Screen, SeatView, View
from narrator.language.wording import Wording

_CAPTIONS = 40


class Display:
    def __init__(
        self, wording: Wording, screens: Iterable[Screen], private: PrivateScreen | None
    ) -> None:
        self.screens = list(screens)
        self.private = private
        self.view = View()
        self._wording = wording
        self._notices: dict[Part, str] = {}

    def update(self, **changes: Any) -> None:  # noqa: ANN401 (the fields of View)
        if any(getattr(self.view, name) != value for name, value in changes.items()):
            self.view = replace(self.view, **changes)
            for screen in self.screens:
                screen.show(self.view)

    def caption(self, text: str) -> None:
        captions = (*self.view.captions, text)[-_CAPTIONS:]
        self.update(captions=captions, said=self.view.said + 1)

    def board(self, board: Board) -> None:
        shown = self._wording.shown
        seats = (
            SeatView(
                place.player.seat,
                place.player.label,
                place.out,
                place.marked,
                shown(place.note) if place.note else "",
                place.score,
                place.tokens,
            )
            for place in board.places
        )
        self.update(
            phase=shown(board.phase),
            seats=tuple(seats),
            notes=tuple(map(shown, board.notes)),
            timeline=tuple((shown(c.title), tuple(map(shown, c.events))) for c in board.timeline),
        )

    def notice(self, part: Part, line: Line | None, detail: str = "") -> None:
        self._notices[part] = f"{self._wording.shown(line)} {detail}".strip() if line else ""
        self.update(notices=tuple(filter(None, self._notices.values())))

    def whisper(self, *lines: Line) -> None:
        """Show these privately, if there is a private screen. With none, clear it."""
        if self.private:
            self.private.whisper("\n".join(map(self._wording.shown, lines)))
