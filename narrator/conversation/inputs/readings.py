"""What an input can make of an event."""

from dataclasses import dataclass
from typing import TypeAlias

from narrator.conversation.prompt import Draft, Prompt
from narrator.core.events import Pressed
from narrator.core.lines import Line


@dataclass(frozen=True)
class Doubt:
    """Somebody addressed the narrator, and perhaps meant `guess`."""

    guess: tuple[Draft, ...] = ()
    question: Line | None = None  # if the doubt is about the words, and not their meaning


@dataclass(frozen=True)
class Refused:
    """Keys or words that mean nothing here, or an illegal value."""

    reason: Line


@dataclass(frozen=True)
class Misplaced:
    """A move that belongs to another moment, given while this prompt was open to its source."""

    prompt: Prompt


@dataclass(frozen=True)
class EarlyKey:
    """The start of an entry, for a prompt that has yet to be asked."""

    pressed: Pressed


Miss: TypeAlias = Doubt | Refused | Misplaced | EarlyKey
Reading: TypeAlias = list[Draft] | Miss  # no drafts: the event was no answer, or only part of one
