"""Between games: phones join unasked, and the host arranges the seats and the house rules."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Protocol

from narrator.conversation.conversation import Conversation
from narrator.conversation.phones.buttons import filled_in
from narrator.conversation.phones.seats import PhoneSeats
from narrator.core.board import Board, Place
from narrator.core.commands import Value
from narrator.core.lines import Line
from narrator.core.names import MAX_PLAYERS, seat_named, with_entry
from narrator.core.phones import Button, Claim, Field, Tapped
from narrator.core.seats import NOBODY, Person, Player, Seat, in_seats, seat_of
from narrator.core.view import Standing
from narrator.session.lobby.rules_form import RulesForm


class SeatingPlan(Protocol):
    @property
    def players(self) -> tuple[Player, ...]: ...

    @property
    def sitting_out(self) -> tuple[Person, ...]: ...

    def table(self) -> tuple[Standing, ...]: ...

    def seat(
        self, players: Sequence[Player], sitting_out: Sequence[Person] | None = None
    ) -> None: ...


class Lobby:
    """The seating between games. Its taps change the plan at once; a `fixed` one keeps its size.

    Only the menu's has `rules`, and a way of `noting` changes for undo. Any other is for one game.
    """

    def __init__(
        self,
        conversation: Conversation,
        seats: PhoneSeats,
        plan: SeatingPlan,
        title: Line,
        *,
        most: int = MAX_PLAYERS,
        fixed: bool = False,
        rules: RulesForm | None = None,
        noting: Callable[[Line], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        self.fixed = fixed
        self._table = conversation.table
        self._display = conversation.devices.display
        self._shown = conversation.devices.wording.shown
        self._seats = seats
        self._plan = plan
        self._title = title
        self._most = most
        self._rules = rules
        self._noting = noting
        self._drawn_for: tuple[Player, ...] | None = None

    @property
    def players(self) -> tuple[Player, ...]:
        return self._plan.players

    @property
    def complete(self) -> bool:
        everybody = (player.seat for player in self.players)
        return self.fixed and self._seats.all_have_phones(everybody, present=True)

    def look_round(self) -> None:
        """Seats whoever has asked, and shows who is in."""
        seats = self._seats
        seats.lay(self.players)
        for claim in seats.claims:
            if seat := self._seat_for(claim):
                seats.lay(self.players)
                seats.let_in(claim, seat)
        if self._rules and seats.holders and not seats.host:  # the host is not of this group
            seats.make_host(min(seats.holders))
        if self._drawn_for != self.players:
            self._drawn_for = self.players
            self._display.update(standings=self._plan.table())
        wins = {row.person: row.tonight or None for row in self._display.view.standings}
        places = tuple(Place(p, note=self._note(p), score=wins.get(p.person)) for p in self.players)
        self._table.show(Board(self._title, places))

    def buttons(self) -> list[Button]:
        """For the host's menu."""
        seat, name = Field("seat", "", bounds=(1, len(self.players))), Field("name", "", typed=True)
        edits: dict[str, tuple[Field, ...]]
        edits = {"move-seat": (seat, Field("to", "", bounds=seat.bounds))}
        if not self.fixed:
            edits |= {"rename-player": (seat, name), "remove-player": (seat,)}
        if not self.fixed and len(self.players) < self._most:
            edits["add-player"] = (name,)
        if self._rules:
            edits["sit-out"] = (seat,)
        buttons = [
            Button(edit, self._shown(Line(f"phones.lobby.{edit}")), fields, group="players")
            for edit, fields in edits.items()
        ]
        return [*buttons, *(self._rules.buttons() if self._rules else ())]

    def take(self, tap: Tapped) -> bool:
        """Whether it was one of `buttons`. Raises `UserError` for a bad name or rule."""
        given = filled_in(self.buttons(), tap)
        if given is None:
            return False
        if self._rules and "value" in given:
            with self._noting(Line("undone.rules")):
                self._rules.set(tap.button, given["value"])
        else:
            self._rearrange(tap.button, given)
            self._seats.lay(self.players)
        return True

    def _rearrange(self, edit: str, given: dict[str, Value]) -> None:
        players, out = list(self.players), set(self._plan.sitting_out)
        seat = int(given.get("seat", len(players) + 1))
        who = players[seat - 1] if "seat" in given else str(given["name"])
        match edit:
            case "move-seat":
                players.insert(int(given["to"]) - 1, players.pop(seat - 1))
            case "remove-player":
                del players[seat - 1]
            case "sit-out":
                out ^= {players[seat - 1].person}
            case _:
                players[:] = with_entry(players, seat, str(given["name"]))
        with self._noting(Line(f"undone.{edit}", who=who)):
            self._plan.seat(in_seats(players), sorted(out))

    def _seat_for(self, claim: Claim) -> Seat:
        """Their own, else the bare seat that they asked for, else any bare seat, else a new one."""
        players = self.players
        asked = seat_of(players, claim.person)
        if own := seat_named(players, claim.name) if claim.name else asked:
            return own
        bare = [p.seat for p in players if not (p.name or self._seats.has_phone(p.seat))]
        has_room = not self.fixed and len(players) < self._most
        if not (claim.name and (bare or has_room)):
            return NOBODY
        seat = asked if asked in bare else bare[0] if bare else len(players) + 1
        with self._noting(Line("undone.add-player", who=claim.name)):
            self._plan.seat(with_entry(players, seat, claim.name))
        return seat

    def _note(self, player: Player) -> Line | None:
        if player.person in self._plan.sitting_out:
            return Line("phones.lobby.sitting-out")
        if not self._seats.has_phone(player.seat):
            return Line("phones.lobby.no-phone")
        return Line("phones.lobby.host") if player.seat == self._seats.host else None
