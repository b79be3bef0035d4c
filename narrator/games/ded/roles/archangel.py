"""The Archangels protect one player a night: themselves too, but not two nights running."""

from collections.abc import Iterable, Sequence

from narrator.core.lines import Line
from narrator.core.questions import Secret, YesOrNo
from narrator.core.seats import NOBODY, Seat
from narrator.games.ded.roles.role import Role
from narrator.games.ded.secret_state import Cause, Deaths, SecretState
from narrator.games.ded.state import (
    REAPER,
    NightFacts,
    card_name,
)
from narrator.games.ded.steps import (
    Learn,
    NightStep,
    Turn,
    choose,
)

_CALLS = ("archangel", "cherub")  # the calls in which this power can be used


class Archangel(Role):
    id = "archangel"
    number = 13

    def call(self, known: NightFacts) -> Sequence[NightStep]:
        return (choose(self.id, lambda turn, seat: protect(turn, seat, self.id)),)

    def last_call(self, known: NightFacts) -> Sequence[NightStep]:
        """While a Cherub lives, each Archangel learns whether they still have the power."""
        if "cherub" not in known.living_cards:
            return ()
        count = known.living_cards.count(self.id)
        keys = ["wings"] if count == 1 else ["wings-lowest"] + ["wings-next"] * (count - 1)
        return [Learn(Line(f"ded.night.archangel.{key}"), wings, then=note_wings) for key in keys]

    def saves(self, town: SecretState, victim: Seat) -> bool:
        return victim in protected(town)

    def aftermath(self, town: SecretState, deaths: Deaths) -> Iterable[Line]:
        victim = town.round.picks.get(REAPER, NOBODY)
        if deaths.get(victim) is Cause.KILLED:
            for seat in protected(town):
                if abs(seat - victim) in (1, len(town.players) - 1):
                    town.record("archangel.next-door", highlight=True, who=town.player(victim))
            if town.day > 1 and town.rounds[-2].picks.get(self.id) == victim:
                town.record("archangel.too-early", highlight=True, who=town.player(victim))
        return ()


def has_wings(town: SecretState, seat: Seat) -> bool:
    return town.cards[seat].power == Archangel.id


def protect(turn: Turn, seat: Seat, call: str) -> bool:
    town = turn.town
    if not any(has_wings(town, actor) for actor in turn.actors):
        return False
    again = town.day > 1 and town.rounds[-2].picks.get(call) == seat
    if again and seat in turn.wakers and has_wings(town, seat):
        town.record("archangel.selfish", highlight=True, who=town.player(seat))
        return False  # and so it is no pick at all when tomorrow night looks back
    town.round.picks[call] = seat
    town.record("protected", by=card_name(call), who=town.player(seat))
    return True


def protected(town: SecretState) -> list[Seat]:
    return [town.round.picks[call] for call in _CALLS if call in town.round.picks]


def wings(turn: Turn) -> Secret:
    return YesOrNo(any(has_wings(turn.town, seat) for seat in turn.wakers))


def note_wings(turn: Turn) -> None:
    for seat in turn.wakers:
        memo = "wings" if has_wings(turn.town, seat) else "no-wings"
        turn.town.remind(seat, turn.town.cards[seat].id, Line(f"ded.hand.{memo}"))
