"""The roles of hidden-role games: as a role file defines them, and as players see them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from narrator.core.lines import Line


class Side(StrEnum):
    GOOD = "good"
    EVIL = "evil"
    ALONE = "alone"


class Power(StrEnum):
    """What a role does at night."""

    PROTECT = "protect"
    INVESTIGATE = "investigate"
    KILL = "kill"
    BLOCK = "block"
    MEET = "meet"


@dataclass(frozen=True)
class RoleDefinition:
    """One table of a role file. Journals store these fields by name."""

    id: str
    name: str
    number: int  # what is keyed for it
    sounds_like: str = ""  # as a player's
    about: str = ""
    side: Side = Side.GOOD
    looks_evil: bool = False
    night: Power | None = None
    uses: int | None = None  # None is every night
    shoots: bool = False
    wins_if_sentenced: bool = False


OwnRoles: TypeAlias = tuple[RoleDefinition, ...]  # those that a group has written for itself


@dataclass(frozen=True, eq=False)
class RoleCard:
    """What anybody may know of a role: for the sheet, the phones and questions about the rules."""

    id: str
    number: int
    name: Line
    plural: Line
    rule: Line
    own: bool  # the group's, and not the game's
