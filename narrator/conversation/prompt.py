"""One turn of conversation: what is asked, and the answer as it takes shape."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field

from narrator.core.commands import Command, Value
from narrator.core.events import Event
from narrator.core.lines import Fact, Line, verbatim
from narrator.core.questions import Move
from narrator.core.seats import NOBODY, Player, Seat
from narrator.core.slots import ChoiceSlot, ElapsedSlot, SeatSlot, Slot

UNSAID = verbatim("")


@dataclass(frozen=True)
class Prompt:
    """A game's question, one blank of it, or a question of the table's own."""

    line: Line | None
    moves: tuple[Move, ...]
    _: KW_ONLY
    rulings: tuple[Move, ...] = ()
    polled: tuple[Seat, ...] = ()  # the first of them is being asked
    secret: bool = False  # keys only, and never echoed
    twice: bool = False  # counts only when the same is keyed twice running
    chatty: bool = False
    explained: bool = True  # say how to answer
    brief: Line | None = None  # said in place of the line and how to answer, until a reminder
    nested: bool = False  # can be backed out of
    patience: float | None = None  # seconds from its last word until it gives up
    until: float | None = None  # or the time on the clock when it does

    def open_slots(self, move: Move) -> list[Slot]:
        """The slots that a player fills, in the order that they are asked for."""
        filled = move.actor if self.polled and move in self.moves else None
        return [s for s in move.slots if s is not filled and not isinstance(s, ElapsedSlot)]

    @property
    def direct(self) -> tuple[Move, Slot] | None:
        """The move and slot that plain digits, or a plain name, go to."""
        for move in self.moves:
            if move.key is None and (slots := self.open_slots(move)):
                return move, next((s for s in slots if s.default is None), slots[0])
        return None


@dataclass(frozen=True)
class Fill(Command):
    """Stands in for a command while a single slot is asked for."""


@dataclass(frozen=True, repr=False)
class Draft:
    move: Move
    values: Mapping[str, Value] = field(default_factory=dict)

    def facts(self, players: tuple[Player, ...]) -> dict[str, Fact]:
        """The values as a line can say them."""
        given = [slot for slot in self.move.slots if slot.name in self.values]
        return {slot.name: _fact(slot, self.values[slot.name], players) for slot in given}

    def summary(self, players: tuple[Player, ...]) -> Line:
        facts = tuple(self.facts(players).values())
        if not facts:
            return self.move.title
        if self.move.key is None and self.move.label is None:
            return verbatim(facts)
        return Line("heard.move", move=self.move.title, values=facts)


@dataclass(frozen=True, repr=False)
class Answered(Event):
    """An answer that needs no parsing, such as a scenario's."""

    draft: Draft


def _fact(slot: Slot, value: Value, players: tuple[Player, ...]) -> Fact:
    if isinstance(slot, SeatSlot) and isinstance(value, int):
        return Line("word.nobody") if value == NOBODY else players[value - 1]
    if isinstance(slot, ChoiceSlot):
        return next((option.label for option in slot.options if option.value == value), value)
    return value
