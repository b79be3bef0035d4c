"""Rendering speech before it is needed. What is prepared depends on public facts only.

A line's first sentence is the one that people wait for: the rest are rendered while it plays.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from narrator.core.devices import Speaker
from narrator.core.lines import Fact, Line
from narrator.core.seats import Player
from narrator.language.wording.fixed import fixed_sentences
from narrator.language.wording.splitting import whole_sentences
from narrator.language.wording.wording import Wording

_EVERY_GAME = (
    "masked.",
    "private.",
    "roll-call.",
    "undo.",
    "refused.",
    "aside.",
    "heard.",
    "how.",
    "hint.",
    "light.",
    "helper.",
    "timer.",
)
_MOST_WITH_NAMES = 400
_UNKNOWN = "{}"


def render_ahead(speaker: Speaker, wording: Wording, game: str, players: Sequence[Player]) -> None:
    speaker.anticipate(_likely(wording.copy(), game, players), idle=True)


def _likely(wording: Wording, game: str, players: Sequence[Player]) -> Iterator[str]:
    """Lazy, so that the game does not wait for it."""
    prefixes = (f"{game}.", *_EVERY_GAME)
    keys = [key for prefix in prefixes for key in wording.pack.entries if key.startswith(prefix)]
    plain = {key: list(_openings(wording, key, _UNKNOWN)) for key in keys}
    about_somebody = [key for key in keys if "who" in wording.pack.facts(key)]
    named = (
        opening
        for key in about_somebody
        for player in players
        for opening in _openings(wording, key, player)
        if opening not in plain[key]
    )
    for player in players:
        yield from _openings(wording, "poll.next", player)
    for openings in plain.values():
        yield from openings
    yield from islice(named, _MOST_WITH_NAMES)
    yield from fixed_sentences(wording.pack, *prefixes)


def _openings(wording: Wording, key: str, who: Fact) -> Iterator[str]:
    """How this line will start the next two times that it is said, where that can be known."""
    trial = wording.copy()
    facts: dict[str, Fact] = dict.fromkeys(wording.pack.facts(key), _UNKNOWN)
    for _ in range(2):
        speech = trial.aloud(Line(key, **facts | {"who": who})).speech
        opening = whole_sentences(speech)[0]
        if _UNKNOWN not in opening and opening.endswith((".", "!", "?")):
            yield opening
