"""Dead Grandma: the family bids, and cheats, for her possessions."""

from pathlib import Path

from narrator.core.game import GameSpec
from narrator.games.dead_grandma.machine import DeadGrandma
from narrator.games.dead_grandma.rules import HOUSE_RULES, MOST_PLAYERS
from narrator.games.dead_grandma.script import DeadGrandmaScript

MACHINES = (DeadGrandma,)

SPEC = GameSpec(
    id="dead-grandma",
    fewest=2,
    most=MOST_PLAYERS,
    house_rules=HOUSE_RULES,
    start=DeadGrandma,
    sentences=Path(__file__).with_name("sentences.yaml"),
    script=DeadGrandmaScript,
)
