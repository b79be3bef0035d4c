"""When the game is over, and who has won it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from narrator.core.house_rules import RuleValue
from narrator.core.roles import Side
from narrator.core.seats import Seat
from narrator.games.hidden_roles.ruleset import Ruleset
from narrator.games.hidden_roles.secret_state import SecretState
from narrator.games.hidden_roles.state import (
    DRAW,
    NO_SIDE_LEFT,
    WON_BY_SENTENCE,
    Deck,
    Ending,
    KnownState,
)


def possible_endings(ruleset: Ruleset) -> list[Ending]:
    roles = ruleset.role.values()
    own = [role.own_ending for role in roles if role.own_ending]
    by_sentence = [WON_BY_SENTENCE] * any(role.wins_if_sentenced for role in roles)
    return [Side.GOOD.value, Side.EVIL.value, *own, NO_SIDE_LEFT, DRAW, *by_sentence]


def is_won_already(ruleset: Ruleset, rules: Mapping[str, RuleValue], deck: Deck) -> bool:
    return _by_count(rules, (ruleset.role[card].side for card in deck)) is not None


def ending_with(state: KnownState, living: Sequence[tuple[str, Side]]) -> Ending | None:
    """`living` has the card and the side of each player who is still in."""
    if state.won_by_sentence:
        return WON_BY_SENTENCE
    if ending := _by_count(state.rules, (side for _, side in living)):
        killers = tuple(card for card, side in living if side is Side.EVIL)
        for role in state.roles:
            ending = role.twist(ending, killers)
    return ending


def ending_of(state: SecretState) -> Ending | None:
    return ending_with(state, [(state.cards[s].id, state.cards[s].side) for s in state.living])


def winners_of(state: SecretState) -> tuple[Seat, ...]:
    if state.ending is None:
        return ()
    if state.ending == WON_BY_SENTENCE:
        return (state.won_by_sentence,)
    won = {s for s, card in state.cards.items() if state.role(card.id).wins(state, s, state.ending)}
    return tuple(sorted(won.union(*(role.also_winning(state) for role in state.roles))))


def _by_count(rules: Mapping[str, RuleValue], living: Iterable[Side]) -> Ending | None:
    count = Counter(living)
    evil, good = count[Side.EVIL], count[Side.GOOD]
    if not evil:
        return Side.GOOD.value if good else NO_SIDE_LEFT
    if not good or (rules["parity-win"] and evil >= good):
        return Side.EVIL.value
    return None
