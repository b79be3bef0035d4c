"""Learning who holds which real card as a human Death does: each role keys its seats as it wakes.

Until every claim is in, the cards lie in a provisional order. A claim moves a card of that role
to the seat, so whatever a role does after its own claim is judged against the right cards.
"""

from collections import Counter
from dataclasses import dataclass, replace

from narrator.core.commands import Command, No, Yes
from narrator.core.cues import Cue
from narrator.core.lines import Line
from narrator.core.questions import Move, Pending
from narrator.core.seats import NOBODY, Seat, only
from narrator.core.slots import SeatSlot
from narrator.games.ded.commands import Claim
from narrator.games.ded.secret_state import SecretState
from narrator.games.ded.state import REAPER, REBEL, SCHMO, NightFacts, card_noun
from narrator.games.ded.steps import NightStep, Turn, ask_wakers

_ONE_OR_TWO = (
    Move(Yes, key=1, label=Line("ded.claim.is-rebel")),
    Move(No, key=2, label=Line("ded.claim.is-not-rebel")),
)


@dataclass(frozen=True)
class ClaimSeat(NightStep):
    """One holder of a card keys their own seat. After a silence they are called once more."""

    name = "claim"
    card: str
    part: int

    def pending(self, turn: Turn) -> Pending:
        again = turn.state.called_again
        line = Line("ded.claim.again", who=card_noun(self.card, 1), ask=self.line)
        move = Move(Claim, (SeatSlot("seat", turn.state.living),), label=Line("move.pick"))
        suffix = f"-{self.part + 1}{'-again' * again}"
        asked = ask_wakers(turn, line if again else self.line, (move,), Claim(NOBODY), suffix)
        return replace(asked, to=only(()))  # nobody knows yet whose phone that would be

    def answer(self, turn: Turn, command: Command) -> list[Cue]:
        assert isinstance(command, Claim)
        state = turn.state
        state.called_again = command.seat == NOBODY and not state.called_again
        if not state.called_again:
            state.claims.append((command.seat, self.card))
            _place(state)
        return []


@dataclass(frozen=True)
class ClaimRebel(NightStep):
    """One Reaper, awake alone, says whether they are the Rebel who was not announced."""

    name = "claim-rebel"

    def pending(self, turn: Turn) -> Pending:
        return ask_wakers(turn, self.line, _ONE_OR_TWO, No())

    def answer(self, turn: Turn, command: Command) -> list[Cue]:
        state = turn.state
        if isinstance(command, Yes):
            state.claims = [(s, REBEL if s in turn.wakers else card) for s, card in state.claims]
            _place(state)
        return []


def claim_steps(card: str, night_facts: NightFacts) -> list[NightStep]:
    """One for each such card that the table knows to be in play."""
    count = night_facts.living_cards.count(card) if night_facts.claiming and card != SCHMO else 0
    lines = ["one"] if count == 1 else ["first", *["next"] * (count - 1)][:count]
    who = card_noun(card, 1)
    return [ClaimSeat(Line(f"ded.claim.{k}", who=who), card, n) for n, k in enumerate(lines)]


def claimed_reapers(state: SecretState) -> list[Seat]:
    """Lowest seat first, which is the order in which they wake alone."""
    return sorted(seat for seat, card in state.claims if card in (REAPER, REBEL))


def claims_add_up(state: SecretState) -> bool:
    """Asked only at the night's end, since an earlier no would be a way to probe a seat."""
    claimed = dict(state.claims)
    held = (state.cards[seat].id for seat in state.living)
    whole = NOBODY not in claimed and len(claimed) == len(state.claims)
    return whole and Counter(claimed.values()) == Counter(c for c in held if c != SCHMO)


def holder_of(state: SecretState, card: str, seats: list[Seat]) -> Seat | None:
    """The first of these who is thought to hold it, or a card that is announced as the same."""
    alike = (REAPER, REBEL) if card in (REAPER, REBEL) and not state.rules["announce-rebel"] else ()
    exact = (seat for seat in seats if state.cards[seat].id == card)
    return next(exact, None) or next((s for s in seats if state.cards[s].id in alike), None)


def _place(state: SecretState) -> None:
    """A card keeps its history as it moves. Of two claims on one seat, the first stands."""
    free = list(state.living)
    for seat, card in state.claims:
        if seat in free and (holder := holder_of(state, card, [seat, *free])):
            state.exchange(seat, holder)
            free.remove(seat)
