"""Werewolf: the werewolves kill by night, and the village sentences by day."""

from functools import partial
from pathlib import Path

from narrator.games.hidden_roles.deck import one_to_four
from narrator.games.hidden_roles.matchmaker import Matchmaker
from narrator.games.hidden_roles.role_file import shipped_roles
from narrator.games.hidden_roles.ruleset import Ruleset
from narrator.games.hidden_roles.spec import game_spec
from narrator.games.werewolf.witch import Witch

_GAME, _HERE = "werewolf", Path(__file__).parent

RULESET = Ruleset(
    _GAME,
    (Matchmaker(_GAME, "cupid", 49), Witch(_GAME), *shipped_roles(_GAME, _HERE / "roles.toml")),
    killer="werewolf",
    plain="villager",
    innocent="Villager",
    suggested=partial(one_to_four, "werewolf", "seer", "doctor"),
    ready_made={"moonlight": (9, "hunter cupid witch")},
)
SPEC = game_spec(RULESET, _HERE / "sentences.yaml")
