"""Which story parts have been told, so that none repeats from one run to the next."""

import json
import secrets
from collections.abc import Mapping
from contextlib import suppress

from narrator.storage.files import write_whole
from narrator.storage.folders import cache_folder

_FILE = "stories-1.json"


def recall_stories() -> tuple[int, dict[str, int]]:
    """The order of the variants, as a salt, and how many of each have been dealt."""
    with suppress(OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
        stored = json.loads((cache_folder() / _FILE).read_bytes())
        return int(stored["salt"]), {key: int(n) for key, n in stored["dealt"].items()}
    return secrets.randbits(32), {}


def keep_stories(salt: int, dealt: Mapping[str, int]) -> None:
    with suppress(OSError):  # the worst that can follow is a story told twice
        write_whole(cache_folder() / _FILE, json.dumps({"salt": salt, "dealt": dealt}).encode())
