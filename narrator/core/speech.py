"""What may be said at one moment, as data that needs no recogniser."""

from dataclasses import dataclass
from typing import Final, TypeAlias

from narrator.core.commands import Value

WAKE_WORD: Final = "narrator"

# (what is said or typed, the value that it gives). Forms that the recogniser has no words for,
# such as "7" or a rare name, still match typed text.
Forms: TypeAlias = tuple[tuple[str, Value], ...]


@dataclass(frozen=True)
class Phrase:
    """The ways to say one intent. The wake word may always come first."""

    intent: str
    templates: tuple[str, ...]  # hassil's syntax: "(vote|sentence) [for] {seat}"
    lists: tuple[tuple[str, Forms], ...] = ()  # by slot name
    bare: bool = False  # also counts with no wake word
    example: str = ""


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
