"""From phrases to the sentences that Vosk is given.

Vosk keeps only which word follows which, and how often. So in place of every sentence, of which
there may be billions, it gets a sample of what people might say, the same each time. A pair of
words that the sample lacks can still be heard, only less readily.
"""

import json
import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import TypeAlias

from narrator.core.speech import Grammar, Phrase, Use
from narrator.devices.hearing.recogniser import UNKNOWN
from narrator.language.understanding import english
from narrator.language.understanding.matcher import END, START, Network, State, network

Lexicon: TypeAlias = Callable[[Iterable[str]], set[str]]

SAMPLE = 4000  # sentences, at most
PER_WORD = 20  # and at most so many for each word that they may hold
ANSWER, ELSEWHERE = 4.0, 0.5  # how much likelier than others those phrases are
LONG_FORM = 0.1  # and "seat number two" than "Ben"
OPENING, INSIDE, CLOSING = 0.3, 0.05, 0.1  # the chances of a small word at each place
CALLS = 0.15  # the share of what is heard that starts with the wake word
STRANGE = 0.02  # and that is none of these words

_NEGATION = Phrase("", ("|".join(w for w in english.NEGATIONS if w.startswith("no") or "'" in w),))


@dataclass(frozen=True)
class Vocabulary:
    sentences: str  # JSON, for Vosk
    longest: int  # words in the longest thing that can be said


def vocabulary(grammar: Grammar, known: Lexicon, *, woken: bool) -> Vocabulary:
    """What may follow the wake word; or what may be said without it, and the wake word alone."""
    wake = grammar.wake_word
    phrases = [phrase for phrase in grammar.phrases if woken or phrase.bare]
    networks = [network(phrase) for phrase in phrases]
    sayable = known({w for net in networks for state in net.states() for w in net.steps(state)})
    moves: dict[_Speaker, float] = {}
    small: list[_Speaker] = []
    for phrase, net in zip(phrases, networks, strict=True):
        if not (speaker := _Speaker(net, sayable)).longest:
            continue
        if phrase.use in (Use.SPARE, Use.GUARD):
            small += [speaker] * (3 if phrase.use is Use.SPARE else 1)
        else:
            moves[speaker] = ELSEWHERE if phrase.use is Use.ELSEWHERE else ANSWER**phrase.bare
    if small and woken:  # or "won't" would always be taken for "want"
        small.append(_Speaker(network(_NEGATION), sayable))
    chance = random.Random(0)
    count = min(SAMPLE, PER_WORD * len(sayable)) if moves else 0
    speakers = chance.choices(list(moves), list(moves.values()), k=count) if moves else []
    said = [" ".join(_padded(speaker.say(chance), small, chance)) for speaker in speakers]
    said += sorted(sayable)
    if woken:
        said = [f"{wake} {sentence}" for sentence in said]
    calls = [wake, f"{wake} {UNKNOWN}"] * int(count * (STRANGE if woken else CALLS) / 2)
    strange = [UNKNOWN] * int(1 + count * STRANGE)
    listed = json.dumps([*said, wake, *calls, *strange], ensure_ascii=False)
    return Vocabulary(listed, max((speaker.longest for speaker in moves), default=0))


class _Speaker:
    """Says one phrase at random, in words that the recogniser has."""

    def __init__(self, net: Network, sayable: set[str]) -> None:
        self._net, self._sayable = net, sayable
        self._lengths: dict[State, int | None] = {}
        self._choices: dict[State, tuple[list[tuple[str, State]], list[float]]] = {}
        self.longest = self._longest(START) or 0

    def say(self, chance: random.Random) -> list[str]:
        said: list[str] = []
        state = START
        while True:
            if state not in self._choices:
                self._choices[state] = self._weighed(state)
            ways, weights = self._choices[state]
            ((word, state),) = chance.choices(ways, cum_weights=weights)
            if word == END:
                return said
            said.append(word)

    def _weighed(self, state: State) -> tuple[list[tuple[str, State]], list[float]]:
        """Words that lead to one place share a chance. Stopping is as likely as going on."""
        places: dict[int, dict[tuple[str, State], float]] = defaultdict(dict)
        for word, target in self._onward(state):
            if self._lengths[target] is not None:
                node, owed = target
                places[node][word, target] = LONG_FORM if owed else 1.0
        weights = {
            way: weight / total
            for ways in places.values()
            for total in [sum(ways.values())]
            for way, weight in ways.items()
        }
        if END in self._net.steps(state):
            weights[END, state] = len(places) or 1
        return list(weights), list(accumulate(weights.values()))

    def _longest(self, state: State) -> int | None:
        """The most words from here to the end, or None if the end cannot be reached aloud."""
        if state not in self._lengths:
            rests = [self._longest(target) for _, target in self._onward(state)]
            counts = [rest + 1 for rest in rests if rest is not None]
            ends = END in self._net.steps(state)
            self._lengths[state] = max(counts, default=0 if ends else None)
        return self._lengths[state]

    def _onward(self, state: State) -> Iterator[tuple[str, State]]:
        for word, ways in self._net.steps(state).items():
            if word in self._sayable:
                yield from ((word, target) for target, _ in ways)


def _padded(words: list[str], small: list[_Speaker], chance: random.Random) -> Iterator[str]:
    for place, word in enumerate([*words, END]):
        likely = OPENING if place == 0 else CLOSING if word == END else INSIDE
        while small and chance.random() < likely:
            yield from chance.choice(small).say(chance)
        if word != END:
            yield word
