"""The shared screens' view, in words."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from narrator.conversation.table_state import TableState
from narrator.core.board import Board, players_in
from narrator.core.events import Part
from narrator.core.lines import Line
from narrator.core.view import Moment, PrivateScreen, PropView, Screen, SeatView, View
from narrator.language.wording.wording import Wording

_CAPTIONS = 40
# Lines that are of use only to somebody at a keypad. So is a masked answer, which has no line.
_ABOUT_KEYS = (
    *("how.", "hint.", "help.", "light.", "table."),
    *("masked.", "private.", "helper.", "heard.use-keypad", "refused.wrong-key"),
    *("aside.help-text", "aside.menu-text", "phones.keys."),
)


def is_about_keys(line: Line) -> bool:
    return line.key.startswith(_ABOUT_KEYS) or line.key.endswith(".learn.numbers")


class Display:
    """What the screens show. It is only ever drawn, and no state is read back from it."""

    def __init__(
        self, wording: Wording, screens: Iterable[Screen], private: PrivateScreen | None
    ) -> None:
        self.screens = list(screens)
        self.private = private
        self.view = View()
        self._wording = wording
        self._notices: dict[Part, str] = {}
        self._drawn: Board | None = None

    def update(self, **changes: Any) -> None:  # noqa: ANN401 (the fields of View)
        if any(getattr(self.view, name) != value for name, value in changes.items()):
            self.view = replace(self.view, **changes)
            for screen in self.screens:
                screen.show(self.view)

    def caption(self, text: str, line: Line | None = None) -> None:
        """For a line that is beginning."""
        view = self.view
        about_keys = line is None or is_about_keys(line)
        self.update(
            captions=(*view.captions, text)[-_CAPTIONS:],
            story=view.story if about_keys else (*view.story, text)[-_CAPTIONS:],
            said=view.said + 1,
        )

    def draw(self, table: TableState) -> None:
        self.update(dark=table.eyes_closed, moments=tuple(map(_moment, table.told)))
        if table.board and table.board != self._drawn:
            self._draw_board(table.board)

    def _draw_board(self, board: Board) -> None:
        self._drawn, shown = board, self._wording.shown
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
