"""What the table tells Dying Message. A suspect is a letter from A to F."""

from dataclasses import dataclass

from narrator.core.commands import Command
from narrator.core.seats import Seat


@dataclass(frozen=True)
class ChooseMode(Command, verb="mode"):
    mode: str


@dataclass(frozen=True)
class UseFriends(Command):
    """Name six people to stand in for the suspect cards."""


@dataclass(frozen=True)
class NameFriend(Command):
    name: str


@dataclass(frozen=True)
class KeyDie(Command):
    """What the wooden die shows."""

    suspect: str


@dataclass(frozen=True)
class LockIn(Command):
    """A speedy player's own murderer."""

    seat: Seat
    suspect: str


@dataclass(frozen=True)
class AskAgain(Command):
    """The victim has forgotten the murderer."""


@dataclass(frozen=True)
class GrabFelt(Command):
    seat: Seat
    seconds: int


@dataclass(frozen=True)
class Accuse(Command):
    """The detectives' one answer."""

    suspect: str


@dataclass(frozen=True)
class MakeGuess(Command, verb="guess"):
    """One competing detective's answer."""

    seat: Seat
    suspect: str


@dataclass(frozen=True)
class VoidScene(Command):
    """The message held a forbidden hint."""


@dataclass(frozen=True)
class Award(Command):
    giver: Seat
    author: Seat
