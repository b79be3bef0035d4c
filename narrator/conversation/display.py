"""Keeps the shared screens' view up to date."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from narrator.core.board import Board, players_in
from narrator.core.events import Part
from narrator.core.lines import Line
from narrator.core.view import Moment, PrivateScreen, PropView, Screen, SeatView, View
from narrator.language.wording.wording import Wording

_CAPTIONS = 40
# Lines that are of use only to somebody at a keypad. So is a masked number, which has no line.
_ABOUT_KEYS = (
    *("how.", "hint.", "help.", "light.", "lucky.", "table."),
    *("masked.", "private.", "heard.use-keypad", "refused.wrong-key"),
    *(
        "aside.help-text",
        "aside.menu-text",
        "ded.learn.number",
        "ded.learn.unannounced",
        "ded.learn.begin",
        "phones.keys.",
    ),
)


def is_about_keys(line: Line) -> bool:
    return line.key.startswith(_ABOUT_KEYS)


class Display:
    def __init__(
        self, wording: Wording, screens: Iterable[Screen], private: PrivateScreen | None
    ) -> None:
        self.screens = list(screens)
        self.private = private
        self.view = View()
        self._wording = wording
        self._notices: dict[Part, str] = {}
        self._board: Board | None = None
        self._coming: Board | None = None

    def update(self, **changes: Any) -> None:  # noqa: ANN401 (the fields of View)
        if any(getattr(self.view, name) != value for name, value in changes.items()):
            self.view = replace(self.view, **changes)
            for screen in self.screens:
                screen.show(self.view)

    def caption(self, text: str, line: Line | None = None) -> None:
        """For a line that is beginning. The pieces of the coming board that it tells appear."""
        view = self.view
        about_keys = line is None or is_about_keys(line)
        self.update(
            captions=(*view.captions, text)[-_CAPTIONS:],
            story=view.story if about_keys else (*view.story, text)[-_CAPTIONS:],
            said=view.said + 1,
        )
        if line and self._board and self._coming:
            self._draw(self._board.towards(self._coming, line), (*view.moments, _moment(line)))

    def expect(self, board: Board) -> None:
        """The board that a passage leads up to. `board` then shows the whole of it."""
        self._coming = board
        self._draw(self._board.towards(board, Line("")) if self._board else board, ())

    def board(self, board: Board) -> None:
        moments = self.view.moments if self._coming == board else ()
        self._coming = None
        self._draw(board, moments)

    def _draw(self, board: Board, moments: tuple[Moment, ...]) -> None:
        if board == self._board:
            self.update(moments=moments)
            return
        self._board, shown = board, self._wording.shown
        seats = (
            SeatView(
                place.player.seat,
                place.player.label,
                place.out,
                place.marked,
                shown(place.note) if place.note else "",
                place.score,
                place.tokens,
                place.note.key if place.note else "",
            )
            for place in board.places
        )
        self.update(
            phase=shown(board.phase),
            scene=board.phase.key,
            moments=moments,
            props=tuple(
                PropView(p.kind, shown(p.label), p.value, p.seats, p.count) for p in board.props
            ),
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


def _moment(line: Line) -> Moment:
    count = dict(line.facts).get("n")
    seats = tuple(player.seat for player in players_in(line))
    return Moment(line.key, seats, count if isinstance(count, int) else 0)
