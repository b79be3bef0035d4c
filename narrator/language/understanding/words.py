"""Splitting what is said or typed into words, and spelling numbers out."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import TypeAlias

from unicode_rbnf import RbnfEngine

from narrator.core.names import fold

Tokens: TypeAlias = tuple[str, ...]

_NUMBER_RULES = RbnfEngine.for_language("en")
_LAST_ORDINAL = 12  # nobody calls a later seat or option by its place
_PLAIN = str.maketrans({"\u2019": "'", "\u2212": "-", "\u2013": "-", "%": " percent "})
_SIGNED = re.compile(r"(?<!\w)([+-]) ?(\d+)")
_DECIMAL = re.compile(r"(?<![\w.])(\d*\.\d+)(?![\w.])")
_SHORT_UNIT = re.compile(r"(?<=\d)(?=(?:h|hrs?|m|mins?|s|secs?)\b)")
_HASTY = {  # as people type them
    word.replace("'", ""): word
    for word in (
        *("don't", "doesn't", "didn't", "isn't", "aren't", "can't", "won't", "haven't", "i'm"),
        *("couldn't", "i've", "we've", "it's", "that's", "there's", "let's", "what's", "who's"),
    )
} | {"ok": "okay", "colour": "color", "neighbour": "neighbor", "neighbours": "neighbors"}
_FRACTIONS = {"1/2": "half", "1\u20442": "half", "1/4": "quarter", "3/4": "three quarters"}


def is_digits(token: str) -> bool:
    return token.isascii() and token.replace(".", "", 1).isdigit()


def is_mark(token: str) -> bool:
    return len(token) == 1 and unicodedata.category(token).startswith("P")


@lru_cache(maxsize=1024)
def tokens(text: str) -> Tokens:
    """Folded words, and each punctuation mark by itself. A sign stays with its number."""
    found: list[str] = []
    text = " ".join(_FRACTIONS.get(chunk, chunk) for chunk in fold(text).translate(_PLAIN).split())
    text = _DECIMAL.sub(r" \1 ", _SIGNED.sub(r" \1\2 ", _SHORT_UNIT.sub(" ", text)))
    for chunk in text.split():
        if _SIGNED.fullmatch(chunk) or _DECIMAL.fullmatch(chunk):
            found.append(chunk)
            continue
        spaced = "".join(f" {c} " if is_mark(c) and c != "'" else c for c in chunk)
        found += (word.strip("'") or "'" for word in spaced.split())
    return tuple(_HASTY.get(token, token) for token in found)


def words(text: str) -> Tokens:
    return tuple(token for token in tokens(text) if not is_mark(token))


def number_forms(n: int) -> tuple[str, ...]:
    """The ways to type or say a number: "7" and "seven"."""
    if n < 0:
        spoken = number_forms(-n)[1:]
        return (str(n), *(f"{sign} {form}" for sign in ("minus", "negative") for form in spoken))
    if n >= 1_000_000:
        return (str(n),)
    spelled = (_spelled(n, "cardinal"), _spelled(n, "cardinal-verbose"))
    return tuple(dict.fromkeys((str(n), *spelled)))


def ordinal_forms(n: int) -> tuple[str, ...]:
    """The ways to type or say a place: "second" and "2nd"."""
    if not 1 <= n <= _LAST_ORDINAL:
        return ()
    word = _spelled(n, "ordinal")
    return word, f"{n}{word[-2:]}"


@cache
def _spelled(n: int, style: str) -> str:
    text = _NUMBER_RULES.format_number(n, ruleset_names=[f"spellout-{style}"]).text
    return text.replace("-", " ").replace(",", "")


NUMBER_WORDS = {_spelled(n, "cardinal"): n for n in (*range(20), *range(20, 100, 10))}
