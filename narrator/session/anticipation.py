"""What the narrator would say first to each answer, so that it is rendered while people think."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, product

from narrator.conversation.prompt import Draft, Prompt
from narrator.core.commands import Command, Value
from narrator.core.cues import Say
from narrator.core.errors import Refusal
from narrator.core.game import Game
from narrator.core.lines import Line
from narrator.core.questions import Move, Question
from narrator.core.seats import NOBODY
from narrator.core.slots import ChoiceSlot, NumberSlot, SeatSlot, Slot
from narrator.language.wording.splitting import sentences
from narrator.language.wording.wording import Wording

_MOST_A_MOVE = 16


def first_sentences(prompt: Prompt, game: Game, wording: Wording) -> Iterator[str]:
    """Lazy, and for another thread: give it copies of the game and the wording."""
    for line in _replies(prompt, game):
        yield from sentences(wording.copy().aloud(line).speech)[:1]


def _replies(prompt: Prompt, game: Game) -> Iterator[Line]:
    """In the order of need. Every move has its first turn before any has its second."""
    ranked = [each for move in prompt.moves for each in enumerate(_drafts(prompt, move))]
    drafts = [draft for _, draft in sorted(ranked, key=lambda each: each[0])]
    for move in prompt.moves:
        yield from (slot.prompt for slot in prompt.open_slots(move) if slot.prompt)
    for draft in drafts:
        if check := draft.read_back(game.players):
            yield check
    for draft in drafts:
        with suppress(Refusal):
            yield from islice(_lines_after(draft.answer().command, game.copy()), 1)


def _drafts(prompt: Prompt, move: Move) -> Iterator[Draft]:
    """The first few ways to fill this move's blanks."""
    blank = prompt.with_known_values(Draft(move), 0)
    slots = [slot for slot in move.slots if slot.name not in blank.values]
    for values in islice(product(*map(_values, slots)), _MOST_A_MOVE):
        chosen = {slot.name: value for slot, value in zip(slots, values, strict=True)}
        yield Draft(move, {**blank.values, **chosen})


def _values(slot: Slot) -> Sequence[Value]:
    match slot:
        case SeatSlot():
            return (*slot.seats, NOBODY) if slot.nobody else slot.seats
        case NumberSlot():
            return range(slot.low, slot.high + 1)
        case ChoiceSlot():
            return [option.value for option in slot.options]
    return ()


def _lines_after(command: Command, game: Game) -> Iterator[Line]:
    yield from (cue.line for cue in game.handle(command) if isinstance(cue, Say) and cue.to.public)
    if isinstance(game.pending, Question):
        yield game.pending.line
