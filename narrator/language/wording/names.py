"""The English of names that users give: how a player's is said, and a role's plural."""

import re

_SUFFIXES = {
    "jr": "Junior",
    "sr": "Senior",
    "ii": "the Second",
    "iii": "the Third",
    "iv": "the Fourth",
}
_TITLES = {"mr": "Mister", "mrs": "Missus", "ms": "Miz", "dr": "Doctor", "st": "Saint"}
_INITIALS = re.compile(r"[AEIOUY]J|[B-DF-HJ-NP-TV-XZ]+")  # such as AJ and JFK
_PLURALS = (
    *(
        ("(?<=[sxz])$|(?<=[cs]h)$", "es"),
        ("(?<=[^aeiou])y$", "ies"),
        ("(?<=l)f$|(?<=thie)f$", "ves"),
    ),
    *(("(?<=i)fe$", "ves"), ("(?<!hu)(?<!sha)man$", "men"), ("(?<=[a-z])$", "s")),
)


def plural(noun: str) -> str:
    """By the regular rules. In "Agent of Chaos" it is the first word that changes."""
    head, of, rest = noun.partition(" of ")
    changed = (re.subn(ending, new, head, flags=re.IGNORECASE) for ending, new in _PLURALS)
    return next((text for text, count in changed if count), head) + of + rest


def as_spoken(name: str) -> str:
    """With no dots, with titles and suffixes in full, and in capitals only where it is spelt."""
    words = re.sub(r"(?<=[^\W\d])\.", " ", name).split()
    spoken = [w.title() if w.isupper() and not _INITIALS.fullmatch(w) else w for w in words]
    if len(words) > 1:
        spoken[0] = _TITLES.get(words[0].lower(), spoken[0])
        spoken[-1] = _SUFFIXES.get(words[-1].lower(), spoken[-1])
    return " ".join(spoken)
