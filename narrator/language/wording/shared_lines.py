"""Lines that several games share.

A game that has the line `GAME.extends = "FAMILY"` says each line whose key has `FAMILY` in the
place of its own id, unless the same pack has that line for the game itself.
"""

from collections.abc import Mapping
from functools import partial

from narrator.language.wording.pack_files import Entry

_EXTENDS = ".extends"


def families(entries: Mapping[str, Entry]) -> dict[str, str]:
    """By game."""
    marked = (entry for key, entry in entries.items() if key.endswith(_EXTENDS))
    return {entry.key.removesuffix(_EXTENDS): entry.first[0] for entry in marked}


def for_each_game(own: Mapping[str, Entry], family_of: Mapping[str, str]) -> dict[str, Entry]:
    """One pack's lines, with each shared one under the key that each game asks for."""
    shared = {key for key in own if set(key.split(".")[:-1]) & set(family_of.values())}
    copies = (
        own[key].with_keys(partial(_swap, family, game))
        for game, family in family_of.items()
        for key in own
        if key in shared and family in key.split(".")
    )
    return {each.key: each for each in copies} | {k: own[k] for k in own if k not in shared}


def _swap(family: str, game: str, key: str) -> str:
    return ".".join(game if part == family else part for part in key.split("."))
