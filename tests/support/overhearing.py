"""Checking what the real speaker played."""

import re

from narrator.language.wording.pack import load_pack
from narrator.language.wording.template import BLANK


def assert_heard_in_order(room, since, game, also, *patterns):
    """Vosk chooses among all of a game's lines and `also`, which holds the wrong answers too."""
    entries = load_pack().entries
    lines = [t for key, entry in entries.items() if key.startswith(f"{game}.") for t in entry.texts]
    plain = [" ".join(re.findall("[a-z']+", BLANK.sub(" ", t).lower())) for t in [*lines, *also]]
    transcript = room.transcript(since, list(filter(None, plain)))
    assert re.search(".*".join(patterns), transcript), transcript
