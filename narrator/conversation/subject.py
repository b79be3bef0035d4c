"""What the conversation is about: a game, a page of the menu, or nothing."""

from pathlib import Path
from typing import Protocol

from narrator.core.game import Game
from narrator.core.lines import Line
from narrator.core.questions import Timer
from narrator.core.seats import Player, Seat


class Subject(Protocol):
    """Public facts only, since anybody may ask for any of them."""

    @property
    def name(self) -> str:
        """What its lines' keys begin with."""

    @property
    def sentences(self) -> Path | None: ...

    @property
    def players(self) -> tuple[Player, ...]: ...

    @property
    def timer(self) -> Timer | None:
        """That of its open question."""

    @property
    def unsaved(self) -> bool:
        """Whether the disk has failed to take some of its moves."""

    def game_copy(self) -> Game | None:
        """To try answers on. Only what they would make it say aloud may be used."""

    def status(self) -> list[Line]: ...

    def fact(self, name: str, seat: Seat) -> list[Line]: ...

    def undo_obstacle(self) -> Line | None: ...
