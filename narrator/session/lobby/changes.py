"""What has been changed between games, so that an undo there takes back the last change."""

from collections.abc import Iterator
from contextlib import contextmanager

from narrator.conversation.subject import UndoOffer
from narrator.core.lines import Line
from narrator.core.seats import Seat
from narrator.session.match import Match
from narrator.session.roster import Roster
from narrator.storage.settings import Settings, SettingsStore


class Changes:
    """An `Undoable` for the menu: the players and the house rules, or else the last game's end."""

    def __init__(self, roster: Roster, settings: SettingsStore) -> None:
        self._roster = roster
        self._settings = settings
        self._ended: Match | None = None
        self._before: list[tuple[Line, Settings]] = []
        self._count = 0

    def __bool__(self) -> bool:
        return bool(self._before or self._ended)

    def start_from(self, ended: Match | None) -> None:
        """After a game, which has `ended` unless it was left."""
        self._ended, self._before = ended, []

    @contextmanager
    def noting(self, what: Line) -> Iterator[None]:
        """Once anything has changed, the last game is over for good."""
        before = self._settings.current
        try:
            yield
        finally:
            if _arrangement(before) != _arrangement(self._settings.current):
                self._before.append((Line("undone.move", what=what), before))
                self._ended, self._count = None, self._count + 1

    def undo(self) -> Line | None:
        """What it took back. None leaves the undo to the game."""
        if not self._before:
            return None
        what, before = self._before.pop()
        self._roster.seat(before.players, before.sitting_out)
        self._settings.update(rules=before.rules)
        self._count += 1
        return what

    def undo_obstacle(self) -> Line | None:
        return self._ended.undo_obstacle() if self._ended else None

    def undo_offer(self, seat: Seat, *, host: bool) -> UndoOffer | None:
        if self._ended:
            offer = self._ended.undo_offer(seat, host=host)
            return offer and UndoOffer(Line("undone.move", what=Line("undone.ending")), -1)
        return UndoOffer(self._before[-1][0], self._count) if host else None


def _arrangement(settings: Settings) -> object:
    return settings.players, settings.sitting_out, {k: v for k, v in settings.rules.items() if v}
