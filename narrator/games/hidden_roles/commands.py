"""What a table says in a hidden-role game, besides the common commands."""

from dataclasses import dataclass

from narrator.core.commands import Command
from narrator.core.seats import Seat


@dataclass(frozen=True)
class AddCard(Command):
    card: str


@dataclass(frozen=True)
class RemoveCard(Command):
    card: str


@dataclass(frozen=True)
class UseDeck(Command):
    deck: str


@dataclass(frozen=True)
class SaveDeck(Command):
    pass


@dataclass(frozen=True, repr=False)  # no repr: it is a secret
class Hold(Command):
    """A player gives the card that they were dealt, on their phone."""

    seat: Seat
    card: str


@dataclass(frozen=True, repr=False)  # no repr: it is a secret
class Claim(Command):
    """The role that is awake keys a seat of its own."""

    seat: Seat


@dataclass(frozen=True)
class CorrectCard(Command):
    """The card that a player has turned over is not the one that the narrator named."""

    seat: Seat
    card: str


@dataclass(frozen=True)
class CallVote(Command):
    pass


@dataclass(frozen=True, repr=False)  # no repr: it is a secret
class Vote(Command):
    """One player's vote in a secret ballot."""

    voter: Seat
    seat: Seat


@dataclass(frozen=True)
class KeepTalking(Command):
    pass


@dataclass(frozen=True)
class Shoot(Command):
    """A player who has just gone out takes another along, or nobody."""

    seat: Seat


@dataclass(frozen=True)
class PutOut(Command):
    seat: Seat


@dataclass(frozen=True)
class BringBack(Command):
    seat: Seat


@dataclass(frozen=True)
class Reveal(Command):
    seat: Seat


@dataclass(frozen=True)
class CorrectRoles(Command):
    pass


@dataclass(frozen=True, repr=False)  # no repr: it can be a secret
class Show(Command):
    """The host reports the card of a player who is out."""

    card: str


@dataclass(frozen=True)
class Declare(Command):
    """The host ends the game."""

    ending: str
