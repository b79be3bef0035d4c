"""Lifting the names, numbers and lengths out of a sentence, so that the rest can be compared."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from narrator.core.commands import Value
from narrator.core.seats import NOBODY
from narrator.core.speech import Forms, Grammar, Phrase
from narrator.language.understanding.english import A_LENGTH, A_NUMBER, A_PLAYER
from narrator.language.understanding.following import Skips, matches
from narrator.language.understanding.forms import SELF
from narrator.language.understanding.matcher import network
from narrator.language.understanding.words import NUMBER_WORDS, Tokens, is_digits, words

_LENGTH = Phrase("", ("{extra_duration:length}",))


class Lifted(NamedTuple):
    start: int
    end: int
    stand_in: str  # which says what kind of value it is
    value: Value


def lift(grammar: Grammar, said: Tokens) -> list[Lifted]:
    """The longest values, in order. Words that are of two kinds are there twice."""
    stand_ins = {blank.forms: blank.stand_in for e in grammar.examples for blank in e.blanks}
    lists = (item for phrase in grammar.phrases for item in phrase.lists if item[0] in stand_ins)
    kinds = dict.fromkeys((stand_ins[name], forms) for name, forms in lists)
    tables = [(stand_in, _table(forms, stand_in)) for stand_in, forms in kinds]
    lifted: list[Lifted] = []
    for start in range(len(said)):
        if not lifted or lifted[-1].end <= start:
            found = list(_values_at(said, start, tables))
            end = max((each.end for each in found), default=0)
            lifted += {each.stand_in: each for each in reversed(found) if each.end == end}.values()
    return lifted


def with_stand_ins(said: Tokens, lifted: Sequence[Lifted]) -> str:
    tokens = list(said)
    for (start, end), word in reversed({each[:2]: each.stand_in for each in lifted}.items()):
        more = "more" in said[start:end] or "extra" in said[start:end]
        word = word.replace(" ", " more ") if more else word
        tokens[start:end] = [word + "'s" * said[end - 1].endswith("'s")]
    return " ".join(tokens)


def _values_at(
    said: Tokens, start: int, tables: Sequence[tuple[str, dict[Tokens, Value]]]
) -> Iterator[Lifted]:
    none = [()] * len(said)
    for end, trace in matches(network(_LENGTH), said, Skips(none, none), start):
        yield Lifted(start, end, A_LENGTH, trace.slots[0][1])
    first = start + 1 + (said[start] == "a" and start + 1 < len(said))  # an article, not suspect A
    for stand_in, table in tables:
        ends = (end for end in range(first, len(said) + 1) if said[start:end] in table)
        yield from (Lifted(start, end, stand_in, table[said[start:end]]) for end in ends)


@lru_cache(maxsize=64)
def _table(forms: Forms, stand_in: str) -> dict[Tokens, Value]:
    table = {words(form): value for form, value in reversed(forms)}
    return {form: value for form, value in table.items() if _is_telling(form, value, stand_in)}


def _is_telling(form: Tokens, value: Value, stand_in: str) -> bool:
    """The words "minus two" are seldom a number, nor "two", "me" and "nobody" a player."""
    if stand_in == A_NUMBER:
        return not (isinstance(value, int) and value < 0)
    numeric = all(word in NUMBER_WORDS or is_digits(word) for word in form)
    return not numeric and (stand_in != A_PLAYER or value not in (NOBODY, SELF))
