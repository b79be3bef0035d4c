"""settings.json as plain JSON: reading it as people edit it, and changing only what has changed."""

import json
import re
from collections.abc import Mapping
from typing import Any

from narrator.core.names import fold

_STRING_OR_LAST_COMMA = re.compile(r'("(?:\\.|[^"\\])*+"?)|,(?=\s*+[}\]])')
_BY_GAME = ("rules", "memory")


def parse(text: str) -> dict[str, Any]:
    """Keys in any case, 5.0 for 5 and a comma too many are forgiven. Raises ValueError."""
    stored = json.loads(_STRING_OR_LAST_COMMA.sub(r"\1", text), parse_float=_number)
    if not isinstance(stored, dict):
        raise ValueError("expected an object")
    return {fold(name): value for name, value in stored.items()}


def serialise(stored: Mapping[str, Any]) -> bytes:
    return (json.dumps(stored, indent=2, ensure_ascii=False) + "\n").encode(errors="replace")


def merged(
    on_disk: Mapping[str, Any], before: Mapping[str, Any], after: Mapping[str, Any]
) -> dict[str, Any]:
    """`on_disk`, with the changes from `before` to `after`. Each rule and memory counts apart."""
    return {
        **on_disk,
        **{
            name: _merged(on_disk.get(name), before[name], value) if name in _BY_GAME else value
            for name, value in after.items()
            if value != before[name]
        },
    }


def _merged(on_disk: object, before: Mapping[str, Any], after: object) -> object:
    if not (isinstance(on_disk, dict) and isinstance(after, Mapping)):
        return after
    kept = {name: value for name, value in on_disk.items() if name in after or name not in before}
    changed = {name: value for name, value in after.items() if value != before.get(name)}
    return kept | {n: _merged(on_disk.get(n), before.get(n, {}), v) for n, v in changed.items()}


def _number(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() else number
