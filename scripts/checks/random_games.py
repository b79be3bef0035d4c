"""Random hidden-role games over random role files: no crash, no hang and no broken invariant.

A seed is one whole game.
"""

import argparse
import random
from collections import Counter
from dataclasses import replace

from narrator.core.chance import Chance
from narrator.core.commands import Command, Done, Join, No, Value, Yes
from narrator.core.cues import Say
from narrator.core.legality import moves_of
from narrator.core.lines import Line
from narrator.core.names import MAX_PLAYERS, seat_players
from narrator.core.questions import Question
from narrator.core.roles import OwnRoles, Power, Side
from narrator.core.seats import NOBODY
from narrator.core.slots import ChoiceSlot, SeatSlot, Slot
from narrator.games import ded
from narrator.games.hidden_roles.commands import BringBack, CorrectCard, CorrectRoles, Hold, Show
from narrator.games.hidden_roles.deck import lacking_cards, write_deck
from narrator.games.hidden_roles.hosted_machine import HostedHiddenRoles
from narrator.games.hidden_roles.machine import HiddenRoles
from narrator.games.hidden_roles.phases import Phase
from narrator.games.hidden_roles.role_file import read_roles
from narrator.games.hidden_roles.ruleset import Ruleset
from narrator.games.hidden_roles.script import true_claim
from narrator.games.hidden_roles.secret_state import SecretState
from narrator.games.hidden_roles.victory import is_won_already
from narrator.games.registry import games_with
from narrator.games.scenario_fields import ScenarioField
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording
from scripts.checks.invariants import check_day, check_end, check_night, check_told
from tests.support.games import RULESETS

MOST_COMMANDS = 20_000  # more is a hang
_RULESETS = (ded.RULESET, *RULESETS)  # it has the most roles, so it is played twice as often
_VALUES: dict[str, tuple[object, ...]] = {
    "side": tuple(Side),
    "looks": ("good", "evil"),
    "night": tuple(Power),
    "uses": (1, 2),
    "when-out": ("shoot",),
    "wins": ("if-sentenced",),
}
_ODDS = {"night": 0.8, "wins": 0.1, "when-out": 0.25}


def random_roles(rng: random.Random, most: int = 4) -> OwnRoles:
    """Any values in any mixture, through the reader of role files."""
    tables = {
        f"own{n}": {"name": f"Own {n}"}
        | {key: rng.choice(of) for key, of in _VALUES.items() if rng.random() < _ODDS.get(key, 0.4)}
        for n in range(rng.randint(0, most))
    }
    return read_roles(ScenarioField(tables))


def random_cards(rng: random.Random, ruleset: Ruleset, count: int) -> list[str]:
    """By seat. Any role can appear, and more than once."""
    evil, good = (
        [c for c, r in ruleset.role.items() if r.side is s] for s in (Side.EVIL, Side.GOOD)
    )
    cards = rng.choices([ruleset.killer] * 2 + evil, k=rng.randint(1, max(1, count // 3)))
    cards.append(rng.choice(good))
    any_card = [*ruleset.role, *[role.id for role in ruleset.own] * 2]
    cards += rng.choices(any_card, k=rng.randint(0, count - len(cards)))
    cards += [ruleset.plain] * (count - len(cards))
    return rng.sample(cards, count)


def random_command(
    game: HiddenRoles | HostedHiddenRoles, rng: random.Random, cards: list[str]
) -> Command:
    pending = game.pending
    if not isinstance(pending, Question) or game.state is Phase.DECK:
        return Done()
    if pending.polled:
        seat = rng.choice(pending.polled)
        return Hold(seat, cards[seat - 1])
    if isinstance(game, HiddenRoles) and game.state is Phase.NIGHT:
        as_dealt = dict(enumerate(cards, start=1)) if game.data.day == 1 else _as_held(game.data)
        if claim := true_claim(game, as_dealt):
            return claim
    if game.state is Phase.CONFIRMING and not game.data.shooter:
        return Yes()
    kinds = {move.command for move in pending.moves}
    if Show in kinds and (Yes not in kinds or rng.random() < 0.7):
        return Show(cards[int(pending.id.rpartition("-")[2]) - 1])
    ruling = bool(pending.rulings and game.data.day) and rng.random() < 0.03
    if Yes in kinds and not ruling:
        return Yes() if rng.random() < 0.3 or No not in kinds else No()
    usual = [move for move in moves_of(pending) if move not in pending.rulings]
    has_room = len(game.next_players) < MAX_PLAYERS
    rulings = [move for move in pending.rulings if has_room or move.command is not Join]
    move = rng.choice(rulings if ruling else usual)
    return move.command(**{slot.name: _value(slot, rng) for slot in move.slots})


def random_game(seed: int, rng: random.Random) -> tuple[HiddenRoles | HostedHiddenRoles, list[str]]:
    """And its cards, by seat."""
    ruleset = _RULESETS[seed % len(_RULESETS)].with_own(random_roles(rng))
    spec = games_with(ruleset.own)[ruleset.id]
    cards = random_cards(rng, ruleset, rng.randint(spec.fewest, spec.most))
    switches = (rule.name for rule in spec.house_rules if isinstance(rule.default, bool))
    rules: dict[str, Value] = {name: rng.random() < 0.5 for name in switches}
    rules["reveal"] = rng.choice(("card", "card", "side", "none"))
    rules["parity-win"] = rules["parity-win"] and not is_won_already(ruleset, rules, (*cards,))
    rules["action-cards"] = rules["action-cards"] or bool(lacking_cards(ruleset, rules, (*cards,)))
    rules["deck"] = write_deck(ruleset, (*cards,))
    setup = replace(
        spec.setup(seat_players([""] * len(cards)), rules),
        hosted=rng.random() < 0.15,
        can_deal=rng.random() < 0.5,
        cards_at_set_up=rng.random() < 0.3,
    )
    game = spec.start(setup, Chance(seed))
    assert isinstance(game, HiddenRoles | HostedHiddenRoles)
    return game, cards


def play(seed: int, tally: Counter[str]) -> None:
    rng = random.Random(seed)
    game, cards = random_game(seed, rng)
    lines: dict[str, Line] = {}
    overruled = False
    cues = game.begin()
    for _ in range(MOST_COMMANDS):
        lines.update((cue.line.key, cue.line) for cue in cues if isinstance(cue, Say))
        if (pending := game.pending) is None:
            break
        lines[pending.line.key] = pending.line
        command, was_night = random_command(game, rng, cards), game.eyes_closed()
        overruled |= isinstance(command, BringBack | CorrectCard | CorrectRoles)
        cues = game.handle(command)
        tally["commands"] += 1
        check_told(game.data, cues)
        if isinstance(game, HiddenRoles) and game.eyes_closed():
            check_night(game, cues if was_night else [])
        elif isinstance(game, HiddenRoles) and game.state in (Phase.COUNCIL, Phase.DUSK):
            check_day(game.data, cards, overruled)
    assert game.pending is None, "the game did not end"
    wording = Wording(load_pack(), seed)
    roles = game.data.roles
    said = (*lines.values(), *(role.rule for role in roles))
    assert not any("{" in wording.aloud(line).text for line in said)
    if isinstance(game, HiddenRoles):
        check_end(game)
    tally[game.data.ruleset.id] += 1
    tally["hosted" if game.setup.hosted else f"ending {game.data.ending}"] += 1


def _as_held(state: SecretState) -> dict[int, str]:
    """The claimants' cards before tonight's swap."""
    cards = {seat: state.cards[seat].id for seat in state.claimants}
    if state.round.swapped:
        one, other = state.round.swapped
        cards[one], cards[other] = cards[other], cards[one]
    return cards


def _value(slot: Slot, rng: random.Random) -> Value:
    if isinstance(slot, ChoiceSlot):
        return rng.choice(slot.options).value
    if not isinstance(slot, SeatSlot):
        return ""  # a newcomer's name
    return (
        NOBODY
        if slot.nobody and (not slot.seats or rng.random() < 0.25)
        else rng.choice(slot.seats)
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/random-games", description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--first-seed", type=int, default=0)
    arguments = parser.parse_args()
    tally: Counter[str] = Counter()
    for seed in range(arguments.first_seed, arguments.first_seed + arguments.games):
        try:
            play(seed, tally)
        except Exception as error:
            error.add_note(f"To see it again: scripts/random-games --games 1 --first-seed {seed}")
            raise
    print(f"{arguments.games} games, with no crash, no hang and no broken invariant.")
    for name, count in sorted(tally.items()):
        print(f"{count:>10}  {name}")


if __name__ == "__main__":
    main()
