"""A game's public facts, for screens. Built by adding what all may know, never by hiding.

A new board is shown once its passage has been said. A piece of it comes sooner if it names, in
`told_in`, how the keys of the lines that tell it begin.
"""

from dataclasses import KW_ONLY, dataclass, replace
from typing import Final

from narrator.core.lines import Line
from narrator.core.seats import Player, Seat

AT_ONCE: Final = ("",)  # for what the table has only just told the narrator


@dataclass(frozen=True)
class Token:
    """Something that lies in front of a player, such as a possession."""

    color: str
    covered: bool = False


@dataclass(frozen=True)
class Place:
    """One seat on the board. Every seat has one all game, even after its player has gone home."""

    player: Player
    out: bool = False
    gone: bool = False
    marked: bool = False  # the victim, the leader, a winner
    note: Line | None = None  # a few words, such as a revealed card
    score: int | None = None
    tokens: tuple[Token, ...] = ()
    told_in: tuple[str, ...] = ()  # a line that names players counts only for them


@dataclass(frozen=True)
class Prop:
    """Something that the pages draw. All of one kind appear together."""

    kind: str
    label: Line
    _: KW_ONLY
    value: str = ""  # which one of its kind: a role, a letter, a color
    seats: tuple[Seat, ...] = ()  # whose it is, or who points at it
    count: int = 0
    told_in: tuple[str, ...] = ()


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
    props: tuple[Prop, ...] = ()
    told_in: tuple[str, ...] = ()  # for the phase and the notes

    def towards(self, coming: "Board", line: Line) -> "Board":
        """This board, with the pieces of `coming` that the line tells. Marks wait for the end."""
        key, named = line.key, players_in(line)
        told = {
            new.player: new
            for new in coming.places
            if key.startswith(new.told_in) and (new.player in named or not named)
        }
        kinds = {prop.kind for prop in coming.props if key.startswith(prop.told_in)}
        middle = coming if key.startswith(coming.told_in) else self
        if not (told or kinds) and middle is self:
            return self
        return Board(
            middle.phase,
            tuple(replace(told.get(old.player, old), marked=old.marked) for old in self.places),
            middle.notes,
            self.timeline,
            (
                *(prop for prop in self.props if prop.kind not in kinds),
                *(prop for prop in coming.props if prop.kind in kinds),
            ),
            middle.told_in,
        )


def winners_prop(players: tuple[Player, ...], *told_in: str) -> Prop:
    """For the board of a game that is over."""
    label = Line("board.winners", who=players) if players else Line("board.no-winner")
    return Prop("winners", label, seats=tuple(p.seat for p in players), told_in=told_in)


def players_in(line: Line) -> tuple[Player, ...]:
    facts = (each for _, f in line.facts for each in (f if isinstance(f, tuple) else (f,)))
    return tuple(fact for fact in facts if isinstance(fact, Player))
