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
ASK = "ask"  # a house rule that is left for the start of each game


class Mode(StrEnum):
    JOINT = "joint"
    COMPETITIVE = "competitive"
    SPEEDY = "speedy"


HOUSE_RULES = (
    HouseRule("mode", ASK, choices=(*(mode.value for mode in Mode), ASK)),
    HouseRule("timer", "hidden", choices=("hidden", "shown", "off")),
    HouseRule("beginners", False),
    HouseRule("scene-seconds", 60, low=1),
    HouseRule("deduction-seconds", 0),  # 0 is the mode's own limit
    HouseRule("die", ASK, choices=("narrator", "wooden", ASK)),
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
        """A mode that is yet to be asked for is taken as the first that this many can play."""
        mode = modes_for(players)[0] if given["mode"] == ASK else Mode(str(given["mode"]))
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


def modes_for(players: int) -> list[Mode]:
    investigations = [Mode.JOINT, Mode.COMPETITIVE] if players >= 3 else []
    return investigations + ([Mode.SPEEDY] if players <= 3 else [])


def _check_count(mode: Mode, players: int) -> None:
    if mode in modes_for(players):
        return
    if mode is Mode.SPEEDY:
        raise UserError(f"Speedy Death Showdown takes 2 or 3 players, not {players}.")
    raise UserError(
        f"{mode.title()} Investigation takes 3 or more players, "
        "but 2 can play if the mode is speedy."
    )
