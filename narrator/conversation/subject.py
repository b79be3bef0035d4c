"""What the conversation is about: a game, a page of the menu, or nothing."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from narrator.conversation.prompt import Prompt
from narrator.core.lines import Line
from narrator.core.questions import Timer
from narrator.core.roles import RoleCard
from narrator.core.seats import Seat
from narrator.language.wording.wording import Wording


@dataclass(frozen=True)
class UndoOffer:
    """What one phone's undo would take back."""

    what: Line | None  # as it would be said afterwards; None for a secret
    mark: int  # differs once there is something else to take back


class Subject(Protocol):
    """The game or page that asides are about. Public facts only, since anybody may ask."""

    @property
    def name(self) -> str:
        """What its lines' keys begin with."""

    @property
    def sentences(self) -> Path | None: ...

    @property
    def roles(self) -> tuple[RoleCard, ...]: ...

    @property
    def timer(self) -> Timer | None:
        """That of its open question."""

    @property
    def unsaved(self) -> bool:
        """Whether the disk has failed to take some of its moves."""

    @property
    def answered(self) -> Collection[Seat]:
        """Those whose answers are in, in the poll that is open."""

    def likely_replies(self, prompt: Prompt, wording: Wording) -> Iterator[str]:
        """How the replies to its answers would start, for another thread to render ahead."""

    def status(self) -> list[Line]: ...

    def fact(self, name: str, seat: Seat) -> list[Line]: ...

    def undo_obstacle(self) -> Line | None: ...

    def undo_offer(self, seat: Seat, *, host: bool) -> UndoOffer | None: ...
