"""The questions that are asked in the middle of another, and can be backed out of."""

from collections.abc import Sequence
from dataclasses import replace

from narrator.conversation import asides
from narrator.conversation.focus import Stage
from narrator.conversation.frames.frame import Outcome, Stop
from narrator.conversation.frames.phrasing import Manner
from narrator.conversation.frames.question import QuestionFrame
from narrator.conversation.prompt import Draft, Fill, Prompt
from narrator.core.lines import Line
from narrator.core.questions import DONE, YES_NO, Move
from narrator.core.slots import Slot

MENU_PATIENCE = 20  # a menu opened by accident closes by itself
_BACKING_OUT = (asides.Cancel, asides.Undo, asides.Menu)
_SKIP = replace(DONE, label=Line("move.skip"))


class Nested(QuestionFrame):
    """A question that "cancel", "undo" and "menu" all back out of, unless they answer it."""

    stage = Stage.NESTED

    def interrupts_play(self) -> bool:
        return True

    def expects(self, draft: Draft) -> bool:
        return super().expects(draft) or draft.move.command in _BACKING_OUT

    def take(self, drafts: Sequence[Draft]) -> Outcome:
        if super().expects(drafts[0]):
            return super().take(drafts)
        self.conversation.memory.note_taken(drafts, self.conversation.table.players)
        self.conversation.playback.owe_tone()
        return Stop.CANCEL


class FillSlot(Nested):
    """The question for one blank of a move, such as "Plus two on whom?"."""

    def __init__(self, slot: Slot, move: Move, prompt: Prompt, manner: Manner) -> None:
        """It is as secret, and as patient, as the question that the move answers."""
        asked = Prompt(
            slot.prompt or Line("how.which"),
            (Move(Fill, (slot,)), *([] if slot.default is None else [_SKIP])),
            question=prompt.question,
            addressees=prompt.addressees,
            secret=prompt.secret,
            rulings=(move,),  # people often answer by saying the whole sentence again
        )
        super().__init__(asked, manner=replace(manner, explained=True, brief=None))


class ReadBack(Nested):
    """The question before a step that cannot be taken back. "No, Cy" puts a wrong value right."""

    def __init__(self, line: Line, draft: Draft) -> None:
        guess = draft if draft.values else None
        super().__init__(Prompt(line, YES_NO, rulings=(draft.move,) if guess else ()), guess=guess)


class Menu(Nested):
    """A short list of the narrator's own. With a `question`, its entries are rulings on that."""

    def __init__(self, line: Line, *moves: Move, question: str = "") -> None:
        prompt = Prompt(line, moves, question=question)
        super().__init__(prompt, manner=Manner(patience=MENU_PATIENCE))
