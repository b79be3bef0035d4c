"""What every table does: it takes secret choices to the game, and secret answers to players."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from narrator.conversation.conversation import Conversation
from narrator.conversation.prompt import Draft, Prompt
from narrator.core.answers import Answer, ByNarrator
from narrator.core.cues import Say
from narrator.core.game import Game
from narrator.core.questions import DONE, Question
from narrator.tables.telling import Telling


class ChoiceChanged(Exception):
    """A secret choice has been keyed again, while it could still be undone."""

    def __init__(self, answers: list[Answer]) -> None:
        super().__init__()
        self.answers = answers


class Table(Protocol):
    """What the whole table hears and sees of it never depends on who is asked or told."""

    @property
    def listens_at_night(self) -> bool: ...

    def get_ready(self, kind: str) -> None:
        """Say what the table needs for secrets of this kind, and teach it what it does not know."""

    def ask(self, questions: Sequence[Question], *, again: bool) -> list[Answer]:
        """One breath's answers to any of these. `again` follows a refusal, and asks in silence."""

    def tell(self, telling: Telling) -> None: ...

    def roll_call(self, tellings: Sequence[Telling], before: str = "") -> None:
        """One for each of many seats. `before` is as in `RollCall.before_roll_call`."""

    def follow(self, game: Game, notes: Sequence[Say] = ()) -> None:
        """The game has moved on, with these private notes."""

    def before_dark(self) -> None:
        """The table is about to be told to close its eyes."""

    def clear(self) -> None:
        """Put away what was private to one call, because it has ended or been undone."""

    def start_over(self) -> None:
        """Forget how far a poll had got, after an undo or a resume."""

    def finish(self) -> None:
        """Put away all that was private to the game."""


def open_to_change(prompt: Prompt, choice: Question | None) -> Prompt:
    """So that, at this prompt, keys can also give the last choice afresh. See `unchanged`."""
    if choice is None:
        return prompt
    moves = (*prompt.moves, *(move for move in choice.moves if move not in prompt.moves))
    return replace(prompt, moves=moves, question=choice.id, addressees=choice.to)


def unchanged(drafts: list[Draft] | None) -> list[Draft] | None:
    """Raises `ChoiceChanged` for anything but a plain Enter."""
    if drafts and drafts[0].move != DONE:
        raise ChoiceChanged([draft.answer() for draft in drafts])
    return drafts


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
