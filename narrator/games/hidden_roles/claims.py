"""Learning who holds which real card as a human host does: each role keys its seats as it wakes.

Until every claim is in, the cards lie in a provisional order. A claim moves a card of that role
to the seat, so whatever a role does after its own claim is judged against the right cards.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from narrator.core.commands import Command
from narrator.core.cues import Cue
from narrator.core.lines import Line
from narrator.core.questions import Move, Pending
from narrator.core.roles import Side
from narrator.core.seats import NOBODY, Seat, only
from narrator.core.slots import SeatSlot
from narrator.games.hidden_roles.commands import Claim
from narrator.games.hidden_roles.role import Role
from narrator.games.hidden_roles.secret_state import SecretState
from narrator.games.hidden_roles.state import NightFacts
from narrator.games.hidden_roles.steps import Meet, NightStep, Turn, ask_wakers


@dataclass(frozen=True)
class ClaimStep(NightStep):
    """The wakers tell the narrator something about their own cards."""

    def truth(self, turn: Turn, cards: Mapping[Seat, str]) -> Command:
        """What they answer if the cards really lie like this."""
        raise NotImplementedError


@dataclass(frozen=True)
class ClaimSeat(ClaimStep):
    """One holder of a card keys their own seat. After a silence they are called once more."""

    name = "claim"
    card: str
    part: int

    def pending(self, turn: Turn) -> Pending:
        state, again = turn.state, turn.state.called_again
        line = state.line("claim.again", who=state.role(self.card).noun(1), ask=self.line)
        move = Move(Claim, (SeatSlot("seat", state.claimants),), label=Line("move.pick"))
        suffix = f"-{self.part + 1}{'-again' * again}"
        asked = ask_wakers(turn, line if again else self.line, (move,), Claim(NOBODY), suffix)
        # Nobody knows yet whose phone that would be. Only a shown card brings a slip to light.
        return replace(asked, to=only(()), critical=not state.shows_cards)

    def answer(self, turn: Turn, command: Command) -> list[Cue]:
        assert isinstance(command, Claim)
        state = turn.state
        state.called_again = command.seat == NOBODY and not state.called_again
        if not state.called_again:
            state.claims.append((command.seat, self.card))
            place_claims(state)
        return []

    def truth(self, turn: Turn, cards: Mapping[Seat, str]) -> Command:
        disguises = turn.state.disguises
        seats = [seat for seat, card in cards.items() if disguises.get(card, card) == self.card]
        return Claim(seats[self.part])


def claim_steps(role: Role, night: NightFacts) -> list[NightStep]:
    """One for each such card that the table knows to be in play."""
    count = night.cards_in_play.count(role.id) if role.id != night.ruleset.plain else 0
    keys = ["one"] if count == 1 else ["first", *["next"] * (count - 1)][:count]
    lines = [role.line(f"claim.{key}", who=role.noun(1)) for key in keys]
    if lines and (first := _said_first(role, night)):
        lines[0] = role.line("claim.after", first=first, ask=lines[0])
    return [ClaimSeat(line, role.id, part) for part, line in enumerate(lines)]


def _said_first(role: Role, night: NightFacts) -> Line | None:
    """Others who wake with the killers have claimed already, and a meeting needs no other call."""
    others = (each for each in night.ruleset.roles_in(night.cards_in_play) if each is not role)
    allies = tuple(r.title(night) for r in others if r.side is Side.EVIL or r.id in night.turned)
    if allies and role.id == night.ruleset.killer:
        return role.line("claim.not-you", who=allies)
    return next((step.line for step in role.call(night) if isinstance(step, Meet)), None)


def claims_add_up(state: SecretState) -> bool:
    """Asked only at the night's end, since an earlier no would be a way to probe a seat."""
    claimed = dict(state.claims)
    held = (state.cards[seat].id for seat in state.claimants)
    whole = NOBODY not in claimed and len(claimed) == len(state.claims)
    special = Counter(card for card in held if card != state.ruleset.plain)
    return whole and Counter(claimed.values()) == special


def holder_of(state: SecretState, card: str, seats: list[Seat]) -> Seat | None:
    """The first of these who is thought to hold it, or a card that is announced as the same."""
    held, told = {seat: state.cards[seat].id for seat in seats}, state.disguises
    exact = (seat for seat in seats if held[seat] == card)
    alike = (seat for seat in seats if told.get(held[seat], held[seat]) == told.get(card, card))
    return next(exact, None) or next(alike, None)


def place_claims(state: SecretState) -> None:
    """A card keeps its history as it moves. Of two claims on one seat, the first stands."""
    free = list(state.claimants)
    for seat, card in state.claims:
        if seat in free and (holder := holder_of(state, card, [seat, *free])):
            state.exchange(seat, holder)
            free.remove(seat)
