"""The one public state of the table, which screens, phones, hearing and timers all read."""

from collections.abc import Mapping

from narrator.core.board import Board, Place
from narrator.core.lines import Line
from narrator.core.seats import Player, Seat


class TableState:
    """Who sits where, who is present, who is still in, and whether eyes are closed.

    It is keyed by seat. It follows what has been said aloud, so it never spoils a verdict.
    """

    def __init__(self) -> None:
        self.eyes_closed = False
        self.listening = True  # the microphone may be used
        self.board: Board | None = None
        self.told: tuple[Line, ...] = ()  # the lines so far of the passage that leads up to it
        self._coming: Board | None = None
        self._players: Mapping[Seat, Player] = {}

    @property
    def players(self) -> tuple[Player, ...]:
        """Every seat's, with those who are out or have gone."""
        return tuple(self._players.values())

    @property
    def living(self) -> tuple[Player, ...]:
        return tuple(place.player for place in self._places().values() if not place.out)

    @property
    def watching(self) -> tuple[Player, ...]:
        """Those who are out, and still present."""
        return tuple(p.player for p in self._places().values() if p.out and not p.gone)

    def player(self, seat: Seat) -> Player:
        return self._players[seat]

    def is_out(self, seat: Seat) -> bool:
        place = self._places().get(seat)
        return place is not None and place.out

    def is_gone(self, seat: Seat) -> bool:
        places = self.board.places if self.board else ()
        return any(place.gone and place.player.seat == seat for place in places)

    def expect(self, board: Board) -> None:
        """The board that a passage leads up to. Each piece holds from the line that tells it."""
        self._coming, self.told = board, ()
        self._players = _players_of(board)
        self.board = self.board.towards(board, Line("")) if self.board else board

    def tell(self, line: Line) -> None:
        """For a line that is beginning."""
        if self.board and self._coming:
            self.board = self.board.towards(self._coming, line)
            self.told += (line,)

    def show(self, board: Board) -> None:
        """The whole of a board holds from now on."""
        self.told = self.told if self._coming == board else ()
        self._coming, self.board, self._players = None, board, _players_of(board)

    def _places(self) -> dict[Seat, Place]:
        return {place.player.seat: place for place in self.board.places} if self.board else {}


def _players_of(board: Board) -> dict[Seat, Player]:
    return {place.player.seat: place.player for place in board.places}
