"""The blanks in an answer, each with its legal values."""

from dataclasses import KW_ONLY, dataclass

from narrator.core.commands import Value
from narrator.core.lines import Line
from narrator.core.seats import NOBODY, Seat


@dataclass(frozen=True)
class Slot:
    """One field of a command. Legal values are public: a secret never narrows them."""

    name: str
    _: KW_ONLY
    prompt: Line | None = None  # asks for this slot alone, when it was not given with the rest
    refusal: Line | None = None  # the rule that an illegal value breaks
    default: Value | None = None  # taken, unasked, when it is left out
    # For values of the slot before it, the only value that fits. Words may then leave it out.
    implied: tuple[tuple[Value, Value], ...] = ()

    def allows(self, value: Value) -> bool:
        raise NotImplementedError


@dataclass(frozen=True)
class SeatSlot(Slot):
    """With no `refusal`, a seat that exists but is not in `seats` is said to be out."""

    seats: tuple[Seat, ...]
    _: KW_ONLY
    nobody: bool = False
    actor: bool = False  # whoever gives the answer: a phone, or a poll's turn, fills it in
    others: bool = False  # phones leave out the actor's own seat; the game still checks

    def allows(self, value: Value) -> bool:
        return value in self.seats or (self.nobody and value == NOBODY)


@dataclass(frozen=True)
class NumberSlot(Slot):
    low: int
    high: int

    def allows(self, value: Value) -> bool:
        return isinstance(value, int) and self.low <= value <= self.high


@dataclass(frozen=True)
class SecondsSlot(NumberSlot):
    """A number of seconds, which can also be said with its units: "two minutes"."""


@dataclass(frozen=True)
class Option:
    value: Value
    number: int  # what is keyed for it
    label: Line
    words: tuple[str, ...] = ()  # ways to say it that `sentences.yaml` cannot know, such as names
    note: Line | None = None  # a few more words, for a screen


@dataclass(frozen=True)
class ChoiceSlot(Slot):
    """An option is said by its number, its `words`, or the slot's list in `sentences.yaml`."""

    options: tuple[Option, ...]
    _: KW_ONLY
    read_out: bool = True  # False where the numbers are obvious, or are on the printed sheet

    def allows(self, value: Value) -> bool:
        return any(option.value == value for option in self.options)


@dataclass(frozen=True)
class NameSlot(Slot):
    """A name: anything typed, or a common first name spoken.

    With a `prompt` it is asked for even if it has a default, which is then what a skip gives.
    """

    def allows(self, value: Value) -> bool:
        return isinstance(value, str)


@dataclass(frozen=True)
class WordSlot(Slot):
    """Whatever word its sentences give it. It has a default, since it cannot be asked for."""

    def allows(self, value: Value) -> bool:
        return isinstance(value, str)


@dataclass(frozen=True)
class DurationSlot(Slot):
    """Seconds, said with their units. It too has a default."""

    def allows(self, value: Value) -> bool:
        return isinstance(value, int) and value >= 0


@dataclass(frozen=True)
class ElapsedSlot(Slot):
    """Whole seconds that the question's timer has run. The table fills it in, never a player."""

    def allows(self, value: Value) -> bool:
        return isinstance(value, int) and value >= 0
