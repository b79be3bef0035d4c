"""Who is playing, as people go home and turn up in the middle of a game."""

from dataclasses import dataclass, field, replace
from typing import Final, TypeVar

from narrator.core.commands import Join, Leave
from narrator.core.errors import Refusal, UserError
from narrator.core.lines import Line, verbatim
from narrator.core.names import MAX_PLAYERS, fold, seat_players
from narrator.core.questions import Move, Pending, Question
from narrator.core.seats import Player, Seat
from narrator.core.slots import NameSlot, SeatSlot
from narrator.games.machine import GameMachine

_NEWCOMER: Final = NameSlot("name", prompt=Line("company.who-joins"), default="")
_JOIN: Final = Move(Join, (_NEWCOMER,), label=Line("company.move.join"))


@dataclass
class Company:
    """Seats keep their numbers all game: a leaver's stays empty, and a newcomer gets the next."""

    players: tuple[Player, ...]
    gone: set[Seat] = field(default_factory=set, kw_only=True)
    waiting: list[str] = field(default_factory=list, kw_only=True)  # names, for the next game

    @property
    def present(self) -> tuple[Seat, ...]:
        return tuple(player.seat for player in self.players if player.seat not in self.gone)

    def player(self, seat: Seat) -> Player:
        return self.players[seat - 1]

    def next_players(self, *newcomers: str) -> tuple[Player, ...]:
        staying = (self.player(seat).entry for seat in self.present)
        return seat_players([*staying, *self.waiting, *newcomers])

    def seat_of_leaver(self, name: str) -> Seat | None:
        """For somebody who has come back."""
        (named,) = seat_players([name])
        same = (
            s for s in self.gone if named.name and fold(self.player(s).name) == fold(named.name)
        )
        return next(same, None)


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

    def check_newcomer(self, join: Join) -> None:
        try:
            self.data.next_players(join.name)
        except UserError as error:
            raise Refusal(verbatim(str(error))) from None

    def has_a_seat(self) -> bool:
        return len(self.players) < MAX_PLAYERS

    def seat_newcomer(self, join: Join) -> Seat:
        company = self.data
        seat = company.seat_of_leaver(join.name) or len(company.players) + 1
        company.gone.discard(seat)
        if seat > len(company.players):
            company.players = seat_players([*(p.entry for p in company.players), join.name])
        self.announce("company.joined", who=self.player(seat), seat=seat)
        return seat

    def put_down_for_next(self, join: Join) -> None:
        self.data.waiting.append(join.name)
        self.announce("company.next-game")

    def see_off(self, leave: Leave) -> None:
        self.data.gone.add(leave.seat)
        self.announce("company.left", who=self.player(leave.seat))
