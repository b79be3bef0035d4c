"""What devices put on the loop's queue, from any thread."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from narrator.core.lines import Line
from narrator.core.speech import Remark, Understood


class Event:
    pass


Post: TypeAlias = Callable[[Event], None]


@dataclass(frozen=True, repr=False)  # no repr: keys can be secrets
class Pressed(Event):
    """A `Key`'s value, or one printable character. Repeats of a held key are not posted."""

    key: str
    pad: str = ""  # tells pads apart; blank for the terminal


@dataclass(frozen=True)
class VolumePressed(Event):
    """A volume key, such as a speakerphone's. It is no answer, and interrupts nothing."""

    step: int  # 1 or -1


@dataclass(frozen=True, repr=False)
class Typed(Event):
    """A whole line, in place of speech."""

    text: str


@dataclass(frozen=True)
class Heard(Event):
    understood: Understood
    serial: int  # as given to `Ears.expect` with the grammar that it matched
    confidence: float = 1.0  # the probability that this is what was said


@dataclass(frozen=True)
class Unsure(Event):
    """Somebody seemed to address the narrator. Never posted for mere table talk."""

    guess: Understood | Remark | None
    serial: int
    confidence: float = 0.0  # the probability that the guess is what was said


@dataclass(frozen=True)
class LookedUp(Event):
    """The answer to one `Ears.look_up`: those of its words that the recogniser can hear."""

    known: frozenset[str] | None  # None when there is no recogniser


@dataclass(frozen=True)
class Spoken(Event):
    """The speaker has finished, or has dropped, the line or sound with this ticket."""

    ticket: int


class Part(StrEnum):
    SPEAKER = "speaker"
    VOICE = "voice"
    MICROPHONE = "microphone"
    RECOGNISER = "recogniser"
    KEYPAD = "keypad"
    DISK = "disk"


@dataclass(frozen=True)
class Fault(Event):
    """A part is missing or has failed. Posted once; the line names the cure."""

    part: Part
    line: Line
    detail: str = ""  # shown but not spoken: paths and addresses


@dataclass(frozen=True)
class Mended(Event):
    part: Part


@dataclass(frozen=True)
class Closed(Event):
    """Input has ended, or the process was asked to stop."""
