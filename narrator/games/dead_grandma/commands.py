"""What the table tells Dead Grandma."""

from dataclasses import dataclass

from narrator.core.commands import Command
from narrator.core.seats import Seat


@dataclass(frozen=True)
class Prize(Command):
    color: str


@dataclass(frozen=True)
class EndGame(Command):
    """The possession deck and its discards have run out."""


@dataclass(frozen=True)
class Bid(Command):
    """A number card, bid or shown in a tiebreaker. There, 0 is having none."""

    seat: Seat
    number: int


@dataclass(frozen=True)
class Play(Command):
    """Something that a player does in a round. `by` is nobody when they go unnamed."""

    by: Seat


@dataclass(frozen=True)
class PlusTwo(Play):
    target: Seat


@dataclass(frozen=True)
class MinusTwo(Play):
    target: Seat


@dataclass(frozen=True)
class Draw(Play):
    pass


@dataclass(frozen=True)
class Invert(Play):
    pass


@dataclass(frozen=True)
class Swap(Play):
    target: Seat


@dataclass(frozen=True)
class Shame(Play):
    target: Seat
    color: str


@dataclass(frozen=True)
class Block(Play):
    pass


@dataclass(frozen=True)
class BlockDraw(Play):
    """A Block on a Draw 2 that was never reported."""


@dataclass(frozen=True)
class Steal(Play):
    target: Seat
    cost: str  # the discarded numbers, such as "5-6-7"; empty when they go unsaid


@dataclass(frozen=True)
class Pass(Play):
    pass


@dataclass(frozen=True)
class SetTotal(Command):
    target: Seat
    total: int


@dataclass(frozen=True)
class CorrectBid(Command):
    target: Seat
    number: int


@dataclass(frozen=True)
class GivePossession(Command):
    target: Seat
    color: str


@dataclass(frozen=True)
class TakePossession(Command):
    target: Seat
    color: str


@dataclass(frozen=True)
class Recolor(Command):
    """A possession was noted as `color`, and is really `really`."""

    target: Seat
    color: str
    really: str
