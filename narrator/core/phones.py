"""What passes between a table and its phones: worded pages one way, taps the other."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from narrator.core.commands import Value
from narrator.core.events import Event
from narrator.core.seats import NOBODY, Player, Seat
from narrator.core.view import Invitation, SeatView


@dataclass(frozen=True)
class Choice:
    value: Value
    label: str
    seat: Seat = NOBODY  # the player that it stands for
    backers: tuple[str, ...] = ()  # teammates who are pointing at it


@dataclass(frozen=True)
class Field:
    """One of `choices`, a number within `bounds`, or `typed` text."""

    name: str
    prompt: str
    choices: tuple[Choice, ...] = ()
    bounds: tuple[int, int] | None = None
    typed: bool = False


@dataclass(frozen=True)
class Button:
    id: str
    label: str
    fields: tuple[Field, ...] = ()
    minor: bool = False  # drawn small
    careful: bool = False  # with no fields, it needs a second tap


@dataclass(frozen=True, repr=False)
class Page:
    """All that one seat is shown besides the `SharedPage`."""

    turn: int = 0  # a tap names it, and counts only while it lasts
    prompt: str = ""
    buttons: tuple[Button, ...] = ()
    decoy: bool = False  # drawn like any other page, so that it glows the same, but dead
    note: str = ""
    secret: str = ""  # seen only while held down
    hand: tuple[str, ...] = ()  # likewise


@dataclass(frozen=True)
class SharedPage:
    """Public facts, for every phone and for the screen on the table."""

    phase: str = ""
    dark: bool = False
    chairs: tuple[SeatView, ...] = ()
    notes: tuple[str, ...] = ()
    captions: tuple[str, ...] = ()
    clock: str = ""
    waiting: tuple[Seat, ...] = ()  # who has yet to answer a poll
    timeline: tuple[tuple[str, tuple[str, ...]], ...] = ()
    inviting: bool = False  # show how to join


@dataclass(frozen=True)
class Holder:
    """The phone that has a seat."""

    phone: int
    name: str
    present: bool
    admitted: bool  # until the table has been told of it, it gets no page and its taps are dropped


@dataclass(frozen=True, repr=False)
class Tapped(Event):
    """Well-formed, and from that seat's phone, but not yet checked against the question."""

    seat: Seat
    turn: int
    button: str
    values: tuple[tuple[str, Value], ...] = ()
    final: bool = True  # False only points, for teammates to see


@dataclass(frozen=True)
class SeatsChanged(Event):
    """A phone has joined, moved, dropped off or come back: see `Phones.holders`."""


class Phones(Protocol):
    """No method waits for a phone."""

    @property
    def invitation(self) -> Invitation: ...

    @property
    def holders(self) -> Mapping[Seat, Holder]: ...

    def open_seats(self, count: int) -> None:
        """Let phones take any of this many seats, under names that they type."""

    def fix_seats(self, players: Sequence[Player]) -> None:
        """Let phones take only these seats. A phone loses a seat that is now somebody else's."""

    def admit(self, phone: int, seat: Seat) -> None: ...

    def show(self, display: SharedPage, pages: Mapping[Seat, Page]) -> None:
        """A phone is sent only what differs from the last that it was sent."""

    def close(self) -> None: ...
