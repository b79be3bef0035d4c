"""What passes between a table and its phones: worded pages one way, taps the other.

An `art` is the key of the line that the words came from. The pages choose a drawing by it.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Final, Protocol

from narrator.core.commands import Value
from narrator.core.events import Event
from narrator.core.seats import NOBODY, Person, Player, Seat
from narrator.core.view import (
    Invitation,
    Moment,
    NamedTimerView,
    PropView,
    SeatView,
    Standing,
    TimerView,
    View,
)

MENU_TURN: Final = 0  # what a tap in a phone's own menu names, since it answers no page


@dataclass(frozen=True)
class Choice:
    value: Value
    label: str
    seat: Seat = NOBODY  # the player that it stands for
    backers: tuple[str, ...] = ()  # teammates who are pointing at it
    art: str = ""
    note: str = ""


@dataclass(frozen=True)
class Field:
    """One of `choices`, a number within `bounds`, or `typed` text."""

    name: str
    prompt: str
    choices: tuple[Choice, ...] = ()
    bounds: tuple[int, int] | None = None
    typed: bool = False
    value: Value | None = None  # for a setting, what it is now


@dataclass(frozen=True)
class Button:
    id: str
    label: str
    fields: tuple[Field, ...] = ()
    _: KW_ONLY
    direct: bool = False  # its first field is shown at once
    minor: bool = False  # drawn small
    careful: bool = False  # with no fields, it is confirmed with another button
    note: str = ""  # what else it will do, or to what
    mark: int = 0  # a tap names it. It changes once the same button has counted from any phone
    only: tuple[tuple[Value, ...], ...] = ()  # the choices that go together, if not all do
    group: str = ""  # the part of the menu that it is in
    art: str = ""


@dataclass(frozen=True)
class Written:
    text: str
    art: str = ""
    title: str = ""


@dataclass(frozen=True, repr=False)
class Page:
    """All that one seat is shown besides the `SharedPage`."""

    turn: int = 0  # a tap names it, and counts only while it lasts
    prompt: str = ""
    buttons: tuple[Button, ...] = ()
    decoy: bool = False  # drawn like any other page, so that it glows the same, but dead
    note: str = ""
    secret: str = ""  # seen only while held down
    secret_art: str = ""
    hand: tuple[str, ...] = ()  # likewise
    hand_art: str = ""
    menu: tuple[Button, ...] = ()
    alert: str = ""  # why this phone's last tap did nothing


@dataclass(frozen=True)
class SharedPage:
    """Public facts, for every phone and for the screen on the table."""

    phase: str = ""
    scene: str = ""
    dark: bool = False
    chairs: tuple[SeatView, ...] = ()
    notes: tuple[str, ...] = ()
    props: tuple[PropView, ...] = ()
    moments: tuple[Moment, ...] = ()
    captions: tuple[str, ...] = ()
    caption: str = ""  # the last of them, unless it is the question
    question: str = ""
    at_keypad: bool = False  # nothing is asked of the phones, but something is of the keypad
    timer: TimerView | None = None
    timers: tuple[NamedTimerView, ...] = ()
    waiting: tuple[Seat, ...] = ()  # who has yet to answer
    timeline: tuple[tuple[str, tuple[str, ...]], ...] = ()
    standings: tuple[Standing, ...] = ()
    host: Seat = NOBODY
    inviting: bool = False  # the lobby is open

    @classmethod
    def of(cls, view: View) -> "SharedPage":
        """What it has in common with the other shared screens."""
        same = ("phase", "scene", "dark", "notes", "props", "moments", "timeline", "standings")
        shown = {name: getattr(view, name) for name in (*same, "timer", "timers")}
        return cls(chairs=view.seats, captions=view.story, **shown)


@dataclass(frozen=True)
class GameRules:
    game: str
    title: str
    pages: tuple[Written, ...]


@dataclass(frozen=True)
class Book:
    """What seldom changes: the pages' own words, and the rules."""

    words: Mapping[str, str]
    rules: tuple[GameRules, ...] = ()


@dataclass(frozen=True)
class Holder:
    """The phone that has a seat."""

    phone: int
    present: bool


@dataclass(frozen=True)
class Claim:
    """A phone that has asked for a seat. It gets no page until it is admitted."""

    phone: int
    person: Person  # blank for a newcomer, who will take any seat
    name: str


@dataclass(frozen=True, repr=False)
class Tapped(Event):
    """Well-formed, and from that seat's phone, but not yet checked against the question."""

    seat: Seat
    turn: int
    button: str
    values: tuple[tuple[str, Value], ...] = ()
    final: bool = True  # False only points, for teammates to see
    mark: int = 0  # the button's, as the phone saw it


@dataclass(frozen=True)
class SeatsChanged(Event):
    """A phone has asked, moved, dropped off or come back: see `Phones.holders` and `claims`."""


class Phones(Protocol):
    """No method waits for a phone."""

    @property
    def invitation(self) -> Invitation: ...

    @property
    def holders(self) -> Mapping[Person, Holder]:
        """Of everybody whose phone is trusted just now, whether or not they have a seat."""

    @property
    def claims(self) -> Sequence[Claim]: ...

    @property
    def host(self) -> Person: ...

    def lay(
        self, players: Sequence[Player], game: str = "", trusted: Collection[Person] = ()
    ) -> None:
        """Each phone follows its owner. In a `game`, one that was not vouched for in it must ask.

        The phones that belong to the `trusted`, or are asking to, are vouched for now.
        """

    def admit(self, phone: int, person: Person) -> None:
        """Grant a claim. Any other phone of that person's is theirs no more."""

    def turn_away(self, phone: int) -> None:
        """Refuse a claim."""

    def make_host(self, person: Person) -> None: ...

    def hand_out(self, book: Book) -> None: ...

    def show(self, display: SharedPage, pages: Mapping[Seat, Page]) -> None:
        """A phone is sent only what differs from the last that it was sent."""

    def close(self) -> None:
        """With a goodbye to every page."""
