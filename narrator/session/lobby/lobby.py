"""Between games: phones join unasked, and the host arranges the seats and the house rules."""

from collections.abc import Sequence
from typing import Protocol

from narrator.conversation.devices import Devices
from narrator.conversation.phones.buttons import filled_in
from narrator.conversation.phones.seats import PhoneSeats
from narrator.conversation.table_state import TableState
from narrator.core.board import Board, Place
from narrator.core.lines import Line
from narrator.core.names import MAX_PLAYERS, fold, seat_players
from narrator.core.phones import Button, Claim, Field, Tapped
from narrator.core.seats import NOBODY, Player, Seat
from narrator.session.lobby.rules_form import RulesForm


class SeatingPlan(Protocol):
    @property
    def players(self) -> tuple[Player, ...]: ...

    def seat(self, players: tuple[Player, ...]) -> None: ...


class Lobby:
    """The seating between games. Its taps change the plan at once; a `fixed` one keeps its size."""

    def __init__(
        self,
        devices: Devices,
        table: TableState,
        seats: PhoneSeats,
        plan: SeatingPlan,
        title: Line,
        *,
        most: int = MAX_PLAYERS,
        fixed: bool = False,
        rules: RulesForm | None = None,
    ) -> None:
        self.fixed = fixed
        self._display = devices.display
        self._table = table
        self._shown = devices.wording.shown
        self._seats = seats
        self._plan = plan
        self._title = title
        self._most = most
        self._rules = rules

    @property
    def players(self) -> tuple[Player, ...]:
        return self._plan.players

    @property
    def complete(self) -> bool:
        return self.fixed and all(map(self._is_here, self.players))

    def look_round(self) -> None:
        """Seats whoever has asked, and shows who is in."""
        self._seats.fix(self.players)
        for claim in self._seats.claims:
            if seat := self._seat_for(claim):
                self._seats.let_in(claim, seat)
        wins = {row.name: row.tonight or None for row in self._display.view.standings}
        places = tuple(Place(p, note=self._note(p), score=wins.get(p.label)) for p in self.players)
        self._table.show(Board(self._title, places))

    def buttons(self) -> list[Button]:
        """For the host's menu."""
        seats = Field("seat", "", bounds=(1, len(self.players)))
        edits: dict[str, tuple[Field, ...]]
        edits = {"move-seat": (seats, Field("to", "", bounds=seats.bounds))}
        if not self.fixed:
            edits["remove-player"] = (seats,)
        if not self.fixed and len(self.players) < self._most:
            edits["add-player"] = (Field("name", "", typed=True),)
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
        entries = [player.entry for player in self.players]
        match tap.button:
            case "move-seat":
                entries.insert(int(given["to"]) - 1, entries.pop(int(given["seat"]) - 1))
            case "remove-player":
                del entries[int(given["seat"]) - 1]
            case "add-player":
                entries.append(str(given["name"]))
            case _ if self._rules:
                self._rules.set(tap.button, given["value"])
        self._reseat(entries)
        return True

    def _seat_for(self, claim: Claim) -> Seat:
        """Their own, else the bare seat that they asked for, else any bare seat, else a new one."""
        players = self.players
        if not claim.name:
            return claim.seat
        if own := next((player for player in players if _same(player, claim.name)), None):
            return own.seat
        bare = [p.seat for p in players if not (p.name or self._seats.has_phone(p.seat))]
        if claim.seat in bare:
            seat = claim.seat
        elif bare or not (self.fixed or len(players) >= self._most):
            seat = bare[0] if bare else len(players) + 1
        else:
            return NOBODY
        entries = [player.entry for player in players]
        entries[seat - 1 : seat] = [claim.name]
        self._reseat(entries)
        return seat

    def _reseat(self, entries: Sequence[str]) -> None:
        self._plan.seat(seat_players(entries))
        self._seats.fix(self.players)

    def _is_here(self, player: Player) -> bool:
        """By name too: a holder from an earlier game may not have been unseated yet."""
        holder = self._seats.holders.get(player.seat)
        return holder is not None and holder.present and _same(player, holder.name)

    def _note(self, player: Player) -> Line | None:
        if not self._seats.has_phone(player.seat):
            return Line("phones.lobby.no-phone")
        return Line("phones.lobby.host") if player.seat == self._seats.host else None


def _same(player: Player, name: str) -> bool:
    return fold(player.name) == fold(name)
