"""Who sits where, and who may hear what."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Final, TypeAlias

Seat: TypeAlias = int  # 1, 2, 3, ... clockwise
NOBODY: Final[Seat] = 0
Person: TypeAlias = str  # somebody's id, which outlasts their seat, their phone and their name


@dataclass(frozen=True)
class Player:
    seat: Seat
    name: str = ""
    sounds_like: str = ""  # a spelling that the recogniser knows, where it does not know the name
    person: Person = ""  # blank until the roster has said who this is

    @property
    def label(self) -> str:
        return self.name or f"Seat {self.seat}"

    @property
    def entry(self) -> str:
        """As it would be typed; `seat_players` reads it back."""
        return f"{self.name}={self.sounds_like}" if self.sounds_like else self.name


def in_seats(players: Iterable[Player]) -> tuple[Player, ...]:
    """The same people in the same order, with their seats counted from 1 again."""
    return tuple(replace(player, seat=seat) for seat, player in enumerate(players, start=1))


def seat_of(players: Iterable[Player], person: Person) -> Seat:
    return next((p.seat for p in players if person and p.person == person), NOBODY)


@dataclass(frozen=True)
class Audience:
    """The whole table (`seats` is None) or only some seats. Who they are may itself be secret."""

    seats: tuple[Seat, ...] | None

    @property
    def public(self) -> bool:
        return self.seats is None

    def includes(self, seat: Seat) -> bool:
        return self.seats is None or seat in self.seats


TABLE: Final = Audience(None)
HOST: Final = Audience((-1,))  # the person who sits out and keeps the secrets


def only(seats: Seat | Iterable[Seat]) -> Audience:
    return Audience((seats,) if isinstance(seats, int) else tuple(sorted(seats)))
