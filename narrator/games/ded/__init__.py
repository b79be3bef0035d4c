"""ded.: the Reapers kill by night, the town sentences by day, and the narrator is Death."""

from pathlib import Path

from narrator.core.house_rules import HouseRule
from narrator.games.ded import decks
from narrator.games.ded.roles import GAME, ROLES
from narrator.games.ded.script import DedScript
from narrator.games.hidden_roles.ruleset import Ruleset
from narrator.games.hidden_roles.spec import game_spec

RULESET = Ruleset(
    GAME,
    ROLES,
    killer="reaper",
    plain="jo-schmo",
    innocent="Neighbor",
    suggested=decks.suggested,
    ready_made=decks.READY_MADE,
    has_box=True,
)
SPEC = game_spec(
    RULESET,
    Path(__file__).with_name("sentences.yaml"),
    HouseRule("announce-rebel", True),
    HouseRule("do-gooder-nightly", True),
    parity_win=False,
    action_cards=True,
    script=DedScript,
)
