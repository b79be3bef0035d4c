"""From a save back to a game in play."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

from narrator.core.errors import UserError
from narrator.core.game import GameSpec
from narrator.core.house_rules import read_rules
from narrator.session import saves
from narrator.session.match import Match


@dataclass(frozen=True)
class Reopened:
    spec: GameSpec
    match: Match
    contents: saves.Contents
    whole: bool  # nothing was lost, so the same file can be written on


def reopen(save: saves.Save, games: Mapping[str, GameSpec]) -> Reopened:
    """Replays as much of the save as can be read, and as the game accepts."""
    contents = saves.read(save)
    header, written = contents.header, len(contents.history.steps)
    spec = games.get(header.game)
    if spec is None:
        raise UserError(f"{save.path} is a game of {header.game}, which I do not know.")
    spec.check_count(len(header.setup.players))
    known = {rule.name for rule in spec.house_rules}
    rules = {name: value for name, value in header.setup.rules.items() if name in known}
    setup = replace(header.setup, rules=read_rules(spec.house_rules, rules))
    match = Match(partial(spec.start, setup), header.seed, contents.history)
    lost = contents.newer or contents.damaged or len(match.history.steps) < written
    return Reopened(spec, match, contents, whole=not lost)
