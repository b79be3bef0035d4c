"""The Reaping's order of business, worked out from public facts alone."""

from dataclasses import dataclass, replace
from functools import lru_cache

from narrator.core.chance import Chance
from narrator.core.lines import Line
from narrator.core.questions import Call
from narrator.games.ded.roles import CALL_ORDER, call_order
from narrator.games.ded.roles.role import Role
from narrator.games.ded.secret_state import SecretState
from narrator.games.ded.state import NightFacts
from narrator.games.ded.steps import NightStep, Remark, Together, Turn

_ALL = tuple(role.id for role in CALL_ORDER)
# A first night on which every role is called.
FULL_HOUSE = NightFacts(1, _ALL, _ALL, reaper_fell=False, dealt=False, do_gooder_nightly=True)

_SETTLE_SECONDS = 2  # for eyes to close, before the host's next call


@dataclass(frozen=True)
class Item:
    role: Role
    step: NightStep
    call: Call | None = None
    holder: int | None = None  # for only one of the role's holders, counted in seat order

    def turn(self, town: SecretState, chance: Chance) -> Turn:
        wakers = self.role.wakers(town)
        question = f"night-{town.day}/{self.role.id}/{self.step.name}"
        if self.holder is not None:
            wakers, question = (wakers[self.holder],), f"{question}-{self.holder + 1}"
        return Turn(town, chance, wakers, self.call, question)


@lru_cache(maxsize=8)
def agenda(known: NightFacts) -> tuple[Item, ...]:
    roles = [role for role in call_order(known.edition) if role.is_in_play(known)]
    items: list[Item] = []
    for role in roles:
        call = _call(role, known, "call")
        items += [Item(role, step, call) for step in role.call(known)]
        items += [Item(role, step) for step in role.interlude(known)]
    for role in roles:
        call = _call(role, known, "last-call")
        items += [Item(role, step, call, n) for n, step in enumerate(role.last_call(known))]
    return tuple(items)


@lru_cache(maxsize=8)
def hosted_agenda(known: NightFacts) -> tuple[NightStep, ...]:
    """The same night for a human Death, who is pointed at and signals back."""
    roles = [role for role in call_order(known.edition) if role.is_in_play(known)]
    steps: list[NightStep] = []
    for role in roles:
        if asked := role.call(known):
            topics = dict.fromkeys(step.topic for step in asked if step.topic)
            steps += _hosted(role, known, [f"call.{topic}" for topic in topics])
        elif role.meets_host and known.night == 1:
            steps += _hosted(role, known, ["meet"])
        spoken = (s for s in role.interlude(known) if isinstance(s, Remark | Together))
        steps += [replace(step, topic=f"{role.id}/{step.name}") for step in spoken]
    for role in roles:
        if role.last_call(known):
            steps += _hosted(role, known, [f"last-call.{role.id}"])
    return tuple(steps)


def _call(role: Role, known: NightFacts, kind: str) -> Call:
    closing = Line("ded.night.close", who=role.title(known))
    return Call(f"night-{known.night}/{role.id}/{kind}", role.opening(known), closing)


def _hosted(role: Role, known: NightFacts, keys: list[str]) -> list[NightStep]:
    call = _call(role, known, "call")
    asked = [Together(Line(f"ded.host.{key}"), topic=f"{role.id}/{key}") for key in keys]
    return [Remark(call.opening), *asked, Remark(call.closing, _SETTLE_SECONDS)]
