"""Named moments of an evening, at which `narrator listen --at` tries what is said."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Final

_PLAYERS = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


@dataclass(frozen=True)
class InMenu:
    typed: tuple[str, ...] = ()  # the lines that lead there from the main menu


@dataclass(frozen=True)
class InGame:
    """The scenario is played until the question with this id is asked."""

    scenario: Mapping[str, object]
    question: str
    after: str = ""  # and until this is the verb of the last move
    rules: Mapping[str, str] = field(default_factory=dict)  # that no scenario can ask for


_DED = {
    "game": "ded",
    "players": _PLAYERS,
    "roles": {"Hal": "reaper", "Cy": "reaper-hunter", "Di": "archangel"},
    "round": [{"night": {"reaper": "Ed"}}],
}
_DYING_MESSAGE = {
    "game": "dying-message",
    "players": _PLAYERS[:4],
    "rules": {"mode": "joint"},
    "round": [{"murderer": "C", "guess": "C"}],
}
_BIDS = {"Ana": 7, "Ben": 9, "Cy": 5, "Di": 6}
_DEAD_GRANDMA = {
    "game": "dead-grandma",
    "players": _PLAYERS[:4],
    "round": [
        {"prize": "red", "bids": _BIDS},
        {"prize": "blue", "bids": _BIDS, "plays": [{"by": "Cy", "card": "-2", "on": "Ben"}]},
    ],
}

MOMENTS: Final[Mapping[str, InMenu | InGame]] = {
    "menu": InMenu(),
    "count": InMenu(("play ded",)),
    "timer": InMenu(("set a timer for five minutes",)),
    "deck": InGame(_DED, "deck"),
    "ready": InGame(_DED, "day-0/dusk"),
    "card": InGame(_DED, "day-1/dawn-card/seat-5"),
    "council": InGame(_DED, "council-1"),
    "vote": InGame(_DED, "day-1/vote"),
    "mode": InGame(_DYING_MESSAGE, "mode", rules={"mode": "ask"}),
    "scene": InGame(_DYING_MESSAGE, "round-1/take-1/scene"),
    "deduction": InGame(_DYING_MESSAGE, "round-1/take-1/deduction"),
    "accusation": InGame(_DYING_MESSAGE, "round-1/take-1/accusation"),
    "prize": InGame(_DEAD_GRANDMA, "round-1/prize"),
    "bid": InGame(_DEAD_GRANDMA, "round-1/bids"),
    "cards": InGame(_DEAD_GRANDMA, "round-2/plays", after="minus-two"),
}
