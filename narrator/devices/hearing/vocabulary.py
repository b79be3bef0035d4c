"""From phrases to the sentences that Vosk is given.

Vosk keeps only which word follows which, and how often. So in place of every sentence, of which
there may be millions, it gets a few that hold each pair of neighbouring words.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, product
from typing import TypeAlias

from narrator.core.speech import Grammar
from narrator.devices.hearing.recogniser import UNKNOWN
from narrator.language.matcher import END, START, Network, State, network

Lexicon: TypeAlias = Callable[[Iterable[str]], set[str]]
Pairs: TypeAlias = set[tuple[str, str]]  # END stands before the first word too


@dataclass(frozen=True)
class Vocabulary:
    sentences: str  # JSON, for Vosk
    breadth: int  # how many sentences they are
    longest: int  # words in the longest thing that can be said


def vocabulary(grammar: Grammar, known: Lexicon, *, woken: bool) -> Vocabulary:
    """What may follow the wake word; or what may be said without it, and the wake word alone."""
    wake = grammar.wake_word
    networks = [network(phrase) for phrase in grammar.phrases if woken or phrase.bare]
    sayable = known({w for net in networks for state in net.states() for w in net.steps(state)})
    pairs: Pairs = set()
    longest = 0
    for net in networks:
        lengths: dict[State, int | None] = {}
        longest = max(longest, _longest(net, START, sayable, lengths) or 0)
        pairs |= _pairs(net, sayable, lengths, wake if woken else END)
    pairs |= {(END, wake), (wake, END)}
    sentences = list(_covering(pairs))
    # Among many answers the wake word would otherwise be too unlikely to be noticed.
    calls = [] if woken else [f"{wake} {UNKNOWN}"] * (len(sentences) // 8)
    listed = json.dumps([*sentences, *calls, UNKNOWN], ensure_ascii=False)
    return Vocabulary(listed, len(sentences), longest)


def _longest(
    net: Network, state: State, sayable: set[str], lengths: dict[State, int | None]
) -> int | None:
    """The most words from here to the end, or None if the end cannot be reached aloud."""
    if state not in lengths:
        steps = net.steps(state)
        onward = (target for word in steps.keys() & sayable for target, _ in steps[word])
        rests = (_longest(net, target, sayable, lengths) for target in onward)
        counts = [rest + 1 for rest in rests if rest is not None]
        lengths[state] = max(counts, default=0 if END in steps else None)
    return lengths[state]


def _pairs(net: Network, sayable: set[str], lengths: dict[State, int | None], lead: str) -> Pairs:
    live = {state for state, length in lengths.items() if length is not None}
    before: dict[State, set[str]] = defaultdict(set, {START: {lead}})
    after: dict[State, set[str]] = defaultdict(set)
    for state in live:
        for word, ways in net.steps(state).items():
            for target, _ in ways:
                if word == END or (word in sayable and target in live):
                    before[target].add(word)
                    after[state].add(word)
    joints = {(frozenset(before[state]), frozenset(after[state])) for state in live}
    return {pair for joint in joints for pair in product(*joint)} - {(END, END)}


def _covering(pairs: Pairs) -> Iterator[str]:
    ordered = sorted(pairs)
    back, on = _ways_out(ordered), _ways_out([(second, first) for first, second in ordered])
    covered: Pairs = set()
    for first, second in ordered:
        if (first, second) not in covered:
            said = [*reversed(list(_walk(back, first))), *_walk(on, second)]
            covered.update(zip([END, *said], [*said, END], strict=True))
            yield " ".join(said)


def _ways_out(pairs: Sequence[tuple[str, str]]) -> dict[str, Iterator[str]]:
    """For each word, its neighbours that are nearest to END, in rotation so none is favoured."""
    nearer: dict[str, list[str]] = {END: []}
    reached = {END}
    while reached:
        layer: dict[str, list[str]] = defaultdict(list)
        for near, far in pairs:
            if near in reached and far not in nearer:
                layer[far].append(near)
        nearer |= layer
        reached = set(layer)
    return {word: cycle(ways) for word, ways in nearer.items()}


def _walk(ways: dict[str, Iterator[str]], word: str) -> Iterator[str]:
    while word != END:
        yield word
        word = next(ways[word])
