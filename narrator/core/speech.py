"""What may be said at one moment, as data that needs no recogniser."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final, TypeAlias

from narrator.core.commands import Value

WAKE_WORD: Final = "narrator"

# (what is said or typed, the value that it gives). Forms that the recogniser has no words for,
# such as "7" or a rare name, still match typed text.
Forms: TypeAlias = tuple[tuple[str, Value], ...]


class Use(StrEnum):
    """How a phrase is matched. The last two mean nothing: they are there to be heard."""

    COMMAND = "command"
    REPORT = "report"  # told, so "can I block?" is not one; several may come in a breath
    EXACT = "exact"  # means this only with nothing around it: "what?"
    HARMLESS = "harmless"  # costs nothing if wrong, so words may be left over
    FACT = "fact"  # any question that has words from its lists
    RULE = "rule"  # the same, but likelier where the question has "can I" or "what if"
    ELSEWHERE = "elsewhere"  # belongs to another moment of the game
    SPARE = "spare"  # words that change no meaning, and are passed over
    GUARD = "guard"  # words that change any meaning, and are never passed over


@dataclass(frozen=True)
class Phrase:
    """The ways to say one intent. The wake word may always come first."""

    intent: str
    templates: tuple[str, ...]  # hassil's syntax: "(vote|sentence) [for] {seat}"
    lists: tuple[tuple[str, Forms], ...] = ()  # by slot name
    bare: bool = False  # also counts with no wake word
    example: str = ""
    use: Use = Use.COMMAND
    counted: bool = False  # each list should get a value: with fewer heard, one may have been lost


@dataclass(frozen=True)
class Grammar:
    phrases: tuple[Phrase, ...]
    wake_word: str = WAKE_WORD


@dataclass(frozen=True)
class Understood:
    intent: str
    slots: tuple[tuple[str, Value], ...]
    text: str
    woken: bool  # it began with the wake word
    then: tuple["Understood", ...] = ()  # further reports in the same breath

    @property
    def meaning(self) -> object:
        """Equal for two sentences that ask for the same."""
        return [(each.intent, dict(each.slots)) for each in (self, *self.then)]
