"""What a question is about, from the words that it has in common with each fact and rule."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, TypeAlias

from narrator.core.commands import Value
from narrator.core.speech import Forms, Phrase, Use
from narrator.language.understanding import english
from narrator.language.understanding.matcher import Slots, blanks, parse
from narrator.language.understanding.words import is_mark, stem, words

Run: TypeAlias = tuple[str, ...]  # the stems of neighbouring words

_LEANING = 2.0  # what it counts for that a question sounds like one about the rules, or does not


class Topic(NamedTuple):
    phrase: Phrase
    slots: Slots
    score: float


def best_topic(said: Sequence[str], phrases: Sequence[Phrase]) -> Topic | None:
    """A phrase needs a word from each list in its first template. The earlier one wins a tie."""
    stems = _stems(said)
    runs = {stems[start:end] for end in range(len(stems) + 1) for start in range(end + 1)}
    found = [topic for phrase in phrases if (topic := _fitted(phrase, runs))]
    facts = (topic for topic in found if topic.phrase.use is Use.FACT)
    fact = max(facts, key=lambda topic: (len(topic.slots), topic.score), default=None)
    rule = next((topic for topic in found if topic.phrase.use is Use.RULE), None)
    if not (fact and rule):
        return fact or rule
    about_rules = any(_stems(words(sign)) in runs for sign in english.SIGNS_OF_RULES)
    return (
        fact if fact.score * (1 / _LEANING**2 if about_rules else _LEANING) > rule.score else rule
    )


def _fitted(phrase: Phrase, runs: Collection[Run]) -> Topic | None:
    lists, slots, total = dict(phrase.lists), [], 0.0
    for blank in blanks(parse(phrase.templates[0])):
        scores = _scores(lists.get(blank.list_name, ()), runs)
        if not any(scores.values()):
            return None
        best = max(scores, key=scores.__getitem__)
        slots.append((blank.slot_name, best))
        total += scores[best]
    return Topic(phrase, tuple(slots), total)


def _scores(forms: Forms, runs: Collection[Run]) -> dict[Value, float]:
    """A form such as "block & steal" needs both its parts, in any order."""
    scores = dict.fromkeys((value for _, value in forms), 0.0)
    for parts, value, weight in _weighed(forms):
        scores[value] += weight * all(part in runs for part in parts)
    return scores


@lru_cache(maxsize=16)
def _weighed(forms: Forms) -> list[tuple[tuple[Run, ...], Value, float]]:
    """A form counts by its length, and a lone word for less if other values mention it too."""
    split = dict.fromkeys((tuple(_stems(words(p)) for p in f.split("&")), v) for f, v in forms)
    mentions = Counter(word for word, _ in {(w, v) for parts, v in split for w in chain(*parts)})

    def weight(stems: Run) -> float:
        return 0.5 + 0.5 / mentions[stems[0]] if len(stems) == 1 else max(len(stems), 1)

    return [(parts, value, weight(tuple(chain(*parts)))) for parts, value in split]


def _stems(said: Sequence[str]) -> Run:
    return tuple(stem(token) for token in said if not is_mark(token))
