"""What a timer can be called, besides the names that timers.yaml lists."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from narrator.core.names import MAX_NAME
from narrator.core.seats import Player
from narrator.core.speech import Forms, Grammar
from narrator.language.understanding import english
from narrator.language.understanding.durations import UNIT_WORDS
from narrator.language.understanding.matcher import words_of
from narrator.language.understanding.words import number_forms, words

TIMER_SENTENCES = Path(__file__).with_name("timers.yaml")
THING_LIST, NAME_LIST = "thing", "timer_name"  # the second has the players too
_NEW_NAME = re.compile(
    r"\b(?:called|named|labell?ed|(?:call|name) it|for(?: the| my| our)?)(?= ((?: ?[^\W\d]+)+))"
    r"|\b((?:[^\W\d]+ )+)timer\b"
)


def player_names(players: Sequence[Player]) -> Forms:
    names = [(name, p.name) for p in players for name in (p.name, p.sounds_like) if name]
    return (*names, *((english.POSSESSIVE.format(said), name) for said, name in names))


def ways_to_name(label: str, seconds: int) -> tuple[str, ...]:
    """In answer to "which timer?"."""
    units = ((3600, "hour"), (60, "minute"), (1, "second"))
    lengths = [
        f"{number} {unit}{plural}"
        for size, unit in units
        if seconds % size == 0
        for number in number_forms(seconds // size)
        for plural in ("", "s")
    ]
    names = [label, english.POSSESSIVE.format(label)] if label else []
    return tuple(name + end for name in (*names, *lengths) for end in ("", " one", " timer"))


def with_typed_name(grammar: Grammar, text: str) -> Grammar:
    """A keyboard can give a timer any name: words that mean nothing else, where a name stands."""
    places = [before or after for before, after in _NEW_NAME.findall(" ".join(words(text)))]
    if not places:
        return grammar
    known = UNIT_WORDS.union(*map(words_of, grammar.phrases))
    names = (" ".join(word for word in place.split() if word not in known) for place in places)
    new = tuple((name, name) for name in names if 0 < len(name) <= MAX_NAME)
    more = {THING_LIST: new, NAME_LIST: new}
    phrases = (
        replace(phrase, lists=tuple((n, forms + more.get(n, ())) for n, forms in phrase.lists))
        for phrase in grammar.phrases
    )
    return replace(grammar, phrases=tuple(phrases))
