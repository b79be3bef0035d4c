"""A game's public facts, for screens. Built by adding what all may know, never by hiding."""

from dataclasses import dataclass

from narrator.core.lines import Line
from narrator.core.seats import Player


@dataclass(frozen=True)
class Token:
    """Something that lies in front of a player, such as a possession."""

    color: str
    covered: bool = False


@dataclass(frozen=True)
class Place:
    player: Player
    out: bool = False
    marked: bool = False  # the victim, the leader, a winner
    note: Line | None = None  # a few words, such as a revealed card
    score: int | None = None
    tokens: tuple[Token, ...] = ()


@dataclass(frozen=True)
class Chapter:
    """One part of the closing "what really happened"."""

    title: Line
    events: tuple[Line, ...]


@dataclass(frozen=True)
class Board:
    phase: Line
    places: tuple[Place, ...]
    notes: tuple[Line, ...] = ()  # what lies in the middle: the deck, the prize, the suspects
    timeline: tuple[Chapter, ...] = ()  # only once the game is over
