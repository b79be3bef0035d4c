"""What every table does: it takes secret choices to the game, and secret answers to players."""

from collections.abc import Sequence
from typing import Protocol

from narrator.conversation.conversation import Conversation
from narrator.conversation.prompt import Draft, Prompt
from narrator.core.answers import Answer, ByNarrator
from narrator.core.cues import Say
from narrator.core.game import Game
from narrator.core.questions import Question
from narrator.tables.telling import Telling


class Table(Protocol):
    """What the whole table hears and sees of it never depends on who is asked or told."""

    @property
    def can_deal(self) -> bool:
        """Whether each player can be shown a card in private."""

    @property
    def listens_at_night(self) -> bool: ...

    def ask(self, questions: Sequence[Question], *, again: bool) -> list[Answer]:
        """One breath's answers to any of these. `again` follows a refusal, and asks in silence."""

    def tell(self, telling: Telling) -> None: ...

    def roll_call(self, tellings: Sequence[Telling]) -> None:
        """One for each of many seats."""

    def follow(self, game: Game, notes: Sequence[Say] = ()) -> None:
        """The game has moved on, with these private notes."""

    def before_dark(self) -> None:
        """Eyes are about to close."""

    def clear(self) -> None:
        """Put away what was private to one call, because it has ended or been undone."""

    def start_over(self) -> None:
        """Forget how far a poll had got, after an undo or a resume."""

    def finish(self) -> None:
        """Put away all that was private to the game."""


def obtain(
    conversation: Conversation, question: Question, *prompts: Prompt
) -> tuple[list[Answer], Draft | None]:
    """The answers and the first as it was given, or what the question takes silence to mean."""
    drafts = conversation.ask(*prompts)
    conversation.new_passage()
    if drafts:
        return [draft.answer() for draft in drafts], drafts[0]
    assert question.silence is not None
    return [Answer(question.id, question.silence, ByNarrator())], None
