"""What may be answered now, and what an input can make of an event."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from narrator.conversation.asides import Aside
from narrator.conversation.grammar import Phrasebook
from narrator.conversation.prompt import NOTHING_ASKED, Draft, Prompt
from narrator.core.answers import Source, may_answer
from narrator.core.lines import Line
from narrator.core.questions import Move, Timer
from narrator.core.seats import Player


@dataclass(frozen=True)
class OpenPrompts:
    """The prompts that are open together, the first of them asked aloud, and their setting."""

    prompts: tuple[Prompt, ...]
    phrasebook: Phrasebook
    players: tuple[Player, ...] = ()
    timer: Timer | None = None  # the game's, even while another prompt holds it
    shortcuts: tuple[Move, ...] = ()
    dark: bool = False
    deaf: bool = False
    early: bool = False  # the narrator is still leading up to them

    @property
    def first(self) -> Prompt:
        return self.prompts[0] if self.prompts else NOTHING_ASKED

    def open_to(self, source: Source) -> Prompt:
        prompt = self._asked_of(source)
        return replace(prompt, shortcuts=self.shortcuts) if self.shortcuts else prompt

    def _asked_of(self, source: Source) -> Prompt:
        """At "did you say…?", the question behind it can be answered too."""
        match [prompt for prompt in self.prompts if may_answer(source, prompt)]:
            case [Prompt(guess=Draft()) as check, behind, *_]:
                moves = check.moves + behind.moves
                return replace(behind, moves=moves, chatty=False, guess=check.guess)
            case [first, *_]:
                return first
        return NOTHING_ASKED

    def is_aside(self, draft: Draft) -> bool:
        """A menu's own entries are answers to it, though elsewhere they are asides."""
        command = draft.move.command
        return issubclass(command, Aside) and not any(p.move_for(command) for p in self.prompts)

    def accept(self, drafts: Sequence[Draft]) -> list[Draft]:
        """Each with its question's id; none if its source may not answer, or it is too late."""
        if not drafts or self.is_aside(drafts[0]):
            return list(drafts)
        first = drafts[0]
        for prompt in self.prompts:
            meant = prompt.move_for(first.move.command) and first.question in ("", prompt.question)
            if meant and may_answer(first.source, prompt):
                return [replace(draft, question=prompt.question) for draft in drafts]
        return []

    def renewed(self, draft: Draft) -> Draft:
        """With the legal values of now, for a draft that has been kept waiting."""
        moves = (prompt.move_for(draft.move.command) for prompt in self.prompts)
        return replace(draft, move=next(filter(None, moves), draft.move))


@dataclass(frozen=True)
class Doubt:
    """Somebody addressed the narrator, and perhaps meant `guess`. `question` asks if they did."""

    guess: tuple[Draft, ...] = ()
    question: Line | None = None


@dataclass(frozen=True)
class EarlyKey:
    """The start of an entry, for a prompt that has yet to be asked."""


Reading: TypeAlias = list[Draft] | Doubt | EarlyKey
