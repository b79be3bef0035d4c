"""The blanks in a line's text: `{who}`, `{n|point|points}`, and others.

`{names:or}` joins a list with "or", `{name:plural}` is a noun's plural,
and `{@other.key}` is another line.
"""

import re
from collections.abc import Callable, Iterator

BLANK = re.compile(
    r"\{(?:@(?P<include>[\w.+-]+)"
    r"|(?P<fact>[\w-]+)(?::(?P<form>or|plural)|\|(?P<one>[^{}|]*)\|(?P<many>[^{}|]*))?)\}"
)


def facts_in(text: str) -> Iterator[str]:
    return (blank["fact"] for blank in BLANK.finditer(text) if blank["fact"])


def includes_in(text: str) -> Iterator[str]:
    return (blank["include"] for blank in BLANK.finditer(text) if blank["include"])


def with_includes(text: str, rename: Callable[[str], str]) -> str:
    return BLANK.sub(lambda b: f"{{@{rename(b['include'])}}}" if b["include"] else b[0], text)


def has_stray_brace(text: str) -> bool:
    return bool(set(BLANK.sub("", text)) & set("{}"))
