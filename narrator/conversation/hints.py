"""How to answer a prompt, for the ear and for the screen."""

from collections.abc import Callable, Iterator

from narrator.conversation.asides import FIXED_KEYS, TIMER_KEYS
from narrator.conversation.prompt import Prompt
from narrator.core.commands import No, Yes
from narrator.core.lines import Line
from narrator.core.questions import Key, Move
from narrator.core.slots import ChoiceSlot, NameSlot, NumberSlot, SeatSlot, Slot

_KEY_NAMES = {Key.ENTER: "enter", Key.PLUS: "plus", Key.MINUS: "minus"}


def spoken_hints(prompt: Prompt, *, by_voice: bool, familiar: bool = False) -> Iterator[Line]:
    """Each is a full explanation the first time in a game, and a few words after that."""
    way = "voice" if by_voice and not prompt.secret else "keys"
    yes_no = {Yes, No} <= {move.command for move in prompt.moves if move.label is None}
    if yes_no:
        yield Line(f"how.{way}.yes-no")
    entries = [_entry(m.key, m.title) for m in prompt.moves if isinstance(m.key, int)]
    if prompt.direct:
        slot = prompt.direct[1]
        if isinstance(slot, ChoiceSlot) and slot.read_out and (prompt.nested or not familiar):
            options = (_entry(option.number, option.label) for option in slot.options)
            yield Line("how.entries", entries=(*options, *entries))
            entries = []  # one list, not two
        yield from _slot_hints(prompt, slot, way)
    if entries:
        yield Line("how.entries", entries=tuple(entries))
        yield Line(f"how.{'keys' if prompt.chatty else way}.menu")
    for move in prompt.moves:
        if isinstance(move.key, Key) and not (yes_no and move.command in (Yes, No)):
            key = Line(f"key.{_KEY_NAMES[move.key]}")
            woken = "-woken" if prompt.chatty and way == "voice" else ""
            yield Line(f"how.{way}.key{woken}", key=key, move=move.title)
    if prompt.twice:
        yield Line("how.twice")
    if prompt.timed:
        yield Line(f"how.{way}.timer")
    if way == "voice" and (prompt.direct or entries if prompt.chatty else prompt.moves):
        yield Line("how.voice.woken" if prompt.chatty else "how.voice.wake")


def _slot_hints(prompt: Prompt, slot: Slot, way: str) -> Iterator[Line]:
    if prompt.polled:
        yield Line("how.secret-poll" if prompt.secret else f"how.{way}.poll")
    else:
        yield Line(f"how.{way}.{_kind(slot)}")
    if isinstance(slot, SeatSlot) and slot.nobody:
        yield Line(f"how.{way}.nobody")


def legend(
    prompt: Prompt, shown: Callable[[Line], str], example: Callable[[Move], str]
) -> Iterator[tuple[str, str]]:
    """(keys, meaning) for all that can be keyed now. The meanings can also be said."""
    if prompt.direct:
        slot = prompt.direct[1]
        if isinstance(slot, ChoiceSlot):
            yield from ((f"{option.number} ⏎", shown(option.label)) for option in slot.options)
        elif isinstance(slot, NumberSlot):
            yield f"{slot.low}…{slot.high} ⏎", shown(Line("legend.number"))
        else:
            yield shown(Line(f"legend.keys.{_kind(slot)}")), shown(Line(f"legend.{_kind(slot)}"))
        if isinstance(slot, SeatSlot) and slot.nobody:
            yield "0 ⏎", shown(Line("word.nobody"))
    borrowed = {move.key for move in prompt.shortcuts}
    own = (move for move in prompt.moves if move.key not in borrowed)
    for move in (*own, *prompt.shortcuts, *(TIMER_KEYS if prompt.timed else ()), *FIXED_KEYS):
        if move.key is not None:
            keys = f"{move.key} ⏎" if isinstance(move.key, int) else move.key.value
            said = example(move) if prompt.chatty and move.slots else ""
            yield keys.replace(Key.ENTER, "⏎"), shown(move.title) + (f" (“{said}”)" if said else "")


def _entry(number: int, label: Line) -> Line:
    return Line("how.entry", number=number, label=label)


def _kind(slot: Slot) -> str:
    kinds = {SeatSlot: "seat", ChoiceSlot: "choice", NameSlot: "name"}
    return kinds.get(type(slot), "number")
