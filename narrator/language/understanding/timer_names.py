"""What a timer can be called, besides the names that timers.yaml lists."""

from collections.abc import Sequence
from pathlib import Path

from narrator.core.seats import Player
from narrator.core.speech import Forms
from narrator.language.understanding import english
from narrator.language.understanding.words import number_forms, ordinal_forms

TIMER_SENTENCES = Path(__file__).with_name("timers.yaml")
THING_LIST, NAME_LIST = "thing", "timer_name"  # the second has the players too


def player_names(players: Sequence[Player]) -> Forms:
    names = [(name, p.name) for p in players for name in (p.name, p.sounds_like) if name]
    return (*names, *((english.POSSESSIVE.format(said), name) for said, name in names))


def ways_to_name(label: str, seconds: int, place: int) -> tuple[str, ...]:
    """In answer to "which timer?"."""
    units = ((3600, "hour"), (60, "minute"), (1, "second"))
    lengths = [
        f"{number} {unit}{plural}"
        for size, unit in units
        if seconds % size == 0
        for number in number_forms(seconds // size)
        for plural in ("", "s")
    ]
    names = [label, english.POSSESSIVE.format(label)] if label else []
    return tuple(
        name + end
        for name in (*names, *lengths, *ordinal_forms(place))
        for end in ("", " one", " timer")
    )
