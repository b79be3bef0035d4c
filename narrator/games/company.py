"""Who is playing, as people go home and turn up in the middle of a game."""

from dataclasses import dataclass, field, replace
from typing import Final, TypeVar

from narrator.core.commands import Join, Leave
from narrator.core.errors import Refusal, UserError
from narrator.core.lines import Line, verbatim
from narrator.core.names import MAX_PLAYERS, seat_named, with_entry
from narrator.core.questions import Move, Pending, Question
from narrator.core.seats import Player, Seat, in_seats, seat_of
from narrator.core.slots import NameSlot, SeatSlot
from narrator.games.machine import GameMachine

_NEWCOMER: Final = NameSlot("name", prompt=Line("company.who-joins"), default="")
_JOIN: Final = Move(Join, (_NEWCOMER,), label=Line("company.move.join"))


@dataclass
class Company:
    """Seats keep their numbers all game: a leaver's stays empty, and a newcomer gets the next."""

    players: tuple[Player, ...]
    gone: set[Seat] = field(default_factory=set, kw_only=True)
    waiting: list[Player] = field(default_factory=list, kw_only=True)  # for the next game

    @property
    def present(self) -> tuple[Seat, ...]:
        return tuple(player.seat for player in self.players if player.seat not in self.gone)

    def player(self, seat: Seat) -> Player:
        return self.players[seat - 1]

    def next_players(self) -> tuple[Player, ...]:
        return in_seats([*map(self.player, self.present), *self.waiting])

    def seat_of_leaver(self, join: Join) -> Seat:
        """For somebody who has come back. A resumed game may know them by an earlier name."""
        gone = [self.player(seat) for seat in self.gone]
        return seat_of(gone, join.person) or seat_named(gone, join.name.partition("=")[0])


Data = TypeVar("Data", bound=Company)


class PartyGame(GameMachine[Data]):
    """A game whose questions all take the rulings `Leave` and `Join`, while eyes are open."""

    @property
    def players(self) -> tuple[Player, ...]:
        return self.data.players

    @property
    def next_players(self) -> tuple[Player, ...]:
        return self.data.next_players()

    def with_comings_and_goings(self, pending: Pending | None) -> Pending | None:
        if not isinstance(pending, Question) or self.eyes_closed():
            return pending
        asking, refusal = Line("company.who-leaves"), Line("company.gone-already")
        who = SeatSlot("seat", self.data.present, prompt=asking, refusal=refusal)
        leave = Move(Leave, (who,), label=Line("company.move.leave"), read_back="company.sure")
        return replace(pending, rulings=(*pending.rulings, leave, _JOIN))

    def fact(self, name: str, seat: Seat) -> list[Line]:
        if seat in self.data.gone:
            return [Line("company.has-left", who=self.player(seat))]
        return self.fact_of_game(name, seat)

    def fact_of_game(self, name: str, seat: Seat) -> list[Line]:
        """As `fact`, where any player that it names is still here."""
        return []

    def check_newcomer(self, join: Join) -> None:
        if seat := seat_of(self.next_players, join.person):
            raise Refusal(Line("company.here-already", who=self.next_players[seat - 1]))
        try:
            _newcomer(self.next_players, join)
        except UserError as error:
            raise Refusal(verbatim(str(error))) from None

    def has_a_seat(self) -> bool:
        return len(self.players) < MAX_PLAYERS

    def seat_newcomer(self, join: Join) -> Seat:
        company = self.data
        seat = company.seat_of_leaver(join) or len(company.players) + 1
        company.gone.discard(seat)
        if seat > len(company.players):
            company.players += (replace(_newcomer(self.next_players, join), seat=seat),)
        self.announce("company.joined", who=self.player(seat), seat=seat)
        return seat

    def put_down_for_next(self, join: Join) -> None:
        self.data.waiting.append(_newcomer(self.next_players, join))
        self.announce("company.next-game")

    def see_off(self, leave: Leave) -> None:
        self.data.gone.add(leave.seat)
        self.announce("company.left", who=self.player(leave.seat))


def _newcomer(players: tuple[Player, ...], join: Join) -> Player:
    """Raises `UserError` for a name that is bad, or that one of these has."""
    return replace(with_entry(players, len(players) + 1, join.name)[-1], person=join.person)
