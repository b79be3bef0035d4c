"""The three modes and the house rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from narrator.core.errors import UserError
from narrator.core.house_rules import HouseRule, RuleValue
from narrator.games.dying_message.suspects import read_friends

BEGINNERS_SECONDS = 120
JOINT_SECONDS = 180
COMPETITIVE_SECONDS = 120


class Mode(StrEnum):
    JOINT = "joint"
    COMPETITIVE = "competitive"
    SPEEDY = "speedy"


HOUSE_RULES = (
    HouseRule("mode", "joint", choices=tuple(mode.value for mode in Mode)),
    HouseRule("timer", "hidden", choices=("hidden", "shown", "off")),
    HouseRule("beginners", False),
    HouseRule("scene-seconds", 60, low=1),
    HouseRule("deduction-seconds", 0),  # 0 is the mode's own limit
    HouseRule("die", "narrator", choices=("narrator", "wooden")),
    HouseRule("speedy-rounds", 5, low=1, high=50),
    HouseRule("suspects", ""),
)


@dataclass(frozen=True)
class Rules:
    mode: Mode
    timed: bool
    timer_shown: bool
    scene_seconds: int
    deduction_seconds: int
    wooden_die: bool
    speedy_rounds: int
    friends: tuple[str, ...]

    @classmethod
    def read(cls, given: Mapping[str, RuleValue], players: int) -> "Rules":
        mode = Mode(str(given["mode"]))
        _check_count(mode, players)
        usual = COMPETITIVE_SECONDS if mode is Mode.COMPETITIVE else JOINT_SECONDS
        least = BEGINNERS_SECONDS if given["beginners"] else 0
        return cls(
            mode=mode,
            timed=given["timer"] != "off",
            timer_shown=given["timer"] == "shown",
            scene_seconds=max(int(given["scene-seconds"]), least),
            deduction_seconds=int(given["deduction-seconds"]) or usual,
            wooden_die=given["die"] == "wooden",
            speedy_rounds=int(given["speedy-rounds"]),
            friends=read_friends(str(given["suspects"])),
        )


def _check_count(mode: Mode, players: int) -> None:
    if mode is Mode.SPEEDY and players > 3:
        raise UserError(f"Speedy Death Showdown takes 2 or 3 players, not {players}.")
    if mode is not Mode.SPEEDY and players < 3:
        raise UserError(
            f"{mode.title()} Investigation takes 3 or more players, "
            "but 2 can play if the mode is speedy."
        )
