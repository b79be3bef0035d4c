"""Which story parts have been told, so that none repeats from one run to the next."""

import secrets
from collections.abc import Mapping
from contextlib import suppress

import msgspec

from narrator.storage.files import write_whole
from narrator.storage.folders import cache_folder

_FILE = "stories-1.json"


class _Stories(msgspec.Struct):
    salt: int
    dealt: Mapping[str, int]


def recall_stories() -> tuple[int, Mapping[str, int]]:
    """The order of the variants, as a salt, and how many of each have been dealt."""
    with suppress(OSError, ValueError):
        stored = msgspec.json.decode((cache_folder() / _FILE).read_bytes(), type=_Stories)
        return stored.salt, stored.dealt
    return secrets.randbits(32), {}


def keep_stories(salt: int, dealt: Mapping[str, int]) -> None:
    with suppress(OSError):  # the worst that can follow is a story told twice
        write_whole(cache_folder() / _FILE, msgspec.json.encode(_Stories(salt, dict(dealt))))
