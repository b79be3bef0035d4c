"""The Rebel Reaper kills with the Reapers, but wins only as the last of them, and then alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from narrator.core.commands import Command, No, Yes
from narrator.core.cues import Cue
from narrator.core.house_rules import RuleValue
from narrator.core.lines import Line
from narrator.core.questions import Move, Pending
from narrator.core.roles import Side
from narrator.core.seats import Seat
from narrator.games.hidden_roles.claims import ClaimStep, place_claims
from narrator.games.hidden_roles.role import Order, Role
from narrator.games.hidden_roles.secret_state import SecretState
from narrator.games.hidden_roles.state import Deck, Ending, NightFacts
from narrator.games.hidden_roles.steps import NightStep, Turn, ask_wakers

_REAPER = "reaper"
_ONE_OR_TWO = (
    Move(Yes, key=1, label=Line("ded.claim.is-rebel")),
    Move(No, key=2, label=Line("ded.claim.is-not-rebel")),
)


class RebelReaper(Role):
    id = "rebel-reaper"
    number = 34
    order = Order.BEFORE_KILLERS
    side = Side.EVIL
    looks_evil = True
    own_ending: Ending = "rebel"
    wins_unseen = True

    def announced_as(self, rules: Mapping[str, RuleValue]) -> str:
        return self.id if rules["announce-rebel"] else _REAPER

    def twist(self, ending: Ending, killers: Deck) -> Ending:
        return self.own_ending if ending == Side.EVIL and killers == (self.id,) else ending

    def wins(self, state: SecretState, seat: Seat, ending: Ending) -> bool:
        return ending == self.own_ending and seat not in state.out


@dataclass(frozen=True)
class ClaimRebel(ClaimStep):
    """One Reaper, awake alone, says whether they are the Rebel who was not announced."""

    name = "claim-rebel"

    def wakers(self, state: SecretState, holders: tuple[Seat, ...]) -> tuple[Seat, ...]:
        return tuple(sorted(s for s, card in state.claims if card in (_REAPER, RebelReaper.id)))

    def pending(self, turn: Turn) -> Pending:
        return ask_wakers(turn, self.line, _ONE_OR_TWO, No())

    def answer(self, turn: Turn, command: Command) -> list[Cue]:
        state, rebel = turn.state, RebelReaper.id
        if isinstance(command, Yes):
            state.claims = [(s, rebel if s in turn.wakers else card) for s, card in state.claims]
            place_claims(state)
        return []

    def truth(self, turn: Turn, cards: Mapping[Seat, str]) -> Command:
        return Yes() if cards[turn.wakers[0]] == RebelReaper.id else No()


def search(night: NightFacts) -> Sequence[tuple[Line, NightStep]]:
    """After the Reapers' claims, where the deck may hold a Rebel that nobody was told of."""
    if not night.claiming or "announce-rebel" in night.switches:
        return ()
    keys = ("next" if n else "lowest" for n in range(night.cards_in_play.count(_REAPER)))
    return [(Line(f"ded.claim.{key}-reaper"), ClaimRebel(Line("ded.claim.rebel"))) for key in keys]
