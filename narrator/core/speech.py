"""What may be said at one moment, as data that needs no recogniser."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final, NamedTuple, TypeAlias

from narrator.core.commands import Value

WAKE_WORD: Final = "narrator"
REMARK: Final = "remark"  # the intent of examples that ask for nothing
UNANSWERABLE: Final = "unanswerable"  # and of questions to which the narrator has no answer

# (what is said or typed, the value that it gives). Forms that the recogniser has no words for,
# such as "7" or a rare name, still match typed text.
Forms: TypeAlias = tuple[tuple[str, Value], ...]


class Use(StrEnum):
    """How a phrase is matched. The last two mean nothing: they are there to be heard."""

    COMMAND = "command"
    REPORT = "report"  # told, so "can I block?" is not one; several may come in a breath
    EXACT = "exact"  # means this only with nothing around it: "what?"
    FACT = "fact"  # a question about how things stand
    RULE = "rule"  # a question about the rules
    ELSEWHERE = "elsewhere"  # belongs to another moment of the game
    SPARE = "spare"  # fillers, which are passed over. Its intent says where they may stand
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


class Blank(NamedTuple):
    """A place in an example for a value."""

    slot: str
    forms: str  # the name of the list that has its values
    stand_in: str  # what the example has there. Blanks with the same take the same kind of value.


class Example(NamedTuple):
    """A sentence that means an intent. Sentences like it are taken to mean the same."""

    intent: str  # or REMARK, or UNANSWERABLE
    text: str  # with a stand-in in each blank: "Sam bids seven"
    blanks: tuple[Blank, ...] = ()
    slots: tuple[tuple[str, Value], ...] = ()  # values that it gives with no blank


@dataclass(frozen=True)
class Grammar:
    phrases: tuple[Phrase, ...]
    wake_word: str = WAKE_WORD
    examples: tuple[Example, ...] = field(default=(), hash=False, repr=False)


@dataclass(frozen=True)
class Understood:
    intent: str
    slots: tuple[tuple[str, Value], ...]
    text: str
    woken: bool  # it began with the wake word
    then: tuple["Understood", ...] = ()  # further reports in the same breath
    literal: bool = True  # a template has it; otherwise it is only like some examples
    sure: float = 1.0  # of the meaning, given the words: from 0 to 1

    @property
    def meaning(self) -> object:
        """Equal for two sentences that ask for the same."""
        return [(each.intent, dict(each.slots)) for each in (self, *self.then)]


@dataclass(frozen=True)
class Remark:
    """Words that change nothing: "Ben has a block"."""

    text: str
    woken: bool
    sure: float
    question: bool = False  # one to which the narrator has no answer
