"""Reading a scenario file."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from narrator.core.errors import UserError
from narrator.core.game import GameSpec, Script, Setup
from narrator.core.names import seat_players
from narrator.games.hidden_roles.role_file import read_roles
from narrator.games.scenario_fields import ScenarioField
from narrator.storage.files import read_toml

_COMMON = ("game", "players", "seed", "rules", "own-roles")


@dataclass(frozen=True)
class Scenario:
    spec: GameSpec
    setup: Setup
    seed: int
    script: Script


def read_scenario(path: Path, games: Mapping[str, GameSpec]) -> Scenario:
    data = read_toml(path)
    try:
        return parse_scenario(data, games)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None


def parse_scenario(data: Mapping[str, object], games: Mapping[str, GameSpec]) -> Scenario:
    common = ScenarioField({k: v for k, v in data.items() if _is_common(k)}).table(_COMMON)
    for needed in ("game", "players"):
        if needed not in common:
            raise UserError(f"the key {needed} is missing.")
    spec = games[common["game"].word(games, "game")]
    if "own-roles" in common:
        if not spec.roles:
            raise UserError(f"own-roles: {spec.id} has no roles.")
        spec = replace(spec, own_roles=read_roles(common["own-roles"]))
        spec.check_own_roles()
    players = seat_players([name.text() for name in common["players"].items()])
    spec.check_count(len(players))
    entries = common["rules"].entries() if "rules" in common else []
    given = {name.text(): value.value for name, value in entries}
    setup = spec.setup(players, given)
    script = spec.script({k: v for k, v in data.items() if not _is_common(k)}, setup)
    # A replay is always repeatable: with no seed, it is as if the seed were 0.
    seed = common["seed"].number() if "seed" in common else 0
    return Scenario(spec, spec.setup(players, {**setup.rules, **script.rules}), seed, script)


def _is_common(key: str) -> bool:
    return ScenarioField(key).as_word() in _COMMON
