"""What players, and the clock, tell a game."""

import re
from dataclasses import dataclass, fields
from typing import ClassVar, TypeAlias

from narrator.core.seats import Person, Seat

Value: TypeAlias = int | str


@dataclass(frozen=True)
class Command:
    """A frozen record of `Value` fields. Its verb is by default its name: `PlusTwo` is `plus-two`.

    The verb is the machine's trigger, the intent in `sentences.yaml` and the word in saved
    journals, so a released verb or field is never renamed.
    """

    verb: ClassVar[str]

    def __init_subclass__(cls, verb: str = "") -> None:
        cls.verb = verb or re.sub(r"(?<=.)(?=[A-Z])", "-", cls.__name__).lower()

    @property
    def values(self) -> dict[str, Value]:
        return {field.name: getattr(self, field.name) for field in fields(self)}


@dataclass(frozen=True)
class Done(Command):
    """Go on. Also says that a secret has been delivered."""


@dataclass(frozen=True)
class Yes(Command):
    pass


@dataclass(frozen=True)
class No(Command):
    pass


@dataclass(frozen=True)
class Pick(Command):
    seat: Seat


@dataclass(frozen=True)
class Number(Command):
    number: int


@dataclass(frozen=True)
class DrawLots(Command):
    """Let chance pick the seat that was asked for."""


@dataclass(frozen=True)
class Leave(Command):
    seat: Seat


@dataclass(frozen=True)
class Join(Command):
    name: str  # blank for somebody who goes by their seat's number
    person: Person = ""  # the loop fills it in


@dataclass(frozen=True)
class Volunteer(Command):
    """Somebody who is out will work the keypad at night. The table takes this, not the game."""


@dataclass(frozen=True)
class TimeUp(Command):
    """The question's timer ran out, or the table ended it."""
