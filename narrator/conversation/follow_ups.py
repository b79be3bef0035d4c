"""What must still be asked before a draft is a whole command."""

from dataclasses import replace

from narrator.conversation.prompt import Draft, Fill, Prompt
from narrator.core.answers import ByPhone
from narrator.core.commands import Value
from narrator.core.lines import Line
from narrator.core.questions import YES_NO, Move
from narrator.core.seats import Player
from narrator.core.slots import ElapsedSlot


def with_known_values(draft: Draft, prompt: Prompt, elapsed: int) -> Draft:
    """Fills the blanks that nobody is asked for."""
    move = draft.move
    known: dict[str, Value] = {s.name: s.default for s in move.slots if s.default is not None}
    if prompt.polled and move.actor and move in prompt.moves:
        known[move.actor.name] = prompt.polled[0]
    clock = {slot.name: elapsed for slot in move.slots if isinstance(slot, ElapsedSlot)}
    return replace(draft, values={**known, **draft.values, **clock})


def next_blank(draft: Draft, prompt: Prompt) -> Prompt | None:
    slot = next((slot for slot in draft.move.slots if slot.name not in draft.values), None)
    if slot is None:
        return None
    return replace(
        prompt,
        line=slot.prompt or Line("how.which"),
        moves=(Move(Fill, (slot,)),),
        rulings=(draft.move,),  # people often answer by saying the whole sentence again
        polled=(),
        timer=None,
        chatty=False,
        explained=True,
        brief=None,
        written=None,
        nested=True,
    )


def read_back(draft: Draft, players: tuple[Player, ...]) -> Prompt | None:
    """A wrong value can be put right in the reply: "no, Cy"."""
    if not draft.move.read_back or isinstance(draft.source, ByPhone):  # a phone asks for itself
        return None
    asked = Prompt(Line(draft.move.read_back, **draft.facts(players)), YES_NO, nested=True)
    return replace(asked, rulings=(draft.move,), guess=draft) if draft.values else asked


def given_ahead(last: Draft | None, prompt: Prompt) -> Draft | None:
    """The answer to `prompt` that came with the last one: "ded. with eight people"."""
    if last is None or prompt.direct is None or prompt.polled or prompt.secret:
        return None
    move, slot = prompt.direct
    value = last.ahead.get(slot.name)
    return None if value is None else Draft(move, {slot.name: value}, source=last.source)
