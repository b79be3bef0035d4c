"""What the stack expects just now. The grammar, keys, buttons and legend are made from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from narrator.conversation.asides import RESUME, Aside
from narrator.conversation.grammar import Phrasebook
from narrator.conversation.prompt import NOTHING_ASKED, Draft, Expected, Prompt
from narrator.conversation.table_state import TableState
from narrator.core.answers import Source, may_answer
from narrator.core.questions import Move
from narrator.core.slots import NameSlot


class Stage(Enum):
    """How the top frame stands to its prompts."""

    LEADING_UP = auto()  # they have yet to be asked, and an answer is kept until they are
    ASKED = auto()
    NESTED = auto()  # in the middle of another question, and can be backed out of
    LINGERING = auto()  # they were answered, and for a moment can be answered again


class Listening(Enum):
    """Which of the prompts' answers need the wake word. All else always does."""

    BARE = auto()  # none
    LATE = auto()  # all but the few that cannot be table talk
    WOKEN = auto()  # all


@dataclass(frozen=True)
class Focus:
    """The top frame's prompts, the first of them asked aloud, and what else is open."""

    table: TableState
    phrasebook: Phrasebook
    prompts: tuple[Prompt, ...] = ()
    stage: Stage = Stage.LEADING_UP
    listening: Listening = Listening.WOKEN
    guess: Draft | None = None  # what it asks about, which may be said again or corrected
    twice: bool = False
    text: str = ""  # the question as it was worded
    below: tuple[Prompt, ...] = ()  # what can still be said to the frames under it
    shortcuts: tuple[Move, ...] = ()  # timers' words and keys that outrank the prompts', just now

    @property
    def first(self) -> Prompt:
        return self.prompts[0] if self.prompts else NOTHING_ASKED

    @property
    def asked(self) -> tuple[Prompt, ...]:
        return tuple(prompt for prompt in self.prompts if not prompt.beside)

    @property
    def beside(self) -> tuple[Prompt, ...]:
        return tuple(prompt for prompt in self.prompts if prompt.beside)

    @property
    def early(self) -> bool:
        return self.stage is Stage.LEADING_UP

    @property
    def nested(self) -> bool:
        return self.stage is Stage.NESTED

    @property
    def secret(self) -> bool:
        """Whether somebody may be giving a secret, so that nothing keyed may show."""
        return self.table.eyes_closed or any(p.secret for p in self.prompts + self.below)

    @property
    def paused(self) -> bool:
        return any(prompt.move_for(RESUME.command) for prompt in self.prompts + self.below)

    def open_to(self, source: Source) -> Expected:
        prompts = [prompt for prompt in self.asked if may_answer(source, prompt)]
        prompt = prompts[0] if prompts else NOTHING_ASKED
        if self.guess and prompts[1:]:  # at "did you say…?", the question behind is open too
            prompt = replace(prompts[1], moves=prompt.moves + prompts[1].moves, chatty=False)
        if beside := tuple(each for each in self.beside if may_answer(source, each)):
            moves = (move for each in beside for move in each.moves)
            prompt = replace(prompt, rulings=(*prompt.rulings, *moves))
        any_words_will_do = prompt.direct and isinstance(prompt.direct[1], NameSlot)
        below = () if any_words_will_do else (move for p in self.below for move in p.rulings)
        return Expected(prompt, self.shortcuts, tuple(below), self.guess, beside)

    def is_aside(self, draft: Draft) -> bool:
        """A menu's own entries are answers to it, though elsewhere they are asides."""
        command, prompts = draft.move.command, self.prompts + self.below
        return issubclass(command, Aside) and not any(p.move_for(command) for p in prompts)

    def accept(self, drafts: Sequence[Draft]) -> list[Draft]:
        """Each with its question's id; none if its source may not answer, or it is too late."""
        if not drafts or self.is_aside(drafts[0]):
            return list(drafts)
        prompt = next((p for p in self.prompts + self.below if p.takes(drafts[0])), None)
        return [replace(draft, question=prompt.question) for draft in drafts] if prompt else []

    def renewed(self, draft: Draft) -> Draft:
        """With the legal values of now, for a draft that has been kept waiting."""
        moves = (prompt.move_for(draft.move.command) for prompt in self.prompts)
        return replace(draft, move=next(filter(None, moves), draft.move))
