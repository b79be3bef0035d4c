"""Names that only a keyboard can give: any timer's, and any newcomer's."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from narrator.core.commands import Join
from narrator.core.names import MAX_NAME
from narrator.core.speech import Grammar, Phrase, Use
from narrator.language.understanding import english
from narrator.language.understanding.durations import UNIT_WORDS
from narrator.language.understanding.matcher import words_of
from narrator.language.understanding.timer_names import NAME_LIST, THING_LIST
from narrator.language.understanding.words import words

_TIMER_NAME = re.compile(
    r"\b(?:called|named|labell?ed|(?:call|name) it|for(?: the| my| our)?)(?= ((?: ?[^\W\d]+)+))"
    r"|\b((?:[^\W\d]+ )+)timer\b"
)
_LONGEST = 20  # words in a sentence that names somebody or something new


def with_typed_names(grammar: Grammar, text: str) -> Grammar:
    """With those words of the text added to its lists that could be such a name."""
    if len(words(text)) > _LONGEST:
        return grammar
    timers = tuple(_timer_names(grammar, text))

    def extended(phrase: Phrase) -> Phrase:
        more = {THING_LIST: timers, NAME_LIST: timers}
        if phrase.intent == Join.verb:
            more["name"] = tuple(_newcomers(grammar, text))
            phrase = replace(phrase, lists=tuple(({"name": ()} | dict(phrase.lists)).items()))
        return replace(phrase, lists=tuple((n, f + more.get(n, ())) for n, f in phrase.lists))

    return replace(grammar, phrases=tuple(map(extended, grammar.phrases)))


def _timer_names(grammar: Grammar, text: str) -> Iterator[tuple[str, str]]:
    """Words that mean nothing else, where a timer's name stands."""
    for called, leading in _TIMER_NAME.findall(" ".join(words(text))):
        known = UNIT_WORDS.union(*map(words_of, grammar.phrases))
        # In "scrap the timer", the unknown word is the verb.
        unknown = [word for word in (called or leading).split() if word not in known]
        name = " ".join(unknown) if called or leading.split()[-1] not in known else ""
        if 0 < len(name) <= MAX_NAME:
            yield name, name


def _newcomers(grammar: Grammar, text: str) -> Iterator[tuple[str, str]]:
    """The first word, and each run of words with capitals. The templates decide which is a name."""
    spare = (forms for p in grammar.phrases if p.use is Use.SPARE for _, forms in p.lists)
    never = {grammar.wake_word, *english.NOT_NAMES, *(form for forms in spare for form, _ in forms)}

    def may_be_named(chunk: tuple[int, str]) -> bool:
        place, word = chunk
        return never.isdisjoint(words(word)) and (place == 0 or not word.islower())

    for named, run in groupby(enumerate(text.split()), may_be_named):
        if named and len(name := " ".join(word for _, word in run).strip(",")) <= MAX_NAME:
            yield name, name
