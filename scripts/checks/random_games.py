"""Random games of ded.: no crash, no hang and no broken invariant. A seed is one whole game."""

import argparse
import random
from collections import Counter
from collections.abc import Iterator

from narrator.core.chance import Chance
from narrator.core.commands import Command, Done, Join, No, Value, Yes
from narrator.core.cues import Cue, Say
from narrator.core.game import Setup
from narrator.core.house_rules import read_rules
from narrator.core.legality import moves_of
from narrator.core.lines import Fact, Line
from narrator.core.names import MAX_PLAYERS, seat_players
from narrator.core.questions import Question, Tell
from narrator.core.seats import NOBODY, Player
from narrator.core.slots import ChoiceSlot, SeatSlot, Slot
from narrator.games.ded import SPEC
from narrator.games.ded.commands import BringBack, CorrectCard, CorrectRoles, Hold, Show
from narrator.games.ded.deck import write_deck
from narrator.games.ded.hosted_machine import HostedDed
from narrator.games.ded.machine import Ded
from narrator.games.ded.phases import Phase
from narrator.games.ded.roles import ROLE
from narrator.games.ded.script import true_claim
from narrator.games.ded.secret_state import SecretState
from narrator.games.ded.state import Side
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording

MOST_COMMANDS = 20_000  # more is a hang
_SWITCHES = ("parity-win", "announce-rebel", "do-gooder-nightly")
_REAPERS = ("reaper", "rebel-reaper")
_NEIGHBORS = [card for card in ROLE if card not in (*_REAPERS, "sole-survivor")]


def random_cards(rng: random.Random, count: int) -> list[str]:
    """By seat. Any role can appear, and more than once."""
    reapers = rng.choices(_REAPERS, (3, 1), k=rng.randint(1, max(1, count // 3)))
    cards = [*reapers, rng.choice(_NEIGHBORS)]
    cards += rng.choices(list(ROLE), k=rng.randint(0, count - len(cards)))
    cards += ["jo-schmo"] * (count - len(cards))
    return rng.sample(cards, count)


def random_command(game: Ded | HostedDed, rng: random.Random, cards: list[str]) -> Command:
    pending = game.pending
    if not isinstance(pending, Question) or game.state is Phase.DECK:
        return Done()
    if pending.polled:
        seat = rng.choice(pending.polled)
        return Hold(seat, cards[seat - 1])
    if isinstance(game, Ded) and game.state is Phase.NIGHT:
        as_dealt = dict(enumerate(cards, start=1)) if game.data.day == 1 else _as_held(game.data)
        if claim := true_claim(game, as_dealt):
            return claim
    if game.state is Phase.CONFIRMING:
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


def play(seed: int, tally: Counter[str]) -> None:
    rng = random.Random(seed)
    cards = random_cards(rng, rng.randint(SPEC.fewest, SPEC.most))
    rules = {"deck": write_deck(cards), **{name: rng.random() < 0.5 for name in _SWITCHES}}
    reapers = sum(ROLE[card].side is Side.REAPERS for card in cards)
    neighbors = sum(ROLE[card].side is Side.NEIGHBORS for card in cards)
    rules["parity-win"] = rules["parity-win"] and reapers < neighbors
    setup = Setup(
        seat_players([""] * len(cards)),
        read_rules(SPEC.house_rules, rules),
        hosted=rng.random() < 0.1,
        can_deal=rng.random() < 0.5,
        cards_at_set_up=rng.random() < 0.3,
    )
    game = SPEC.start(setup, Chance(seed))
    assert isinstance(game, Ded | HostedDed)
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
        if isinstance(game, Ded) and game.eyes_closed():
            _check_night(game, cues if was_night else [])
        elif isinstance(game, Ded) and game.state in (Phase.COUNCIL, Phase.DUSK) and game.data.day:
            _check_day(game.data, cards, overruled)
    assert game.pending is None, "the game did not end"
    wording = Wording(load_pack(), seed)
    assert not any("{" in wording.aloud(line).text for line in lines.values())
    if isinstance(game, Ded):
        _check_end(game)
    tally["hosted" if setup.hosted else f"ending {game.data.ending}"] += 1


def _as_held(state: SecretState) -> dict[int, str]:
    """The living players' cards before tonight's swap."""
    cards = {seat: state.cards[seat].id for seat in state.living}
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


def _facts(fact: Fact) -> Iterator[Fact]:
    yield fact
    inner = [value for _, value in fact.facts] if isinstance(fact, Line) else fact
    for each in inner if isinstance(inner, list | tuple) else ():
        yield from _facts(each)


def _check_night(game: Ded, cues: list[Cue]) -> None:
    pending, living = game.pending, game.data.living
    assert pending is not None
    said = (pending.line, *(cue.line for cue in cues if isinstance(cue, Say) and cue.to.public))
    assert not any(isinstance(fact, Player) for fact in _facts(said)), "a name is said at night"
    if isinstance(pending, Question | Tell) and pending.call and not game.data.claiming:
        assert pending.to.seats, "nobody can answer a call"
        assert set(pending.to.seats) <= set(living), "a player who is out is woken"
    if isinstance(pending, Question):
        assert pending.silence, "silence would hang the night"
        slots = [slot for move in pending.moves for slot in move.slots]
        every_seat = SeatSlot("seat", living, nobody=not pending.line.key.startswith("ded.claim."))
        assert all(slot == every_seat for slot in slots), "a refusal could tell on a seat"


def _sides(state: SecretState) -> tuple[int, int]:
    """Living Reapers and Neighbors, counted afresh from the printed cards."""
    cards = [state.cards[seat].id for seat in state.living]
    reapers = sum(c in _REAPERS or (c == "protege" and state.reaper_fell) for c in cards)
    return reapers, len(cards) - reapers - cards.count("sole-survivor")


def _check_day(state: SecretState, dealt: list[str], overruled: bool) -> None:
    # A correction may turn a Reaper into the Rebel whom nobody announced, or the other way.
    alike = {"rebel-reaper": "reaper"} if overruled else {}
    held = Counter(alike.get(card.id, card.id) for card in state.cards.values())
    assert held == Counter(alike.get(card, card) for card in dealt), "a card was lost"
    assert len(set(state.out)) == len(state.out), "a player went out twice"
    assert all(state.shown[seat] == state.cards[seat].id for seat in state.out)
    assert len(state.living_cards) == len(state.living)
    assert state.claiming or all(state.seen[seat] == state.cards[seat].id for seat in state.living)
    reapers, neighbors = _sides(state)
    assert min(reapers, neighbors), "a side is gone, and the game goes on"
    assert not (state.rules["parity-win"] and reapers >= neighbors)
    if not overruled:
        assert len({seat in state.out for seat in state.marks.get("link", ())}) < 2, "a link broke"
        assert state.day <= 3 or not state.holders("cursed-soul"), "the curse was forgotten"


def _check_end(game: Ded) -> None:
    state, (reapers, neighbors) = game.data, _sides(game.data)
    if state.ending != "draw":
        assert (state.ending in ("reapers", "rebel")) == (reapers > 0)
        assert (state.ending == "nobody") == (reapers + neighbors == 0)
    for seat, card in state.cards.items():
        expected = {
            "sole-survivor": seat in state.living,
            "rebel-reaper": seat in state.living and state.ending == "rebel",
            "reaper": state.ending == "reapers",
            "protege": state.ending == card.side.value,
        }.get(card.id, state.ending == "neighbors")
        assert (seat in game.winners) == (expected or seat in state.marks.get("avenged", ()))
    assert game.board().timeline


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
