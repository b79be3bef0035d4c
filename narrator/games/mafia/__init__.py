"""Mafia: the Mafia kill by night, and the town sentences by day."""

from functools import partial
from pathlib import Path

from narrator.games.hidden_roles.deck import one_to_four
from narrator.games.hidden_roles.role_file import shipped_roles
from narrator.games.hidden_roles.ruleset import Ruleset
from narrator.games.hidden_roles.spec import game_spec

_GAME, _HERE = "mafia", Path(__file__).parent

RULESET = Ruleset(
    _GAME,
    tuple(shipped_roles(_GAME, _HERE / "roles.toml")),
    killer="mafia",
    plain="citizen",
    innocent="Citizen",
    suggested=partial(one_to_four, "mafia", "detective", "doctor"),
    ready_made={"downtown": (9, "miller vigilante roleblocker")},
)
SPEC = game_spec(RULESET, _HERE / "sentences.yaml")
