"""From phrases to the sentences that Vosk is given.

Vosk keeps only which word follows which, and how often. So in place of every sentence, of which
there may be billions, it gets a sample of what people might say, the same each time. A pair of
words that the sample lacks can still be heard, only less readily.
"""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple, TypeAlias

from narrator.core.speech import Grammar, Phrase, Use
from narrator.devices.hearing.transcripts import UNKNOWN
from narrator.language.understanding import english
from narrator.language.understanding.matcher import END, START, Network, State, network
from narrator.language.understanding.words import words

Lexicon: TypeAlias = Callable[[Iterable[str]], set[str]]

ANSWERS = 3000  # sentences with no wake word, shared between the phrases that need none
COMMANDS = 40  # sentences with the wake word, for each phrase
REPORTS = 600  # more for each report with values, so that every name meets the words beside it
CALLS = 600  # of the wake word by itself
DECOYS = 3  # of each everyday word
LONE = 3  # how much likelier a single word is than the templates make it
LONE_ANSWER, LONE_COMMAND = 60, 15  # the fewest times that each such word is listed
LONG_FORM = 0.1  # how much less likely "seat number two" is than "Ben"
OPENING, INSIDE, CLOSING = 0.2, 0.03, 0.07  # the chances of a small word at each place

_PLACES = {
    OPENING: ("opening", "request", "anywhere", "guard"),
    INSIDE: ("anywhere", "guard"),
    CLOSING: ("closing", "anywhere"),
}
_EVERYDAY = Path(__file__).with_name("decoys.txt").read_text().split()


class Vocabulary(NamedTuple):
    """Vosk's grammars, as JSON. Both have everyday words, to give table talk somewhere to go."""

    answers: str  # and the wake word by itself
    commands: str  # from the wake word on


@lru_cache(maxsize=8)
def vocabulary(grammar: Grammar, known: Lexicon) -> Vocabulary:
    answers, commands = expected_sentences(grammar, known)
    talk = [*_EVERYDAY, *[UNKNOWN] * 20] * DECOYS
    calls = [grammar.wake_word, f"{grammar.wake_word} {UNKNOWN}"] * (CALLS // 2)
    offhand = [f"{grammar.wake_word} {_sayable(example.text)}" for example in grammar.examples]
    bare_words = _all_words((phrase for phrase in grammar.phrases if phrase.bare), known)
    all_words = _all_words(grammar.phrases, known)
    listed = (
        [*answers, *bare_words, *calls, *talk],
        [*commands, *all_words, *offhand, *calls[:100], *answers[::10], *talk],
    )
    return Vocabulary(*(json.dumps(each, ensure_ascii=False) for each in listed))


def expected_sentences(grammar: Grammar, known: Lexicon) -> tuple[list[str], list[str]]:
    """A sample of the answers, and one of the commands."""
    small = [phrase for phrase in grammar.phrases if phrase.use in (Use.SPARE, Use.GUARD)]
    moves = [phrase for phrase in grammar.phrases if phrase not in small]
    bare = [phrase for phrase in moves if phrase.bare]

    def padded(phrases: list[Phrase], each: int, fillers: list[Phrase]) -> Iterator[str]:
        chance = random.Random(0)
        extras = {
            place: [text for f in fillers if f.intent in kinds for text in _sample(f, 100, known)]
            for place, kinds in _PLACES.items()
        }
        for phrase in phrases:
            for text in _sample(phrase, each // (2 if phrase.use is Use.ELSEWHERE else 1), known):
                yield " ".join(_padded(text.split(), extras, chance))

    answers = padded(bare, ANSWERS // max(len(bare), 1), [p for p in small if p.bare])
    fillers = [p for p in small if not p.bare]
    reports = [p for p in moves if p.use is Use.REPORT and p.lists and not p.bare]
    commands = [*padded([*moves, *bare * 3], COMMANDS, fillers), *padded(reports, REPORTS, fillers)]
    return (
        _with_lone_words(answers, bare, LONE_ANSWER, known),
        [
            f"{grammar.wake_word} {command}"
            for command in _with_lone_words(commands, moves, LONE_COMMAND, known)
        ],
    )


def _with_lone_words(
    sample: Iterable[str], phrases: list[Phrase], least: int, known: Lexicon
) -> list[str]:
    """People say one word more often than the templates make it seem."""
    counts = Counter(sample)
    for word in sorted({word for phrase in phrases for word in _lone_words(phrase, known)}):
        counts[word] = max(LONE * counts[word], least)
    return list(counts.elements())


def _lone_words(phrase: Phrase, known: Lexicon) -> Iterator[str]:
    net = network(phrase)
    for word, ways in net.steps(START).items():
        if word in _words_of(phrase, known) and any(END in net.steps(to) for to, _ in ways):
            yield word


@lru_cache(maxsize=4096)
def _sayable(example: str) -> str:
    """Vosk passes over any word that it lacks."""
    return " ".join(UNKNOWN if word == english.A_PLAYER else word for word in words(example))


def _all_words(phrases: Iterable[Phrase], known: Lexicon) -> list[str]:
    """Each once, so that Vosk can hear those that the sample lacks."""
    return sorted(set().union(*(_words_of(phrase, known) for phrase in phrases)))


@lru_cache(maxsize=512)
def _words_of(phrase: Phrase, known: Lexicon) -> set[str]:
    net = network(phrase)
    return known({word for state in net.states() for word in net.steps(state)} - {END})


@lru_cache(maxsize=512)
def _sample(phrase: Phrase, count: int, known: Lexicon) -> list[str]:
    speaker, chance = _Speaker(network(phrase), _words_of(phrase, known)), random.Random(0)
    return [" ".join(speaker.say(chance)) for _ in range(count)] if speaker.longest else []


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


def _padded(
    said: list[str], extras: dict[float, list[str]], chance: random.Random
) -> Iterator[str]:
    for place, word in enumerate([*said, END]):
        likely = OPENING if place == 0 else CLOSING if word == END else INSIDE
        while extras[likely] and chance.random() < likely:
            yield chance.choice(extras[likely])
        if word != END:
            yield word
