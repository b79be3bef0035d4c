"""The room code and who has which seat, kept on disk so that a restart loses neither."""

import contextlib
import hashlib
import secrets
import time
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from narrator.core.errors import UserError
from narrator.core.names import clean_name, fold, is_seat_number
from narrator.core.seats import NOBODY, Player, Seat
from narrator.migrations.room import migrate_room
from narrator.storage.files import read_text, write_whole

CODE_DIGITS = 5
EVENING_SECONDS = 12 * 3600


class Guest(msgspec.Struct):
    """A phone or display that has given the room code."""

    id: int
    digest: Annotated[str, msgspec.Meta(pattern="^[0-9a-f]+$")]  # of its token, never stored
    seat: Annotated[int, msgspec.Meta(ge=0)] = NOBODY
    name: str = ""
    claim: Seat | None = None  # the seat that it has asked for; NOBODY asks for any


class _RoomFile(msgspec.Struct):
    """The contents of room.json."""

    version: Literal[2]
    code: str
    bound: tuple[str, int] | None
    guests: list[Guest]
    host: int


class Room:
    """The room code and the guests of one evening."""

    def __init__(self, path: Path, *, resuming: bool = False) -> None:
        """A new game keeps this evening's room; a resumed one keeps it however old it is."""
        self._path = path
        self.code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        self.guests: list[Guest] = []
        self.last_bound: tuple[str, int] | None = None
        self.players: tuple[Player, ...] = ()
        self.host = 0  # a guest's id
        # A lost room costs only joining again, so no fault in its file may stop a game.
        with contextlib.suppress(OSError, UserError, msgspec.DecodeError, RecursionError):
            if resuming or time.time() - path.stat().st_mtime < EVENING_SECONDS:
                self._restore(migrate_room(msgspec.json.decode(read_text(path))))
        if not resuming:
            self.last_bound = None

    def save(self) -> None:
        stored = _RoomFile(2, self.code, self.last_bound, self.guests, self.host)
        with contextlib.suppress(OSError):  # the journal reports a failing disk
            write_whole(self._path, msgspec.json.encode(stored))

    def opens_to(self, code: str) -> bool:
        return secrets.compare_digest(fold(code).replace(" ", "").encode(), self.code.encode())

    def enter(self, most: int, present: Collection[int]) -> tuple[Guest, str] | None:
        """A new guest and its token, or None if the room is full."""
        number = max((guest.id for guest in self.guests), default=0) + 1
        if len(self.guests) >= most:
            gone = next((g for g in self.guests if not g.seat and g.id not in present), None)
            if gone is None:
                return None
            self.guests.remove(gone)
        token = secrets.token_urlsafe(24)
        self.guests.append(Guest(number, _digest(token)))
        return self.guests[-1], token

    def bearer(self, token: str) -> Guest | None:
        digest = _digest(token)
        return next((g for g in self.guests if secrets.compare_digest(g.digest, digest)), None)

    def holder(self, seat: Seat) -> Guest | None:
        return next((guest for guest in self.guests if guest.seat == seat), None)

    def guest(self, number: int) -> Guest | None:
        return next((guest for guest in self.guests if guest.id == number), None)

    def lay(self, players: Sequence[Player], renamed: Seat = NOBODY) -> None:
        """Sets the players. Each phone follows its owner's name, or claims their seat again."""
        if renamed and (holder := self.holder(renamed)):
            holder.name = players[renamed - 1].name
        shifted = len(self.players) not in (0, len(players))
        self.players = tuple(players)
        for guest in self.guests:
            if guest.seat:
                bare = not (guest.name or shifted) and self._is_bare(guest.seat)
                guest.seat = guest.seat if bare else self._seat_named(guest.name)
        for guest in (guest for guest in self.guests if not guest.seat):
            own = self._seat_named(guest.name)
            if own and (guest.claim is not None or not self.holder(own)):
                guest.claim = own
            elif guest.claim and not self._is_bare(guest.claim):
                guest.claim = NOBODY if guest.name else None
        self._keep_a_host()

    def ask(self, guest: Guest, seat: Seat, typed: str, present: Collection[int]) -> None:
        """Records a claim on a seat, or by name on any. A `UserError` has words for the phone."""
        if seat and not 1 <= seat <= len(self.players):
            raise UserError("There is no such seat.")
        if seat and not (self._is_bare(seat) and typed.strip()):
            name = self.players[seat - 1].name
        else:
            name = _checked(typed)
            seat = self._seat_named(name) or seat
        for other in (g for g in self.guests if g is not guest and g.id in present):
            if seat and other.seat == seat and not (typed.strip() and self.players[seat - 1].name):
                raise UserError("That seat is on another phone. Leave it there first.")
            if name and fold(other.name) == fold(name) and (other.seat or other.claim is not None):
                raise UserError(f"Two players are called {name}. Add an initial to one of them.")
        if not guest.seat:
            guest.name, guest.claim = name, seat

    def admit(self, guest: Guest, seat: Seat) -> None:
        """Grants a claim. The host's part goes with the host's seat."""
        if guest.claim is None or not 1 <= seat <= len(self.players):
            return
        for rival in [g for g in self.guests if g is not guest and seat in (g.seat, g.claim)]:
            self.host = guest.id if rival.id == self.host else self.host
            rival.seat, rival.name, rival.claim = NOBODY, "", None
        guest.seat, guest.name, guest.claim = seat, self.players[seat - 1].name, None
        self._keep_a_host()

    def stand(self, guest: Guest) -> None:
        guest.seat, guest.name, guest.claim = NOBODY, "", None
        self._keep_a_host()

    def _keep_a_host(self) -> None:
        """Makes the first seated guest the host, if the host has no seat."""
        seated = [guest.id for guest in self.guests if guest.seat]
        if self.host not in seated:
            self.host = min(seated, default=0)

    def _is_bare(self, seat: Seat) -> bool:
        return seat <= len(self.players) and not self.players[seat - 1].name

    def _seat_named(self, name: str) -> Seat:
        return next((p.seat for p in self.players if name and fold(p.name) == fold(name)), NOBODY)

    def _restore(self, data: object) -> None:
        stored = msgspec.convert(data, _RoomFile)
        for guest in stored.guests:
            guest.name = clean_name(guest.name)
            # The seats may be other people's by now, so a claim is kept only by its name.
            guest.claim = NOBODY if guest.claim is not None and guest.name else None
        self.code, self.last_bound = stored.code, stored.bound
        self.guests, self.host = stored.guests, stored.host
        self._keep_a_host()


def _checked(typed: str) -> str:
    name = clean_name(typed)
    if "=" in name or not name or is_seat_number(name):
        raise UserError("Type your name first, with no = in it.")
    return name


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
