"""The Archangels protect one player a night: themselves too, but not two nights running."""

from collections.abc import Iterable, Sequence

from narrator.core.lines import Line
from narrator.core.questions import Secret, YesOrNo
from narrator.core.seats import Seat
from narrator.games.hidden_roles.role import Order, Role
from narrator.games.hidden_roles.secret_state import KILLED, Deaths, SecretState
from narrator.games.hidden_roles.state import NightFacts
from narrator.games.hidden_roles.steps import (
    Learn,
    NightStep,
    Turn,
    choose,
)

_CALLS = ("archangel", "cherub")  # the calls in which this power can be used


class Archangel(Role):
    id = "archangel"
    number = 13
    order = Order.PROTECT

    def call(self, night: NightFacts) -> Sequence[NightStep]:
        return (choose(self.game, self.id, lambda turn, seat: protect(turn, seat, self.id)),)

    def last_call(self, night: NightFacts) -> Sequence[NightStep]:
        """While a Cherub lives, each Archangel learns whether they still have the power."""
        if "cherub" not in night.cards_in_play:
            return ()
        count = night.cards_in_play.count(self.id)
        keys = ["wings"] if count == 1 else ["wings-lowest"] + ["wings-next"] * (count - 1)
        return [Learn(Line(f"ded.night.archangel.{key}"), wings, then=note_wings) for key in keys]

    def saves(self, state: SecretState, victim: Seat) -> bool:
        return victim in protected(state)

    def aftermath(self, state: SecretState, deaths: Deaths) -> Iterable[Line]:
        victim = state.victim
        if deaths.get(victim) == KILLED:
            for seat in protected(state):
                if abs(seat - victim) in (1, len(state.players) - 1):
                    state.record("archangel.next-door", highlight=True, who=state.player(victim))
            if state.day > 1 and state.rounds[-2].picks.get(self.id) == victim:
                state.record("archangel.too-early", highlight=True, who=state.player(victim))
        return ()


def has_wings(state: SecretState, seat: Seat) -> bool:
    return state.cards[seat].power == Archangel.id


def protect(turn: Turn, seat: Seat, call: str) -> bool:
    state = turn.state
    if not any(has_wings(state, actor) for actor in turn.able(call)):
        return False
    again = state.day > 1 and state.rounds[-2].picks.get(call) == seat
    if again and seat in turn.wakers and has_wings(state, seat):
        state.record("archangel.selfish", highlight=True, who=state.player(seat))
        return False  # and so it is no pick at all when tomorrow night looks back
    state.round.picks[call] = seat
    state.record("protected", by=state.role(call).name, who=state.player(seat))
    return True


def protected(state: SecretState) -> list[Seat]:
    return [state.round.picks[call] for call in _CALLS if call in state.round.picks]


def wings(turn: Turn) -> Secret:
    return YesOrNo(any(has_wings(turn.state, seat) for seat in turn.wakers), "ded.secret.wings")


def note_wings(turn: Turn) -> None:
    for seat in turn.wakers:
        memo = "wings" if has_wings(turn.state, seat) else "no-wings"
        turn.state.remind(seat, turn.state.cards[seat].id, Line(f"ded.hand.{memo}"))
