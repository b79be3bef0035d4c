"""The night's order of business, worked out from public facts alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from narrator.core.chance import Chance
from narrator.core.lines import Line
from narrator.core.questions import Call
from narrator.core.roles import Side
from narrator.games.hidden_roles.claims import ClaimStep, claim_steps
from narrator.games.hidden_roles.role import Order, Role
from narrator.games.hidden_roles.secret_state import SecretState
from narrator.games.hidden_roles.state import NightFacts
from narrator.games.hidden_roles.steps import Meet, NightStep, Pointing, Remark, Together, Turn

_SETTLE_SECONDS = 2  # for eyes to close, where nothing is keyed before the next call
_POINTING_SECONDS = 8
_MEETING_SECONDS = 3


@dataclass(frozen=True)
class Item:
    """One step of the night, with the role and the call that it belongs to."""

    role: Role
    step: NightStep
    call: Call | None = None
    holder: int | None = None  # for only one of the role's holders, counted in seat order

    def turn(self, state: SecretState, chance: Chance) -> Turn:
        role, step = self.role, self.step
        wakers = step.wakers(state, role.wakers(state))
        question = f"night-{state.day}/{role.id}/{step.name}"
        if self.holder is not None:
            wakers, question = wakers[self.holder :][:1], f"{question}-{self.holder + 1}"
        answered = role.order is Order.KILLERS or isinstance(step, ClaimStep)  # whoever is out
        lasts = None if answered else state.night_facts.call_seconds
        return Turn(state, chance, wakers, self.call, question, role.uses, lasts)


@lru_cache(maxsize=8)
def agenda(night: NightFacts) -> tuple[Item, ...]:
    roles = [role for role in night.ruleset.call_order if role.is_in_play(night)]
    items: list[Item] = []
    if night.claiming:
        # A swap comes before any claim, and every claim before any choice that depends on it.
        swaps = [role for role in roles if role.order is Order.SWAP]
        idle = [role for role in roles if role not in swaps and not role.call(night)]
        active = [role for role in roles if role not in swaps + idle]
        early = [role for role in active if _claims_early(role)]
        for role in swaps + idle:
            items += _waking(role, night, claim_steps(role, night))
        for role in early:
            call = _call(role, night, "claim")
            items += [Item(role, step, call) for step in claim_steps(role, night)]
        for role in active:
            items += _waking(role, night, [] if role in early else claim_steps(role, night))
    else:
        items += [item for role in roles for item in _waking(role, night, [])]
    for role in roles:
        call = _call(role, night, "last-call")
        items += [Item(role, step, call, n) for n, step in enumerate(role.last_call(night))]
    return tuple(items)


def _claims_early(role: Role) -> bool:
    """The killers' call and every investigation need to know where its card lies."""
    return (role.side is Side.EVIL or role.looks_evil) and role.order > Order.KILLERS


def _waking(role: Role, night: NightFacts, claims: Sequence[NightStep]) -> Iterator[Item]:
    call = _call(role, night, "call")
    yield from (Item(role, remark) for remark in role.prelude(night))
    yield from (Item(role, step, call) for step in claims)
    for step in role.call(night):
        if not isinstance(step, Meet):
            yield Item(role, step, call)
        elif not claims:  # which they would have been awake together for
            yield from (Item(role, remark) for remark in _unanswered(call, step))
    for n, (opening, step) in enumerate(role.one_by_one(night)):
        closing = role.line("night.close", who=role.noun(1))
        alone = Call(f"night-{night.night}/{role.id}/alone-{n + 1}", opening, closing)
        yield Item(role, step, alone, n)
    yield from (Item(role, step) for step in role.interlude(night))


@lru_cache(maxsize=8)
def hosted_agenda(night: NightFacts) -> tuple[NightStep, ...]:
    """The same night for a human host, who is pointed at and signals back."""
    roles = [role for role in night.ruleset.call_order if role.is_in_play(night)]
    steps: list[NightStep] = []
    for role in roles if night.night == 1 else ():  # first, since an investigation may need it
        if role.meets_host:
            meet = _point(role, "meet", role.line("host.meet"), _MEETING_SECONDS)
            steps += _unanswered(_call(role, night, "call"), meet)
    for role in roles:
        steps += role.prelude(night)
        if asked := list(_pointing(role, night)):
            steps += _unanswered(_call(role, night, "call"), *asked)
        spoken = (s for s in role.interlude(night) if isinstance(s, Remark | Together))
        steps += [replace(step, topic=f"{role.id}/{step.name}") for step in spoken]
    for role in roles:
        if role.last_call(night):
            key = f"last-call.{role.id}"
            asked = [_point(role, key, role.line(f"host.{key}"))]
            steps += _unanswered(_call(role, night, "call"), *asked)
    return tuple(steps)


def _pointing(role: Role, night: NightFacts) -> Iterator[NightStep]:
    asked = role.call(night)
    yield from (step for step in asked if isinstance(step, Meet))
    for topic in dict.fromkeys(step.topic for step in asked if step.topic):
        yield _point(role, f"call.{topic}", role.for_host(topic))


def _point(role: Role, key: str, line: Line, seconds: float = _POINTING_SECONDS) -> NightStep:
    return Pointing(line, seconds, topic=f"{role.id}/{key}")


def _call(role: Role, night: NightFacts, kind: str) -> Call:
    closing = role.line("night.close", who=role.title(night))
    return Call(f"night-{night.night}/{role.id}/{kind}", role.opening(night), closing)


def _unanswered(call: Call, *steps: NightStep) -> list[NightStep]:
    """A call in which the narrator is given no secret, and so needs no table's help."""
    return [Remark(call.opening), *steps, Remark(call.closing, _SETTLE_SECONDS)]
