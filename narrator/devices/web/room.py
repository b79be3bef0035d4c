"""The room code and who has which seat, kept on disk so that a restart loses neither."""

import contextlib
import hashlib
import json
import secrets
import time
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from narrator.core.errors import UserError
from narrator.core.names import clean_name, fold, seat_players
from narrator.core.seats import NOBODY, Player, Seat
from narrator.storage.files import read_text, write_whole

VERSION = 1
CODE_DIGITS = 5
EVENING_SECONDS = 12 * 3600


@dataclass
class Guest:
    """A phone or display that has given the room code."""

    id: int
    digest: str  # of its token, which is never stored
    seat: Seat = NOBODY
    name: str = ""
    admitted: bool = False


class Room:
    def __init__(self, path: Path, *, resuming: bool = False) -> None:
        """A new game keeps this evening's room; a resumed one keeps it however old it is."""
        self._path = path
        self.code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        self.guests: list[Guest] = []
        self.last_bound: tuple[str, int] | None = None
        self.players: tuple[Player, ...] = ()
        self.naming = False
        # A lost room costs only joining again, so no fault in its file may stop a game.
        with contextlib.suppress(OSError, UserError, ValueError, RecursionError):
            if resuming or time.time() - path.stat().st_mtime < EVENING_SECONDS:
                self._restore(json.loads(read_text(path)))
        if not resuming:
            self.last_bound = None

    def save(self) -> None:
        guests = [asdict(guest) for guest in self.guests]
        data = {"version": VERSION, "code": self.code, "bound": self.last_bound, "guests": guests}
        with contextlib.suppress(OSError):  # the journal reports a failing disk
            write_whole(self._path, json.dumps(data).encode())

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

    def lay(self, players: Sequence[Player], *, naming: bool) -> None:
        self.players, self.naming = tuple(players), naming
        for guest in self.guests:
            if not 1 <= guest.seat <= len(players) or not (
                naming or fold(guest.name) == fold(players[guest.seat - 1].name)
            ):
                self.stand(guest)

    def sit(self, guest: Guest, seat: Seat, typed: str, present: Collection[int]) -> None:
        """Raises `UserError`, with words for the phone."""
        if not 1 <= seat <= len(self.players):
            raise UserError("There is no such seat.")
        holder = self.holder(seat)
        if holder and holder is not guest and holder.id in present:
            raise UserError("That seat is on another phone. Leave it there first.")
        name = self._free_name(guest, seat, typed) if self.naming else self.players[seat - 1].name
        if holder:
            self.stand(holder)
        guest.seat, guest.name, guest.admitted = seat, name, False

    def stand(self, guest: Guest) -> None:
        guest.seat, guest.name, guest.admitted = NOBODY, "", False

    def _free_name(self, guest: Guest, seat: Seat, typed: str) -> str:
        if "=" in typed or not clean_name(typed):
            raise UserError("Type your name first, with no = in it.")
        names = {other.seat: other.name for other in self.guests if other is not guest}
        names[seat] = typed
        return seat_players([names.get(p.seat, "") for p in self.players])[seat - 1].name

    def _restore(self, data: object) -> None:
        match data:
            case {"version": 1, "code": str(code), "bound": [str(host), int(port)], "guests": [*g]}:
                self.guests = [_guest(entry) for entry in g]
                self.code, self.last_bound = code, (host, port)


def _guest(entry: object) -> Guest:
    match entry:
        case {
            "id": int(number),
            "digest": str(digest),
            "seat": int(seat),
            "name": str(name),
            "admitted": bool(admitted),
        } if digest.isascii():
            return Guest(number, digest, seat, clean_name(name), admitted)
    raise ValueError("not a guest")


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
