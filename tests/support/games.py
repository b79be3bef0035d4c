"""The games that shared tests are run on: the registry's, and that of docs/adding-a-game.md."""

from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

from narrator.games.registry import GAMES
from narrator.language.wording import pack
from narrator.storage.folders import shipped
from tests.guide import snap

GUIDE = Path(__file__).parents[1] / "guide"
SPECS = [
    *(pytest.param(spec, id=spec.id) for spec in GAMES.values()),
    pytest.param(snap.SPEC, id="snap", marks=pytest.mark.guide),
]
IDS = [pytest.param(each.id, marks=each.marks) for each in SPECS]
RULESETS = [
    import_module(f"narrator.games.{spec.sentences.parent.name}").RULESET
    for spec in GAMES.values()
    if spec.roles
]
LONG_GAMES = ("ded", "dying-message", "dead-grandma", "werewolf", "mafia")
_pack_with_snap = cache(pack._shipped_pack.__wrapped__)


def at_least(count, game):
    """How many cases a test must meet in a long game. Any other may have only one."""
    return count if game in LONG_GAMES else 1


def five_names(game):
    """Or as near to five as the game allows."""
    spec = GAMES[game]
    return ["Ana", "Ben", "Cy", "Di", "Ed", *[""] * (spec.fewest - 5)][: spec.most]


def install_snap(monkeypatch, scratch):
    """The guide's two steps outside a game's folder: its lines, and its entry in the registry."""
    voices = scratch / "voices-with-snap"
    if not voices.exists():
        for file in shipped("voices").glob("*/*"):
            (voices / file.parent.name).mkdir(parents=True, exist_ok=True)
            (voices / file.parent.name / file.name).symlink_to(file)
        (voices / pack.DEFAULT_PACK / "snap.toml").symlink_to(GUIDE / "snap.toml")
    monkeypatch.setattr(pack, "shipped", lambda _: voices)
    monkeypatch.setattr(pack, "_shipped_pack", _pack_with_snap)
    monkeypatch.setitem(GAMES, snap.SPEC.id, snap.SPEC)
