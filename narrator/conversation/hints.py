"""How to answer a prompt, for the ear and for the screen."""

from collections.abc import Callable, Container, Iterator, Sequence
from enum import StrEnum

from narrator.conversation.asides import BACK, FIXED_KEYS, RESUME, TIMER_KEYS
from narrator.conversation.focus import Focus
from narrator.conversation.misses import examples
from narrator.conversation.prompt import UNSAID, Expected, Prompt
from narrator.core.commands import No, Yes
from narrator.core.lines import Line, seat_numbers
from narrator.core.questions import DONE, Key, Move
from narrator.core.seats import Player
from narrator.core.slots import ChoiceSlot, NameSlot, NumberSlot, SeatSlot, Slot

_KEY_NAMES = {Key.ENTER: "enter", Key.PLUS: "plus", Key.MINUS: "minus"}


class Way(StrEnum):
    """How a table answers."""

    VOICE = "voice"
    KEYS = "keys"
    TYPING = "typing"
    TAPS = "taps"


def spoken_hints(
    focus: Focus, way: Way, written: Container[str], *, familiar: bool, asked_for: bool
) -> list[Line]:
    """How to answer. Most are lessons, which fall silent once a group has had them.

    A question that has a hint of its own among the `written` lines gets only that.
    """
    prompt = focus.first
    if way is Way.TAPS:
        return []
    kinds = ("help", "hint") if asked_for else ("hint",)
    keys = (f"{kind}.{way}.{prompt.topic}" for kind in kinds)
    facts = dict(prompt.line.facts) if prompt.line else {}
    own = [Line(key, **facts) for key in keys if key in written]
    lines = own[:1] or list(_general(prompt, way, written, familiar, nested=focus.nested))
    if way is Way.VOICE and prompt.moves and not prompt.chatty:
        lines.append(Line("how.voice.wake"))
    if prompt.timed:
        lines.append(Line(f"how.{way}.timer"))
    for other in () if familiar else focus.beside:
        lines += _beside(other, Way.KEYS if other.secret and way is Way.VOICE else way, written)
    return lines


def seat_reference(prompt: Prompt, players: Sequence[Player]) -> list[Line]:
    """The numbers that are keyed for seats, for a table that asks to hear them again."""
    slot = prompt.direct[1] if prompt.direct else None
    named = [p for p in players if isinstance(slot, SeatSlot) and p.seat in slot.seats and p.name]
    return [seat_numbers(named)] if named else []


def choices(prompt: Prompt) -> tuple[tuple[int, Line], ...]:
    """The numbers and names that nobody could know without hearing them."""
    slot = prompt.direct[1] if prompt.direct else None
    options = slot.options if isinstance(slot, ChoiceSlot) and slot.read_out else ()
    moves = (move for move in prompt.moves if not _goes_back(move))
    numbered = ((move.key, move.title) for move in moves if isinstance(move.key, int))
    return (*((option.number, option.label) for option in options), *numbered)


def _beside(prompt: Prompt, way: Way, written: Container[str]) -> Iterator[Line]:
    yield Line("how.beside", question=prompt.line or UNSAID)
    if way is Way.KEYS:
        yield from _general(prompt, way, written, familiar=False)
    else:
        yield Line(f"how.{way}.beside", examples=examples(prompt)[:1])


def _general(
    prompt: Prompt, way: Way, written: Container[str], familiar: bool, *, nested: bool = False
) -> Iterator[Line]:
    yes_no = {Yes, No} <= {move.command for move in prompt.moves if move.label is None}
    if yes_no:
        yield Line(f"how.{way}.yes-no")
    if (listed := choices(prompt)) and (nested or not familiar):
        yield from _list(listed, way)
    if prompt.direct:
        yield from _slot_hints(prompt, prompt.direct[1], way)
    for move in prompt.moves:
        hinted = isinstance(move.key, Key) and not (yes_no and move.command in (Yes, No))
        if hinted and (move in (DONE, RESUME) or not familiar):
            yield from _key_hint(move, way, prompt, written)
    if way is Way.KEYS and any(map(_goes_back, prompt.moves)) and not yes_no:
        yield Line("how.keys.back")
    if way is Way.VOICE and prompt.moves and prompt.chatty:
        yield Line("how.voice.woken")


def _list(listed: tuple[tuple[int, Line], ...], way: Way) -> Iterator[Line]:
    if way is not Way.KEYS:
        yield Line(f"how.{way}.choices", labels=tuple(label for _, label in listed))
    else:
        entries = tuple(Line("how.entry", number=n, label=label) for n, label in listed)
        yield from (Line("how.entries", entries=entries), Line("how.keys.menu"))


def _slot_hints(prompt: Prompt, slot: Slot, way: Way) -> Iterator[Line]:
    if prompt.polled:
        yield Line("how.secret-poll" if prompt.secret else f"how.{way}.poll")
    elif not (isinstance(slot, ChoiceSlot) and slot.read_out):
        yield Line(f"how.{way}.{_kind(slot)}")
    if isinstance(slot, SeatSlot) and slot.nobody:
        yield Line(f"how.{way}.nobody")


def _key_hint(move: Move, way: Way, prompt: Prompt, written: Container[str]) -> Iterator[Line]:
    assert isinstance(move.key, Key)
    if move == DONE:
        yield Line(f"how.{way}.{'or-done' if len(prompt.moves) > 1 else 'done'}")
    elif way is Way.KEYS and f"how.key.{move.title.key}" in written:
        yield Line(f"how.key.{move.title.key}")
    elif move != BACK and way is Way.KEYS:
        yield Line("how.keys.key", key=Line(f"key.{_KEY_NAMES[move.key]}"), move=move.title)
    elif move != BACK:
        yield Line(f"how.{way}.{'or' if len(prompt.moves) > 1 else 'only'}", move=move.title)


def _goes_back(move: Move) -> bool:
    return move.key == 0 and move.command.verb == BACK.command.verb


def legend(focus: Focus, shown: Callable[[Line], str]) -> Iterator[tuple[str, str]]:
    """(keys, meaning) for all that can be keyed now. The meanings can also be said."""
    prompt = focus.first
    expected = Expected(prompt, beside=focus.beside)
    if expected.direct:
        slot = expected.direct[1]
        if isinstance(slot, ChoiceSlot):
            yield from ((f"{option.number} ⏎", shown(option.label)) for option in slot.options)
        elif isinstance(slot, NumberSlot):
            yield f"{slot.low}…{slot.high} ⏎", shown(Line("legend.number"))
        else:
            yield shown(Line(f"legend.keys.{_kind(slot)}")), shown(Line(f"legend.{_kind(slot)}"))
        if isinstance(slot, SeatSlot) and slot.nobody:
            yield "0 ⏎", shown(Line("word.nobody"))
    borrowed = {move.key for move in focus.shortcuts}
    own = (move for move in expected.keyed if move.key not in borrowed)
    for move in (*own, *focus.shortcuts, *(TIMER_KEYS if prompt.timed else ()), *FIXED_KEYS):
        if move.key is not None:
            keys = f"{move.key} ⏎" if isinstance(move.key, int) else move.key.value
            said = focus.phrasebook.example(move) if prompt.chatty and move.slots else ""
            yield keys.replace(Key.ENTER, "⏎"), shown(move.title) + (f" (“{said}”)" if said else "")


def _kind(slot: Slot) -> str:
    kinds = {SeatSlot: "seat", ChoiceSlot: "choice", NameSlot: "name"}
    return kinds.get(type(slot), "number")
