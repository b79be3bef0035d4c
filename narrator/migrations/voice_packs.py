"""Voice packs that override, or include, lines that the narrator has renamed or no longer has."""

import re
import tomllib
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

_INCLUDE = re.compile(r"\{@([\w.+-]+)\}")


def todays_key(key: str) -> str:
    return _table("renamed_lines.toml").get(key, key)


def migrate_lines(
    lines: Mapping[str, Sequence[str]], current: Container[str]
) -> tuple[set[str], dict[str, str]]:
    """For a pack's texts by key: the keys to drop, and the lines to add.

    An override that would never be said is dropped, with the pack's own lines that only it
    included. A retired line that the pack still includes is added, as it was released.
    """
    retired = _table("retired_lines.toml")
    texts = {key: (text,) for key, text in retired.items()} | dict(lines)
    unsaid = _reached(lines.keys() & retired, texts)
    said = _reached((key for key in lines if key in current or key not in unsaid), texts)
    return lines.keys() - said, {key: retired[key] for key in said & retired.keys() - lines.keys()}


def _reached(keys: Iterable[str], texts: Mapping[str, Sequence[str]]) -> set[str]:
    """These keys, and all that their lines include."""
    found, waiting = set(), list(keys)
    while waiting:
        if (key := waiting.pop()) not in found:
            found.add(key)
            waiting += _INCLUDE.findall(" ".join(texts.get(key, ())))
    return found


@cache
def _table(name: str) -> dict[str, str]:
    return tomllib.loads(Path(__file__).with_name(name).read_text("utf-8"))
