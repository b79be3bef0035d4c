"""An answer, where it came from, and the one rule on who may give it."""

from dataclasses import dataclass
from typing import Protocol, TypeAlias

from narrator.core.commands import Command
from narrator.core.seats import Audience, Seat


@dataclass(frozen=True)
class ByVoice:
    pass


@dataclass(frozen=True)
class ByPad:
    """A keypad or a keyboard."""

    pad: str = ""


@dataclass(frozen=True)
class ByPhone:
    seat: Seat
    ruling: bool = False  # the host's, which speaks for the table


@dataclass(frozen=True)
class ByNarrator:
    """Nobody gave it: a timer ended, a silence ran out, or a secret was delivered."""


Source: TypeAlias = ByVoice | ByPad | ByPhone | ByNarrator


@dataclass(frozen=True, repr=False)  # no repr: it can be a secret
class Answer:
    question: str  # its id
    command: Command
    source: Source


class Addressed(Protocol):
    @property
    def addressees(self) -> Audience: ...

    @property
    def secret(self) -> bool: ...


def may_answer(source: Source, asked: Addressed) -> bool:
    """A phone answers only for its seat, and a voice never gives a secret.

    A pad is passed round, so it answers for whoever is asked.
    """
    match source:
        case ByPhone(seat, ruling):
            return asked.addressees.includes(seat) or (ruling and not asked.secret)
        case ByVoice():
            return not asked.secret
    return True
