"""Lengths of time as people say them.

In a template, `{duration:length}` gives the slot `length` a whole number of seconds, and
`{extra_duration:length}` also takes "two more minutes", which is all that `more_duration` takes.
`round_duration` has one unit, and makes a far smaller network. There is no upper limit here, so
that a length that is too long can be refused. Words that could be two lengths give none.
"""

import re
from collections.abc import Sequence
from fractions import Fraction

from narrator.language.understanding.words import NUMBER_WORDS, is_digits

DIGITS = "#"  # in a network, any number typed in digits

_UNITS = {
    86_400: "day|days",
    3600: "hour|hours|hr|hrs|h",
    60: "minute|minutes|min|mins|m",
    1: "second|seconds|sec|secs|s",
}
_SECONDS = {word: size for size, words in _UNITS.items() for word in words.split("|")}
UNIT_WORDS = frozenset(_SECONDS)
_PARTS = {"half": Fraction(1, 2), "quarter": Fraction(1, 4), "three quarters": Fraction(3, 4)}
_IDLE = ("more", "extra", "additional", "of")


def _among(low: int, high: int) -> str:
    return "(" + "|".join(word for word, n in NUMBER_WORDS.items() if low <= n <= high) + ")"


_UNIT = f"({'|'.join(_SECONDS)})"
_SMALL = f"({_among(0, 19)}|{_among(20, 90)} [{_among(1, 9)}])"


def _template(extra: str = "") -> str:
    """`extra` stands before the first unit."""
    whole = f"[(a|{_SMALL}) thousand] [(a|{_SMALL}) hundred] [and] [{_SMALL}]"
    part = "(half|quarter|three quarters)"
    number = f"({whole} [point {_among(0, 9)}]|{DIGITS}|a|an|[a] couple [of])"
    amount = f"({number} [and [a] {part}]|[a|one] {part} [of] [a|an])"
    term = f"{amount} {_UNIT}"
    return f"{amount} {extra} {_UNIT} [and [a] {part}|[and] {term} [[and] {term}]|{_SMALL}]"


# These take more than is English. `seconds` decides.
TEMPLATES = {
    "duration": _template(),
    "extra_duration": _template("[more|extra|additional]"),
    "more_duration": _template("(more|extra|additional)"),
    "round_duration": f"(({_SMALL}|{DIGITS}) [and a half]|half [a|an]) {_UNIT}",
}

_PART = "|".join(_PARTS)
_TERM = re.compile(rf"(?:and )?(?P<amount>.+?) (?P<unit>{'|'.join(_SECONDS)})(?: |$)")
_AMOUNT = re.compile(
    rf"(?:(?P<whole>.+) and )?(?:a |one )?(?P<part>{_PART})(?: an?)?|(?P<plain>.+)"
)


def seconds(said: Sequence[str]) -> int | None:
    rest = " ".join(word for word in said if word not in _IDLE)
    total, size = Fraction(0), 0
    while term := _TERM.match(rest):
        amount, unit = _amount(term["amount"]), _SECONDS[term["unit"]]
        if amount is None or (size and unit >= size):
            return None
        total, size, rest = total + amount * unit, unit, rest[term.end() :]
    if part := re.fullmatch(f"and (?:a )?({_PART})", rest):  # "an hour and a half"
        total += _PARTS[part[1]] * size
    elif rest:  # "one minute thirty"
        count = _whole(rest.split())
        if count is None or size not in (60, 3600) or not 5 <= count < 60:
            return None
        total += count * size // 60
    return int(total) if size and total.denominator == 1 else None


def _amount(text: str) -> Fraction | None:
    found = _AMOUNT.fullmatch(text)
    assert found
    if found["part"]:
        whole = _amount(found["whole"]) if found["whole"] else Fraction(0)
        return None if whole is None else whole + _PARTS[found["part"]]
    if is_digits(text):
        return Fraction(text) if len(text) < 12 else None
    text, _, tenths = text.partition(" point ")
    count = {"a": 1, "an": 1, "a couple": 2, "couple": 2}.get(text) or _whole(text.split())
    if count is None or (tenths and tenths not in NUMBER_WORDS):
        return None
    return count + Fraction(NUMBER_WORDS.get(tenths, 0), 10)


def _whole(said: list[str]) -> int | None:
    for name, size in (("thousand", 1000), ("hundred", 100)):
        if name in said:
            head, tail = said[: said.index(name)], said[said.index(name) + 1 :]
            tail = tail[1:] if tail[:1] == ["and"] and tail[1:] else tail
            many, rest = 1 if head == ["a"] else _whole(head), _whole(tail) if tail else 0
            return None if many is None or rest is None or rest >= size else many * size + rest
    match [NUMBER_WORDS.get(word) for word in said]:
        case [int(count)]:
            return count
        case [int(tens), int(units)] if tens >= 20 and 0 < units < 10:
            return tens + units
    return None
