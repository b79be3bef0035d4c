"""What the conversation is about, in a game and out of one."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from narrator.conversation.prompt import Prompt
from narrator.conversation.subject import UndoOffer
from narrator.core.lines import Line
from narrator.core.questions import Question, Timer
from narrator.core.roles import RoleCard
from narrator.core.seats import Seat
from narrator.language.wording.wording import Wording
from narrator.session.anticipation import first_sentences
from narrator.session.match import Match


class Undoable(Protocol):
    def undo_obstacle(self) -> Line | None: ...

    def undo_offer(self, seat: Seat, *, host: bool) -> UndoOffer | None: ...


@dataclass(frozen=True)
class MatchSubject:
    """A `Subject`: a game, or a page of the menu. `undoable` is what an undo would change."""

    name: str
    sentences: Path | None
    match: Match
    undoable: Undoable | None
    roles: tuple[RoleCard, ...] = ()

    @property
    def timer(self) -> Timer | None:
        pending = self.match.game.pending
        return pending.timer if isinstance(pending, Question) else None

    @property
    def unsaved(self) -> bool:
        return self.match.unsaved

    @property
    def answered(self) -> Collection[Seat]:
        return self.match.answered()

    def likely_replies(self, prompt: Prompt, wording: Wording) -> Iterator[str]:
        return first_sentences(prompt, self.match.game.copy(), wording.copy())

    def status(self) -> list[Line]:
        return self.match.game.status()

    def fact(self, name: str, seat: Seat) -> list[Line]:
        return self.match.game.fact(name, seat)

    def undo_obstacle(self) -> Line | None:
        return self.undoable.undo_obstacle() if self.undoable else Line("undo.nothing")

    def undo_offer(self, seat: Seat, *, host: bool) -> UndoOffer | None:
        return self.undoable.undo_offer(seat, host=host) if self.undoable else None


@dataclass(frozen=True)
class NoSubject:
    """A `Subject` for the moments between games."""

    undoable: Undoable | None
    name = ""
    sentences = None
    roles = ()
    timer = None
    unsaved = False
    answered = ()

    def likely_replies(self, prompt: Prompt, wording: Wording) -> Iterator[str]:
        return iter(())

    def status(self) -> list[Line]:
        return []

    def fact(self, name: str, seat: Seat) -> list[Line]:
        return []

    def undo_obstacle(self) -> Line | None:
        return self.undoable.undo_obstacle() if self.undoable else Line("undo.nothing")

    def undo_offer(self, seat: Seat, *, host: bool) -> UndoOffer | None:
        return self.undoable.undo_offer(seat, host=host) if self.undoable else None
