"""When the game is over, and who has won it."""

from collections import Counter
from collections.abc import Iterable, Mapping

from narrator.core.house_rules import RuleValue
from narrator.core.seats import Seat
from narrator.games.ded.roles import ROLE, roles_in
from narrator.games.ded.secret_state import SecretState
from narrator.games.ded.state import Deck, Ending, Side


def ending_by_count(rules: Mapping[str, RuleValue], living: Iterable[Side]) -> Ending | None:
    count = Counter(living)
    reapers, neighbors = count[Side.REAPERS], count[Side.NEIGHBORS]
    if not reapers:
        return Ending.NEIGHBORS if neighbors else Ending.NOBODY
    if not neighbors or (rules["parity-win"] and reapers >= neighbors):
        return Ending.REAPERS
    return None


def is_won_already(rules: Mapping[str, RuleValue], deck: Deck) -> bool:
    return ending_by_count(rules, (ROLE[card].side for card in deck)) is not None


def ending_of(state: SecretState) -> Ending | None:
    ending = ending_by_count(state.rules, (state.cards[seat].side for seat in state.living))
    if ending:
        for role in roles_in(state.deck):
            ending = role.twist(state, ending)
    return ending


def winners_of(state: SecretState) -> tuple[Seat, ...]:
    if state.ending is None:
        return ()
    won = {
        seat for seat, card in state.cards.items() if ROLE[card.id].wins(state, seat, state.ending)
    }
    return tuple(sorted(won.union(*(role.also_winning(state) for role in roles_in(state.deck)))))
