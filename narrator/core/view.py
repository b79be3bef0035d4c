"""What a shared screen shows, already in words. Public facts only."""

from dataclasses import dataclass, field
from typing import Protocol

from narrator.core.board import Token
from narrator.core.lines import Line
from narrator.core.seats import Person, Seat


@dataclass(frozen=True)
class SeatView:
    seat: Seat
    name: str
    out: bool = False
    marked: bool = False
    note: str = ""
    score: int | None = None
    tokens: tuple[Token, ...] = ()
    art: str = ""  # the key of the note's line, by which the pages choose a drawing


@dataclass(frozen=True)
class PropView:
    kind: str
    label: str
    value: str = ""
    seats: tuple[Seat, ...] = ()
    count: int = 0


@dataclass(frozen=True)
class Moment:
    """A line of a game's latest passage, from when it begins to be said."""

    key: str
    seats: tuple[Seat, ...] = ()  # the players that it names
    count: int = 0


@dataclass(frozen=True)
class Standing:
    name: str
    tonight: int  # wins
    wins: int  # of all time
    games: int
    person: Person = ""


@dataclass(frozen=True)
class TimerView:
    seconds: int
    paused: bool


@dataclass(frozen=True)
class NamedTimerView:
    """A timer that the table has set for itself."""

    name: str
    seconds: int  # left
    paused: bool = False
    ringing: bool = False
    id: str = field(default="", compare=False)  # by which an order picks it


@dataclass(frozen=True)
class Invitation:
    """How phones join."""

    host: str
    port: int
    code: str
    advice: tuple[Line, ...] = ()  # to be said first
    name: str = ""  # the machine's own on the local network, for a browser that refuses a number

    @property
    def address(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"http://{host}:{self.port}"

    @property
    def named_address(self) -> str:
        return f"http://{self.name}:{self.port}" if self.name else ""

    @property
    def link(self) -> str:
        """For the QR code. A browser keeps the part after # to itself."""
        return f"{self.address}/#{self.code}"


@dataclass(frozen=True)
class View:
    title: str = ""
    phase: str = ""
    scene: str = ""  # the key of the phase's line
    dark: bool = False
    seats: tuple[SeatView, ...] = ()
    notes: tuple[str, ...] = ()
    props: tuple[PropView, ...] = ()
    moments: tuple[Moment, ...] = ()
    standings: tuple[Standing, ...] = ()
    timeline: tuple[tuple[str, tuple[str, ...]], ...] = ()
    timer: TimerView | None = None  # the game's, and never a hidden one
    timers: tuple[NamedTimerView, ...] = ()  # the table's own; a hidden one only while it rings
    captions: tuple[str, ...] = ()  # the last lines said, oldest first
    story: tuple[str, ...] = ()  # the same, less those about keys
    said: int = 0  # how many lines have been said in all, so that new captions can be told apart
    question: str = ""
    legend: tuple[tuple[str, str], ...] = ()  # (keys, what they do or what to say)
    entry: str = ""  # what is being typed; always blank for a secret
    heard: str = ""
    notices: tuple[str, ...] = ()  # parts that are missing, with their cures
    invitation: Invitation | None = None  # while phones are joining


def clock_face(seconds: int) -> str:
    """Such as 4:05, or 1:04:05."""
    hours, minutes = divmod(seconds // 60, 60)
    return f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"


class Screen(Protocol):
    def show(self, view: View) -> None:
        """Must not block."""


class PrivateScreen(Protocol):
    def whisper(self, text: str) -> None:
        """Show a secret, until the next call, while others look away. Blank clears it."""
