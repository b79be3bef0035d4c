"""What the table tells the menu.

Some share their verbs with commands that work in every game, so that the words that a table
already knows do the right thing here too.
"""

from dataclasses import dataclass

from narrator.core.commands import Command
from narrator.core.seats import Seat

# The main page. An `Errand` closes it, and is left for the evening to carry out.


@dataclass(frozen=True)
class Errand(Command):
    pass


@dataclass(frozen=True)
class PlayGame(Errand, verb="play"):
    game: str


@dataclass(frozen=True)
class ResumeGame(Errand, verb="resume"):
    save: str


@dataclass(frozen=True)
class Discard(Errand):
    save: str


@dataclass(frozen=True)
class TakeBack(Errand):
    """Undo the move that ended the last game."""


@dataclass(frozen=True)
class OpenTimer(Errand):
    pass


@dataclass(frozen=True)
class OpenPlayers(Errand):
    pass


@dataclass(frozen=True)
class OpenRules(Errand):
    game: str


@dataclass(frozen=True)
class ClearStandings(Errand):
    pass


@dataclass(frozen=True)
class ChooseVolume(Errand, verb="set-volume"):
    level: int


@dataclass(frozen=True)
class UseTable(Errand):
    table: str


@dataclass(frozen=True)
class UseVoice(Errand):
    voice: str


@dataclass(frozen=True)
class UseSpeaker(Errand):
    device: str


@dataclass(frozen=True)
class UseMicrophone(Errand):
    device: str


@dataclass(frozen=True)
class KeyTwice(Errand):
    """Turn it on if it is off, and off if it is on."""


@dataclass(frozen=True)
class SayAddress(Errand):
    pass


@dataclass(frozen=True)
class GoodNight(Errand):
    pass


@dataclass(frozen=True)
class ShutDown(Errand):
    pass


@dataclass(frozen=True)
class LearnGame(Command, verb="teach-us"):
    game: str


@dataclass(frozen=True)
class KidsHere(Command):
    """Use the gentle voice."""


@dataclass(frozen=True)
class ReadStandings(Command):
    pass


@dataclass(frozen=True)
class OpenSettings(Command):
    pass


@dataclass(frozen=True)
class Wake(Command):
    """Read the main page again."""


@dataclass(frozen=True)
class GoBack(Command, verb="cancel"):
    """Leave a page with nothing more done. A long silence means this too."""


# Seating


@dataclass(frozen=True)
class Name(Command):
    name: str  # several, with commas between, fill the seats that follow


@dataclass(frozen=True)
class TakeSeat(Command, verb="join"):
    place: int


@dataclass(frozen=True)
class ChangeSeats(Command):
    seat: Seat
    other: Seat


@dataclass(frozen=True)
class Rename(Command):
    seat: Seat


@dataclass(frozen=True)
class SitOut(Command):
    """Of the next game. For somebody who is sitting out, come back in."""

    seat: Seat


@dataclass(frozen=True)
class Resize(Command):
    count: int


@dataclass(frozen=True)
class StartAfresh(Command):
    pass


# House rules


@dataclass(frozen=True)
class PickRule(Command):
    rule: str


@dataclass(frozen=True)
class SetChoice(Command):
    choice: str


@dataclass(frozen=True)
class SetText(Command):
    text: str


@dataclass(frozen=True)
class Restore(Command):
    """Back to the usual: one rule, or on the list of rules all of them."""
