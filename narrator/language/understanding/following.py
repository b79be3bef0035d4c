"""Following a sentence through one phrase's network, passing over the words that may be."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from narrator.language.understanding import durations
from narrator.language.understanding.matcher import END, PIECE, START, Network, Slots, State
from narrator.language.understanding.words import is_digits, is_mark

Skips: TypeAlias = Sequence[Sequence[int]]  # by place: the lengths of what may be passed over there
_GAP = "…"  # where words were passed over in a duration, which ends it


class Trace(NamedTuple):
    skipped: int
    slots: Slots


def match(net: Network, said: Sequence[str], skips: Skips) -> Trace | None:
    """The reading of all these tokens that passes over fewest; of those, the first."""
    whole = (
        Trace(reading.skipped, slots)
        for state, reading in _follow(net, said, skips).items()
        for _, last in net.steps(state).get(END, ())
        if state != START and (slots := _with_durations(reading.slots + last)) is not None
    )
    return min(whole, key=lambda reading: reading.skipped, default=None)


def continues(net: Network, said: Sequence[str], skips: Skips, *, to_a_slot: bool) -> bool:
    """Whether a longer sentence starts with these words; or one with other slots."""
    readings = _follow(net, said, skips)
    going = [s for s in readings if (s != START or not said) and net.steps(s).keys() - {END}]
    if not to_a_slot:
        return bool(going)
    meant = match(net, said, skips)
    return any(meant is None or readings[state].slots != meant.slots for state in going) or any(
        slots
        for state in net.states(going)
        for ways in net.steps(state).values()
        for _, slots in ways
    )


def _follow(net: Network, said: Sequence[str], skips: Skips) -> dict[State, Trace]:
    reached: list[dict[State, Trace]] = [{START: Trace(0, ())}, *({} for _ in said)]

    def reach(place: int, state: State, reading: Trace) -> None:
        if state not in reached[place] or reading.skipped < reached[place][state].skipped:
            reached[place][state] = reading

    for place, token in enumerate(said):
        for state, (skipped, slots) in reached[place].items():
            for target, more in _ways(net, state, token, slots):
                reach(place + 1, target, Trace(skipped, slots + more))
        for state, (skipped, slots) in reached[place].items():
            if is_mark(token):  # a mark counts where a name has it, and is otherwise passed over
                reach(place + 1, state, Trace(skipped, slots))
            elif not state[1]:  # never in the middle of a name or a number
                gap = tuple((slot, _GAP) for slot, _ in slots[-1:] if slot.startswith(PIECE))
                for length in skips[place]:
                    reach(place + length, state, Trace(skipped + length, slots + gap))
    return reached[-1]


def _ways(net: Network, state: State, token: str, given: Slots) -> list[tuple[State, Slots]]:
    steps = net.steps(state)
    ways = [*steps.get(token, ())]
    for target, slots in steps.get(durations.DIGITS, ()) if is_digits(token) else ():
        ways.append((target, (*slots[:-1], (slots[-1][0], token))))
    return [way for way in ways if not any((slot, _GAP) in given for slot, _ in way[1])]


def _with_durations(slots: Slots) -> Slots | None:
    """With each duration's words made into seconds. None if they are no length."""
    whole = [(slot, value) for slot, value in slots if not slot.startswith(PIECE)]
    for name in dict.fromkeys(slot for slot, _ in slots if slot.startswith(PIECE)):
        said = " ".join(str(word) for slot, word in slots if slot == name).rstrip(f" {_GAP}")
        if (length := durations.seconds(said.split())) is None:
            return None
        whole.append((name.removeprefix(PIECE), length))
    return tuple(whole)
