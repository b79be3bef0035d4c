"""Which rule a question is about, from the words that it has in common with each."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from narrator.core.commands import Value
from narrator.core.speech import Forms
from narrator.language.words import is_mark, words

_ENDINGS = ("'s", "ing", "ed", "es", "s", "e")


def best_topic(said: Sequence[str], forms: Forms) -> Value | None:
    """A form counts by its length, shared among the topics that list it. The earlier topic wins.

    A form such as "block & steal" needs both its parts, in any order.
    """
    stems = tuple(_stem(token) for token in said if not is_mark(token))
    runs = {stems[start:end] for end in range(len(stems) + 1) for start in range(end)}
    scores = dict.fromkeys((topic for _, topic in forms), 0.0)
    for parts, topics in _index(forms).items():
        for topic in topics if runs.issuperset(parts) else ():
            scores[topic] += sum(map(len, parts)) / len(topics)
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best is not None and scores[best] else None


@lru_cache(maxsize=8)
def _index(forms: Forms) -> dict[tuple[tuple[str, ...], ...], set[Value]]:
    index = defaultdict(set)
    for form, topic in forms:
        index[tuple(tuple(map(_stem, words(part))) for part in form.split("&"))].add(topic)
    return dict(index)


def _stem(word: str) -> str:
    """The same for "swap", "swaps" and "swapping". It need not be a word."""
    stem = next((word.removesuffix(e) for e in _ENDINGS if word[3:].endswith(e)), word)
    return stem.rstrip(stem[-1]) + stem[-1]
