"""Following a sentence through one phrase's network, passing over its fillers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from narrator.language.understanding import durations
from narrator.language.understanding.matcher import END, PIECE, START, Network, Slots, State
from narrator.language.understanding.words import is_digits, is_mark

Lengths: TypeAlias = Sequence[Sequence[int]]  # by place, those of the fillers that start there
_GAP = "…"  # where words were passed over in a duration, which ends it


class Skips(NamedTuple):
    opening: Lengths  # before the template's first word
    inside: Lengths


class Trace(NamedTuple):
    skipped: int
    slots: Slots


def matches(
    net: Network, said: Sequence[str], skips: Skips, start: int = 0
) -> Iterator[tuple[int, Trace]]:
    """Each place at which a template that begins at `start` can end, and how."""
    for place, traces in _follow(net, said, skips, start):
        for state, trace in traces.items():
            for _, last in net.steps(state).get(END, ()) if state != START else ():
                if (slots := _with_durations(trace.slots + last)) is not None:
                    yield place, Trace(trace.skipped, slots)


def continues(net: Network, said: Sequence[str], skips: Skips, meant: Slots | None) -> bool:
    """Whether a longer sentence starts with these words, and has other slots than `meant`."""
    traces = dict(_follow(net, said, skips, 0)).get(len(said), {})
    going = [s for s in traces if (s != START or not said) and net.steps(s).keys() - {END}]
    return any(traces[state].slots != meant for state in going) or any(
        slots
        for state in net.states(going)
        for ways in net.steps(state).values()
        for _, slots in ways
    )


def _follow(
    net: Network, said: Sequence[str], skips: Skips, place: int
) -> Iterator[tuple[int, dict[State, Trace]]]:
    """The states at each place in turn, each by the way that passes over fewest words."""
    ahead: dict[int, dict[State, Trace]] = {place: {START: Trace(0, ())}}

    def reach(place: int, state: State, trace: Trace) -> None:
        traces = ahead.setdefault(place, {})
        if state not in traces or trace.skipped < traces[state].skipped:
            traces[state] = trace

    while ahead:
        place = min(ahead)
        yield place, (traces := ahead.pop(place))
        if place == len(said):
            return
        for state, (skipped, slots) in traces.items():
            for target, more in _ways(net, state, said[place], slots):
                reach(place + 1, target, Trace(skipped, slots + more))
        for state, trace in traces.items():
            if is_mark(said[place]):  # it counts only where a name has it
                reach(place + 1, state, trace)
            lengths = (skips.opening if state == START else skips.inside)[place]
            for length in () if state[1] else lengths:  # never inside a name or a number
                reach(place + length, state, _passing(trace, length))


def _passing(trace: Trace, length: int) -> Trace:
    last = trace.slots[-1:]
    gap = tuple((slot, _GAP) for slot, word in last if slot.startswith(PIECE) and word != _GAP)
    return Trace(trace.skipped + length, trace.slots + gap)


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
