"""Giving ids to the people whom earlier releases knew only by name.

The id is the folded name, or that of the bare seat, so every file comes to the same one by itself.
"""

from typing import Any

from narrator.core.names import fold
from narrator.core.seats import Person

EARLIER_GAME = "earlier"  # the id of any game that was saved before games had ids


def person_of(entry: str, seat: int = 0) -> Person:
    return fold(entry.partition("=")[0]) or f"seat {seat}"


def migrate_settings(stored: dict[str, Any]) -> dict[str, Any]:
    """In version 1, tonight's wins were kept by label. Anything odd is left for the reader."""
    match stored.get("players"):
        case [*entries]:
            bare = (f"Seat {seat}" for seat, entry in enumerate(entries, start=1) if entry == "")
            stored = {"people": {label: person_of(label) for label in bare}, **stored}
    match stored.get("standings"):
        case {**standings}:
            stored = {**stored, "standings": {k: _by_person(v) for k, v in standings.items()}}
    return stored


def migrate_standings(stored: dict[str, Any]) -> dict[str, Any]:
    """In version 1, a career had only its name."""
    careers = stored.get("players")
    return {**stored, "players": [*map(_career, careers)]} if isinstance(careers, list) else stored


def _by_person(wins: object) -> object:
    if not isinstance(wins, dict):
        return wins
    return {fold(k) if isinstance(n, int | float | str) else k: n for k, n in wins.items()}


def _career(entry: object) -> object:
    fields = {fold(k): value for k, value in entry.items()} if isinstance(entry, dict) else {}
    name = fields.get("name")
    return {"person": fold(name), **fields} if isinstance(name, str) else entry
