"""The room code and whose each phone is, kept on disk so that a restart loses neither."""

import contextlib
import hashlib
import secrets
import time
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Annotated, Final

import msgspec

from narrator.core.errors import UserError
from narrator.core.events import Post
from narrator.core.names import clean_name, fold, is_seat_number, seat_named
from narrator.core.seats import NOBODY, Person, Player, Seat, seat_of
from narrator.migrations.room import migrate_room
from narrator.storage.json_file import JsonFile

VERSION: Final = 2
CODE_DIGITS = 5
EVENING_SECONDS = 12 * 3600
_MOST_GAMES = 50  # that a phone is remembered to have been vouched for in


class Guest(msgspec.Struct):
    """A phone or display that has given the room code."""

    id: int
    digest: Annotated[str, msgspec.Meta(pattern="^[0-9a-f]+$")]  # of its token, never stored
    person: Person = ""  # its owner
    games: list[str] = []  # the ids of those in which it was vouched for as that person's
    wants: Person | None = None  # who it has asked to be; blank for a newcomer
    name: str = ""  # the last that it was given, or gave

    def __post_init__(self) -> None:
        self.name = clean_name(self.name)


class _RoomFile(msgspec.Struct):
    """The contents of room.json."""

    code: str
    bound: tuple[str, int] | None
    guests: object
    host: Person


class Room:
    """The room code and the guests of one evening."""

    def __init__(self, path: Path, post: Post, *, resuming: bool = False) -> None:
        """A new game keeps this evening's room; a resumed one keeps it however old it is."""
        self._file = JsonFile(path, VERSION, "phones.file", post, migrate_room)
        self.code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        self.guests: list[Guest] = []
        self.last_bound: tuple[str, int] | None = None
        self.players: tuple[Player, ...] = ()
        self.game = ""  # the id of the one that is being played
        self.host: Person = ""
        stored = self._file.read()
        with contextlib.suppress(OSError):
            if stored and (resuming or time.time() - path.stat().st_mtime < EVENING_SECONDS):
                self._restore(stored)
        if not resuming:
            self.last_bound = None

    def save(self) -> None:
        stored = _RoomFile(self.code, self.last_bound, self.guests, self.host)
        self._file.write(msgspec.structs.asdict(stored))

    def opens_to(self, code: str) -> bool:
        return secrets.compare_digest(fold(code).replace(" ", "").encode(), self.code.encode())

    def enter(self, most: int, present: Collection[int]) -> tuple[Guest, str] | None:
        """A new guest and its token, or None if the room is full."""
        number = max((guest.id for guest in self.guests), default=0) + 1
        if len(self.guests) >= most:
            gone = next((g for g in self.guests if not self.seat(g) and g.id not in present), None)
            if gone is None:
                return None
            self.guests.remove(gone)
        token = secrets.token_urlsafe(24)
        self.guests.append(Guest(number, _digest(token)))
        return self.guests[-1], token

    def bearer(self, token: str) -> Guest | None:
        digest = _digest(token)
        return next((g for g in self.guests if secrets.compare_digest(g.digest, digest)), None)

    def guest(self, number: int) -> Guest | None:
        return next((guest for guest in self.guests if guest.id == number), None)

    def trusts(self, guest: Guest) -> bool:
        """Whether it may be shown its owner's pages. Between games they hold no secret."""
        return bool(guest.person) and (not self.game or self.game in guest.games)

    def seat(self, guest: Guest) -> Seat:
        return seat_of(self.players, guest.person) if self.trusts(guest) else NOBODY

    def claim(self, guest: Guest) -> Seat | None:
        """The seat that it is waiting for, or NOBODY for any."""
        if self.seat(guest):
            return None
        if guest.wants is None:
            return seat_of(self.players, guest.person) or None
        asked = seat_of(self.players, guest.wants) or seat_named(self.players, guest.name)
        return asked if asked or guest.name else None

    def lay(
        self, players: Sequence[Player], game: str = "", trusted: Collection[Person] = ()
    ) -> None:
        self.players, self.game = tuple(players), game
        for guest in self.guests:
            if seat := seat_of(players, guest.person):
                guest.name = players[seat - 1].name if guest.wants is None else guest.name
        for player in (player for player in players if player.person in trusted):
            owned = [guest for guest in self.guests if guest.person == player.person]
            asking = [guest for guest in self.guests if self.claim(guest) == player.seat]
            for guest in (owned or asking)[:1]:
                self.admit(guest, player.person)

    def ask(self, guest: Guest, seat: Seat, typed: str, present: Collection[int]) -> None:
        """Records a claim on a seat, or by name on any. A `UserError` has words for the phone."""
        if seat and not 1 <= seat <= len(self.players):
            raise UserError("There is no such seat.")
        if seat and (self.players[seat - 1].name or not typed.strip()):
            name = self.players[seat - 1].name
        else:
            name = _checked(typed)
            seat = seat_named(self.players, name) or seat
        for other in (g for g in self.guests if g is not guest and g.id in present):
            taken = seat and self.seat(other) == seat
            if taken and not (typed.strip() and self.players[seat - 1].name):
                raise UserError("That seat is on another phone. Leave it there first.")
            if name and fold(other.name) == fold(name) and (taken or self.claim(other) is not None):
                raise UserError(f"Two players are called {name}. Add an initial to one of them.")
        if not self.seat(guest):
            guest.name, guest.wants = name, self.players[seat - 1].person if seat else ""

    def admit(self, guest: Guest, person: Person) -> None:
        """Makes it that person's only phone, and vouches for it in this game."""
        if not (seat := seat_of(self.players, person)):
            return
        for rival in (other for other in self.guests if other is not guest):
            if rival.person == person or self.claim(rival) == seat:
                self.stand(rival)
        earlier = [game for game in guest.games if guest.person == person and game != self.game]
        guest.games = [*earlier, *filter(None, [self.game])][-_MOST_GAMES:]
        guest.person, guest.name, guest.wants = person, self.players[seat - 1].name, None
        self.host = self.host or person

    def stand(self, guest: Guest) -> None:
        guest.person, guest.games, guest.name, guest.wants = "", [], "", None

    def _restore(self, data: object) -> None:
        try:
            stored = msgspec.convert(data, _RoomFile)
        except msgspec.ValidationError:
            self._file.set_aside("damaged")
            return
        self.code, self.last_bound, self.host = stored.code, stored.bound, stored.host
        self.guests, _ = self._file.entries(stored.guests, Guest, "phone")


def _checked(typed: str) -> str:
    name = clean_name(typed)
    if "=" in name or not name or is_seat_number(name):
        raise UserError("Type your name first, with no = in it.")
    return name


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
