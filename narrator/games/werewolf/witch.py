"""The Witch hears the victim, and has one potion that heals them and one that poisons anybody.

The victim is named aloud, since dawn will name them anyway. Nothing protects against poison.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from narrator.core.questions import Question
from narrator.core.seats import NOBODY, Seat
from narrator.games.hidden_roles.role import Order, Role
from narrator.games.hidden_roles.secret_state import Cause, Deaths, SecretState
from narrator.games.hidden_roles.state import NightFacts
from narrator.games.hidden_roles.steps import Choose, Decide, NightStep, Turn

_HEAL, _POISON = "witch-heal", "witch-poison"


@dataclass(frozen=True)
class _Heal(Decide):
    def is_asked(self, state: SecretState) -> bool:
        return state.victim != NOBODY

    def pending(self, turn: Turn) -> Question:
        state = turn.state
        line = state.line("night.witch.victim", who=state.player(state.victim), ask=self.line)
        return replace(super().pending(turn), line=line)


@dataclass(frozen=True)
class _Poison(Choose):
    def pending(self, turn: Turn) -> Question:
        asked, state = super().pending(turn), turn.state
        unharmed = state.line("night.witch.no-victim", ask=self.line)
        return asked if state.victim else replace(asked, line=unharmed)


class Witch(Role):
    id = "witch"
    number = 50
    order = Order.LATE
    uses = 1
    causes_deaths = True

    def call(self, night: NightFacts) -> Sequence[NightStep]:
        heal = _Heal(self.line("night.witch.heal"), _heal, topic=_HEAL)
        poison = _Poison(self.line("night.witch.poison"), _poison, kills=True, topic=_POISON)
        return (heal, poison) if night.has_kills else ()

    def saves(self, state: SecretState, victim: Seat) -> bool:
        return _HEAL in state.round.picks

    def strikes(self, state: SecretState) -> Deaths:
        target = state.round.picks.get(_POISON)
        return {target: Cause("poisoned")} if target else {}


def _heal(turn: Turn) -> bool:
    turn.state.round.picks[_HEAL] = turn.state.victim
    return True


def _poison(turn: Turn, target: Seat) -> bool:
    turn.state.round.picks[_POISON] = target
    return True
