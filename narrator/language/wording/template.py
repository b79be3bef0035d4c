"""The blanks in a line's text: `{who}`, `{n|point|points}`, `{names:or}` and `{@other.key}`."""

import re
from collections.abc import Iterator

BLANK = re.compile(
    r"\{(?:@(?P<include>[\w.+-]+)"
    r"|(?P<fact>[\w-]+)(?::(?P<joiner>or)|\|(?P<one>[^{}|]*)\|(?P<many>[^{}|]*))?)\}"
)


def facts_in(text: str) -> Iterator[str]:
    return (blank["fact"] for blank in BLANK.finditer(text) if blank["fact"])


def includes_in(text: str) -> Iterator[str]:
    return (blank["include"] for blank in BLANK.finditer(text) if blank["include"])


def has_stray_brace(text: str) -> bool:
    return bool(set(BLANK.sub("", text)) & set("{}"))
