"""ded.: the Reapers kill by night, the town sentences by day, and the narrator is Death."""

from pathlib import Path

from narrator.core.chance import Chance
from narrator.core.game import Game, GameSpec, Setup
from narrator.core.house_rules import HouseRule
from narrator.games.ded.hosted_machine import HostedDed
from narrator.games.ded.machine import Ded
from narrator.games.ded.moderator import FEWEST
from narrator.games.ded.script import DedScript

MACHINES = (Ded, HostedDed)


def _start(setup: Setup, chance: Chance) -> Game:
    SPEC.check_count(len(setup.players))
    return HostedDed(setup, chance) if setup.hosted else Ded(setup, chance)


SPEC: GameSpec = GameSpec(
    id="ded",
    fewest=FEWEST,
    most=40,
    house_rules=(
        HouseRule("council-seconds", 210, low=1),
        HouseRule("parity-win", False),
        HouseRule("announce-rebel", True),
        HouseRule("do-gooder-nightly", True),
        HouseRule("deck", ""),
    ),
    start=_start,
    sentences=Path(__file__).with_name("sentences.yaml"),
    script=DedScript,
)
