"""When the game is over, and who has won it."""

from collections import Counter
from collections.abc import Iterable

from narrator.core.seats import Seat
from narrator.games.ded.roles import ROLE, roles_in
from narrator.games.ded.secret_state import SecretState
from narrator.games.ded.state import Deck, Ending, PublicState, Side


def ending_by_count(square: PublicState, living: Iterable[Side]) -> Ending | None:
    count = Counter(living)
    reapers, neighbors = count[Side.REAPERS], count[Side.NEIGHBORS]
    if not reapers:
        return Ending.NEIGHBORS if neighbors else Ending.NOBODY
    if not neighbors or (square.rules["parity-win"] and reapers >= neighbors):
        return Ending.REAPERS
    return None


def is_won_already(square: PublicState, deck: Deck) -> bool:
    """The first edition allowed such a deck, and its saves must still open."""
    ending = ending_by_count(square, (ROLE[card].side for card in deck))
    return ending is not None and square.edition > 1


def ending_of(town: SecretState) -> Ending | None:
    ending = ending_by_count(town, (town.cards[seat].side for seat in town.living))
    if ending:
        for role in roles_in(town.deck):
            ending = role.twist(town, ending)
    return ending


def winners_of(town: SecretState) -> tuple[Seat, ...]:
    if town.ending is None:
        return ()
    won = {seat for seat, card in town.cards.items() if ROLE[card.id].wins(town, seat, town.ending)}
    return tuple(sorted(won.union(*(role.also_winning(town) for role in roles_in(town.deck)))))
