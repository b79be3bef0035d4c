"""Reading a scenario file."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from narrator.core.errors import UserError
from narrator.core.game import GameSpec, Script, Setup
from narrator.core.house_rules import read_rules
from narrator.core.names import fold, seat_players
from narrator.games.scenario_fields import ScenarioField
from narrator.storage.files import read_toml

_COMMON = ("game", "players", "seed", "rules")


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
    common = ScenarioField({k: v for k, v in data.items() if fold(k) in _COMMON}).table(_COMMON)
    for needed in ("game", "players"):
        if needed not in common:
            raise UserError(f"the key {needed} is missing.")
    spec = games[common["game"].word(games, "game")]
    players = seat_players([name.text() for name in common["players"].items()])
    spec.check_count(len(players))
    entries = common["rules"].entries() if "rules" in common else []
    given = {name.text(): value.value for name, value in entries}
    rules = read_rules(spec.house_rules, given)
    script = spec.script({k: v for k, v in data.items() if fold(k) not in _COMMON}, players, rules)
    rules = read_rules(spec.house_rules, {**rules, **script.rules})
    # A replay is always repeatable: with no seed, it is as if the seed were 0.
    seed = common["seed"].number() if "seed" in common else 0
    return Scenario(spec, Setup(players, rules), seed, script)
