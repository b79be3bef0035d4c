"""What a game wants done. There is no default audience."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from narrator.core.lines import Line
from narrator.core.seats import Audience


class Effect(StrEnum):
    """Every sound that the narrator can make besides speech."""

    HEARD = "heard"  # one short tone for each entry or spoken command
    REFUSED = "refused"
    TOLL = "toll"  # nightfall, a death
    DAWN = "dawn"
    START = "start"  # a timer begins
    ALARM = "alarm"  # a timer ends: heard across the room
    CHIME = "chime"  # a timer ends while eyes are closed
    FANFARE = "fanfare"


@dataclass(frozen=True)
class Say:
    """For certain seats it is shown privately where that is possible, and never spoken."""

    line: Line
    to: Audience


@dataclass(frozen=True)
class Sound:
    effect: Effect
    to: Audience


@dataclass(frozen=True)
class Wait:
    """A silence: for effect, or for hands to move."""

    seconds: float
    to: Audience


@dataclass(frozen=True)
class Eyes:
    """While they are closed, ambience plays, screens are dark and the microphone is off."""

    closed: bool
    to: Audience


@dataclass(frozen=True)
class Remember:
    """Keep something public for later games, which find it in `Setup.memory`."""

    name: str
    value: str
    to: Audience


@dataclass(frozen=True)
class GetReady:
    """Now is the time for the table to get ready for being told secrets: "yes-no" or "die"."""

    kind: str
    to: Audience


Cue: TypeAlias = Say | Sound | Wait | Eyes | Remember | GetReady
