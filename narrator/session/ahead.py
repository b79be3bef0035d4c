"""Rendering speech before it is needed. What is prepared depends on public facts only."""

from collections.abc import Sequence

from narrator.core.devices import Speaker
from narrator.core.seats import Player
from narrator.speaking.sentences import sentences
from narrator.speaking.template import BLANK
from narrator.speaking.wording import Wording

_EVERY_GAME = ("how", "undo", "refused", "masked", "private", "aside", "heard", "clock")


def render_ahead(speaker: Speaker, wording: Wording, game: str, players: Sequence[Player]) -> None:
    """Every sentence with no blank in it: first those that open a line, since they are awaited."""
    lines = [
        sentences(text)
        for prefix in (game, *_EVERY_GAME)
        for key, entry in wording.pack.entries.items()
        if key.startswith(f"{prefix}.")
        for text in entry.texts
    ]
    ordered = [line[0] for line in lines if line] + [rest for line in lines for rest in line[1:]]
    speaker.prepare((text for text in ordered if not BLANK.search(text)), soon=False)
