"""What a sentence means, by the examples that it is most like.

Its nearest examples vote by kernel ridge regression: ten near copies count little more than one,
and a sentence that is far from them all gets no votes. The encoder hardly notices "not" or "has",
so likeness also counts the words in common.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from narrator.core.commands import No, Yes
from narrator.core.speech import REMARK, UNANSWERABLE, Example, Grammar, Use
from narrator.language.understanding import english
from narrator.language.understanding.encoder import Encoder, Vectors
from narrator.language.understanding.lifting import Lifted, lift, with_stand_ins
from narrator.language.understanding.matcher import Slots
from narrator.language.understanding.words import NUMBER_WORDS, Tokens, is_digits, is_mark

LONGEST = 40  # words. Anything longer is talk.
NEIGHBOURS = 80
SHARPNESS = 1.5  # how fast a vote falls off with distance
WORDS_SHARE = 0.3  # of likeness, the rest being the encoder's
RIDGE = 0.05
LIKELY = 0.25  # the least share of the vote that means anything
IN_DOUBT = 0.4  # the most that a move gets beside a negation or a hedge


class Likely(NamedTuple):
    intent: str
    slots: Slots
    sure: float


def likeliest(encoder: Encoder, grammar: Grammar, sentence: Tokens) -> Likely | None:
    said = tuple(token for token in sentence if not is_mark(token))
    if not (grammar.examples and 0 < len(said) <= LONGEST):
        return None
    lifted, vectors = lift(grammar, said), _vectors(encoder, grammar.examples)
    texts = (with_stand_ins(said, view) for view in _views(lifted))
    votes = (_vote(encoder, grammar.examples, vectors, text) for text in texts)
    sure, examples = max(votes, key=lambda vote: vote[0])
    if sure < LIKELY:
        return None
    intent = examples[0].intent
    if _is_in_doubt(grammar, sentence, examples[0], _stray_numbers(said, lifted)):
        sure = min(sure, IN_DOUBT)
    return Likely(intent, _slots(examples, lifted), min(sure, 1.0))


def _views(lifted: Sequence[Lifted]) -> Iterator[list[Lifted]]:
    """The values to replace. A word such as "two" or "reaper" may be a value or the very point."""
    always = (english.A_PLAYER, english.A_LENGTH)
    others = (each.stand_in for each in lifted if each.stand_in not in always)
    for kind in dict.fromkeys((english.A_PLAYER, *others)):
        yield [each for each in lifted if each.stand_in in (*always, kind)]
    if any(each.stand_in in always for each in lifted):
        yield []


def _vote(
    encoder: Encoder, examples: Sequence[Example], vectors: Vectors, text: str
) -> tuple[float, list[Example]]:
    """The winning meaning's share of the vote, and its examples, nearest first."""
    vector = encoder.encode(text)
    nearest = np.argsort(vectors @ -vector)[:NEIGHBOURS]
    near, points = [examples[n] for n in nearest], np.vstack([vectors[nearest], vector])
    wording = _wording([*(example.text for example in near), text])
    likeness = (1 - WORDS_SHARE) * points @ points.T + WORDS_SHARE * wording @ wording.T
    kernel = np.exp(SHARPNESS * (likeness - 1))
    weights = np.linalg.solve(kernel[:-1, :-1] + RIDGE * np.eye(len(near)), kernel[-1, :-1])
    shares: dict[tuple[str, Slots], float] = {}
    for example, weight in zip(near, weights, strict=True):
        meaning = example.intent, example.slots
        shares[meaning] = shares.get(meaning, 0) + float(weight)
    best = max(shares, key=shares.__getitem__)
    ranked = (near[n] for n in np.argsort(-kernel[-1, :-1]))
    return shares[best], [e for e in ranked if (e.intent, e.slots) == best]


def _wording(texts: Sequence[str]) -> Vectors:
    """A row of length 1 for each text, which marks its words and its pairs of words.

    The first word counts most, since it tells a question from an order or a report.
    """
    marks = [{*said, *pairwise(said), *enumerate(said[:1] * 3)} for said in map(str.split, texts)]
    columns = {mark: n for n, mark in enumerate(set().union(*marks))}
    rows = np.zeros((len(texts), len(columns)), np.float32)
    for row, own in zip(rows, marks, strict=True):
        row[[columns[mark] for mark in own]] = len(own) ** -0.5
    return rows


def _slots(examples: Sequence[Example], lifted: Sequence[Lifted]) -> Slots:
    """Values of each kind go where they do in the nearest example that has as many."""
    slots = dict(examples[0].slots)
    for kind in dict.fromkeys(each.stand_in for each in lifted):
        values = [each.value for each in lifted if each.stand_in == kind]
        places = ([b.slot for b in e.blanks if b.stand_in == kind] for e in examples)
        fitting = next((names for names in places if len(names) == len(values)), [])
        slots |= zip(fitting, values, strict=False)
    return tuple(item for item in slots.items() if item[0] != english.BYSTANDER)


def _stray_numbers(said: Tokens, lifted: Sequence[Lifted]) -> set[str]:
    """Those that are in no value, such as "hundred" in a volume. "One" is seldom a number."""
    used = {place for each in lifted for place in range(each.start, each.end)}
    rest = (word for place, word in enumerate(said) if place not in used)
    numbers = {*NUMBER_WORDS, "hundred", "thousand"} - {"one"}
    return {word for word in rest if word in numbers or is_digits(word)}


def _is_in_doubt(grammar: Grammar, said: Tokens, nearest: Example, stray: set[str]) -> bool:
    """Whether a move has a word that may change it, which its nearest example lacks."""
    questions = {p.intent for p in grammar.phrases if p.use in (Use.FACT, Use.RULE)}
    # One negation is as good as another in a no, but "not false" is none.
    denial = nearest.intent == No.verb and set(english.NEGATIONS) & set(nearest.text.split())
    doubts = {*stray, *english.HEDGES, *(() if denial else english.NEGATIONS)}
    doubts |= {"?"} if nearest.intent in (Yes.verb, No.verb) else set()
    is_move = nearest.intent not in {REMARK, UNANSWERABLE, *questions}
    return is_move and not doubts.isdisjoint(set(said).difference(nearest.text.split()))


@lru_cache(maxsize=4)
def _vectors(encoder: Encoder, examples: tuple[Example, ...]) -> Vectors:
    return encoder.examples([example.text for example in examples])
