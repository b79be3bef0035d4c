"""Snap: players turn up cards in turn, and the first to call a matching pair scores."""

from pathlib import Path

from narrator.core.game import GameSpec
from narrator.core.house_rules import HouseRule

from .machine import Snap
from .script import SnapScript

MACHINES = (Snap,)

SPEC = GameSpec(
    id="snap",
    fewest=2,
    most=8,
    house_rules=(HouseRule("cards", 20, low=2, high=99),),
    start=Snap,
    sentences=Path(__file__).with_name("sentences.yaml"),
    script=SnapScript,
)
