"""From a ruleset to a game's entry in the registry."""

from functools import partial
from pathlib import Path

from narrator.core.chance import Chance
from narrator.core.game import Game, GameSpec, Setup
from narrator.core.house_rules import HouseRule
from narrator.games.hidden_roles.hosted_machine import HostedHiddenRoles
from narrator.games.hidden_roles.machine import HiddenRoles
from narrator.games.hidden_roles.moderator import FEWEST, MOST
from narrator.games.hidden_roles.ruleset import Ruleset
from narrator.games.hidden_roles.script import HiddenRolesScript
from narrator.games.hidden_roles.state import Shows


def game_spec(
    ruleset: Ruleset,
    sentences: Path,
    *own_rules: HouseRule,
    parity_win: bool = True,
    action_cards: bool = False,
    script: type[HiddenRolesScript] = HiddenRolesScript,
) -> GameSpec:
    """`parity_win` and `action_cards` are the defaults of those house rules."""

    def start(setup: Setup, chance: Chance) -> Game:
        spec.check_count(len(setup.players))
        machine = HostedHiddenRoles if setup.hosted else HiddenRoles
        return machine(ruleset.with_own(setup.own_roles), setup, chance)

    spec = GameSpec(
        id=ruleset.id,
        fewest=FEWEST,
        most=MOST,
        house_rules=(
            HouseRule("council-seconds", 210, low=1),
            HouseRule("parity-win", parity_win),
            *own_rules,
            HouseRule("deck", ""),
            HouseRule("reveal", Shows.CARD.value, choices=tuple(each.value for each in Shows)),
            HouseRule("first-night-kill", True),
            HouseRule("action-cards", action_cards),
            HouseRule("call-seconds", 12, low=5, high=90),
        ),
        start=start,
        sentences=sentences,
        script=partial(script, ruleset),
        roles=ruleset.cards,
    )
    return spec
