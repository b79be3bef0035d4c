"""What the conversation is about, in a game and out of one."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from narrator.conversation.prompt import Prompt
from narrator.core.lines import Line
from narrator.core.questions import Question, Timer
from narrator.core.seats import Seat
from narrator.language.wording.wording import Wording
from narrator.session.anticipation import first_sentences
from narrator.session.match import Match
from narrator.session.saves.history import History, undo_obstacle


@dataclass(frozen=True)
class MatchSubject:
    """A `Subject`: a game, or a page of the menu. `undoable` is what an undo would change."""

    name: str
    sentences: Path | None
    match: Match
    undoable: History

    @property
    def timer(self) -> Timer | None:
        pending = self.match.game.pending
        return pending.timer if isinstance(pending, Question) else None

    @property
    def unsaved(self) -> bool:
        return self.match.unsaved

    def likely_replies(self, prompt: Prompt, wording: Wording) -> Iterator[str]:
        return first_sentences(prompt, self.match.game.copy(), wording.copy())

    def status(self) -> list[Line]:
        return self.match.game.status()

    def fact(self, name: str, seat: Seat) -> list[Line]:
        return self.match.game.fact(name, seat)

    def undo_obstacle(self) -> Line | None:
        return undo_obstacle(self.undoable)


@dataclass(frozen=True)
class NoSubject:
    """A `Subject` for the moments between games."""

    undoable: History
    name = ""
    sentences = None
    timer = None
    unsaved = False

    def likely_replies(self, prompt: Prompt, wording: Wording) -> Iterator[str]:
        return iter(())

    def status(self) -> list[Line]:
        return []

    def fact(self, name: str, seat: Seat) -> list[Line]:
        return []

    def undo_obstacle(self) -> Line | None:
        return undo_obstacle(self.undoable)
