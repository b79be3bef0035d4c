"""What every table does: it takes secret choices to the game, and secret answers to players."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from narrator.conversation.conversation import Conversation
from narrator.conversation.frames.ask import Ask, ask
from narrator.conversation.frames.fixed_length import FixedLength
from narrator.conversation.frames.frame import Steps
from narrator.conversation.frames.phrasing import Manner
from narrator.conversation.prompt import PATIENCE, Draft, Prompt
from narrator.core.answers import Answer, ByNarrator
from narrator.core.cues import Say
from narrator.core.game import Game
from narrator.core.lines import Line
from narrator.core.questions import DONE, Move, Question
from narrator.core.seats import Audience
from narrator.tables.telling import Telling


@dataclass(frozen=True)
class Changed:
    """A secret choice that has been keyed again, while it could still be undone."""

    answers: list[Answer]


class Table(Protocol):
    """A way for secrets to travel. What all can hear or see of it never depends on who is awake."""

    @property
    def listens_at_night(self) -> bool: ...

    @property
    def wakes_nobody(self) -> bool:
        """Whether all sleepers can be told a secret at once, each on their own phone."""

    def get_ready(self, kind: str) -> Steps[None]:
        """Say what the table needs for secrets of this kind."""

    def ask(self, questions: Sequence[Question], *, again: bool) -> Steps[list[Answer]]:
        """One breath's answers to any of these. `again` follows a refusal, and asks in silence."""

    def tell(self, telling: Telling) -> Steps[Changed | None]:
        """Nothing is told if the choice that led to it is changed first."""

    def roll_call(self, tellings: Sequence[Telling]) -> Steps[None]:
        """One for each of many seats."""

    def follow(self, game: Game, notes: Sequence[Say] = ()) -> None:
        """The game has moved on, with these private notes."""

    def before_dark(self) -> Steps[None]:
        """The table is about to be told to close its eyes."""

    def clear(self) -> None:
        """Put away what was private to one call, because it has ended or been undone."""

    def start_over(self) -> None:
        """Forget how far a poll had got, after an undo or a resume."""

    def finish(self) -> None:
        """Put away all that was private to the game."""


def manner_of(question: Question) -> Manner:
    if question.goes_on_after is not None:
        return Manner(explained=False, patience=question.goes_on_after)
    return Manner(reference=question.reference, patience=PATIENCE if question.silence else None)


def ask_or_time_out(
    conversation: Conversation,
    question: Question,
    prompts: Sequence[Prompt],
    manner: Manner,
    receipt: Callable[[Draft], None] = lambda _: None,
) -> Steps[tuple[list[Answer], Draft | None]]:
    """The answers and the first as it was given, or what the question takes silence to mean.

    `receipt` gets each answer to a question of fixed length, at once.
    """
    if question.lasts:
        asking: Ask = FixedLength(*prompts, manner=manner, seconds=question.lasts, receipt=receipt)
    else:
        asking = ask(*prompts, manner=manner)
    drafts = yield from asking
    conversation.new_passage()
    if drafts:
        return [draft.answer() for draft in drafts], drafts[0]
    assert question.silence is not None
    return [Answer(question.id, question.silence, ByNarrator())], None


def pad_prompt(line: Line, to: Audience, move: Move = DONE) -> Prompt:
    """A step of a table's own routine, which is secret if it is for some seats only."""
    return Prompt(line, (move,), addressees=to, secret=not to.public)


def pad_step(prompt: Prompt, patience: float = PATIENCE) -> Ask:
    """Its line says what to key, so no hint follows."""
    return Ask(prompt, manner=Manner(explained=False, patience=patience))


def open_to_change(prompt: Prompt, choice: Question | None) -> Prompt:
    """So that, at this prompt, keys can also give the last choice afresh. See `change_in`."""
    if choice is None:
        return prompt
    moves = (*prompt.moves, *(move for move in choice.moves if move not in prompt.moves))
    return replace(prompt, moves=moves, question=choice.id, addressees=choice.to)


def change_in(drafts: Sequence[Draft] | None) -> Changed | None:
    """Anything but a plain Enter is one."""
    if drafts and drafts[0].move != DONE:
        return Changed([draft.answer() for draft in drafts])
    return None
