"""From a game's question to whole commands: blanks are filled and read-backs confirmed."""

from collections.abc import Mapping
from dataclasses import replace

from narrator.conversation.asides import Cancelled, TimeIsUp
from narrator.conversation.dialogue import Dialogue
from narrator.conversation.prompt import Draft, Fill, Prompt
from narrator.core.commands import Command, TimeUp, Value
from narrator.core.lines import Line
from narrator.core.questions import YES_NO, Move, Question
from narrator.core.slots import ElapsedSlot, Slot

PATIENCE = 90  # seconds of silence that count as an answer, where the question has one


def prompt_for(question: Question, *, twice: bool = False) -> Prompt:
    return Prompt(
        question.line,
        question.moves,
        rulings=question.rulings,
        polled=question.polled,
        secret=not question.to.public,
        twice=twice,
        chatty=question.chatty,
        patience=PATIENCE if question.silence else None,
    )


def obtain(dialogue: Dialogue, prompt: Prompt) -> list[tuple[Draft, Command]] | None:
    """Ask until there is a whole answer. None if patience runs out."""
    try:
        dialogue.alarm_set = dialogue.countdown is not None
        while True:
            try:
                drafts = dialogue.ask(prompt)
                if drafts is None:
                    return None
                whole = [complete(dialogue, prompt, draft) for draft in drafts]
                return [(draft, draft.move.command(**draft.values)) for draft in whole]
            except Cancelled:
                continue
            except TimeoutError:
                return None
    except TimeIsUp:
        return [(Draft(Move(TimeUp)), TimeUp())]
    finally:
        dialogue.alarm_set = False


def complete(dialogue: Dialogue, prompt: Prompt, draft: Draft) -> Draft:
    """Raises `Cancelled` if the table backs out, and `TimeoutError` if it falls silent."""
    move, values = draft.move, dict(draft.values)
    if prompt.polled and move.actor and move in prompt.moves:
        values.setdefault(move.actor.name, prompt.polled[0])
    for slot in move.slots:
        if isinstance(slot, ElapsedSlot):
            countdown = dialogue.countdown
            values[slot.name] = round(countdown.ran(dialogue.stage.now())) if countdown else 0
        elif slot.default is not None:
            values.setdefault(slot.name, slot.default)
        while slot.name not in values:
            values.update(_fill(dialogue, prompt, move, slot))
    whole = Draft(move, values)
    if move.read_back:
        line = Line(move.read_back, **whole.facts(dialogue.players))
        with dialogue.clock_stopped():
            answer = dialogue.ask(Prompt(line, YES_NO, nested=True))
        if not answer or answer[0].move is not YES_NO[0]:
            raise Cancelled
    return whole


def _fill(dialogue: Dialogue, prompt: Prompt, move: Move, slot: Slot) -> Mapping[str, Value]:
    follow_up = replace(
        prompt,
        line=slot.prompt or Line("how.which"),
        moves=(Move(Fill, (slot,)),),
        rulings=(move,),  # people often answer by saying the whole sentence again
        polled=(),
        chatty=False,
        explained=True,
        nested=True,
    )
    with dialogue.clock_stopped():
        answer = dialogue.ask(follow_up)
    if answer is None:
        raise TimeoutError
    return answer[0].values
