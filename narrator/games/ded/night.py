"""The Reaping's order of business, worked out from public facts alone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from narrator.core.chance import Chance
from narrator.core.lines import Line
from narrator.core.questions import Call
from narrator.games.ded.claims import ClaimRebel, claim_steps, claimed_reapers
from narrator.games.ded.roles import CALL_ORDER
from narrator.games.ded.roles.role import Role
from narrator.games.ded.roles.voodoo_master import VoodooMaster
from narrator.games.ded.secret_state import SecretState
from narrator.games.ded.state import REAPER, NightFacts, card_noun
from narrator.games.ded.steps import NightStep, Pointing, Remark, Together, Turn

_ALL = tuple(role.id for role in CALL_ORDER)
# A first night on which every role is called.
FULL_HOUSE = NightFacts(1, _ALL, _ALL, reaper_fell=False, dealt=False, do_gooder_nightly=True)

_SETTLE_SECONDS = 2  # for eyes to close, before the host's next call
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
        wakers = self.role.wakers(state)
        if isinstance(self.step, ClaimRebel):
            wakers = tuple(claimed_reapers(state))
        elif state.claiming:  # any other holder is only a guess
            wakers = tuple(seat for seat in wakers if seat in dict(state.claims))
        question = f"night-{state.day}/{self.role.id}/{self.step.name}"
        if self.holder is not None:
            wakers, question = wakers[self.holder :][:1], f"{question}-{self.holder + 1}"
        return Turn(state, chance, wakers, self.call, question)


@lru_cache(maxsize=8)
def agenda(night_facts: NightFacts) -> tuple[Item, ...]:
    roles = [role for role in CALL_ORDER if role.is_in_play(night_facts)]
    # A swap comes before any claim. A role with no call claims before any that could meet it.
    order = sorted(
        roles, key=lambda role: (role.id != VoodooMaster.id, bool(role.call(night_facts)))
    )
    items: list[Item] = []
    for role in order if night_facts.claiming else roles:
        call = _call(role, night_facts, "call")
        steps = (*claim_steps(role.id, night_facts), *role.call(night_facts))
        items += [Item(role, step, call) for step in steps]
        items += [Item(role, step) for step in role.interlude(night_facts)]
        if role.id == REAPER and night_facts.claiming and night_facts.rebel_hidden:
            items += _each_reaper_alone(role, night_facts)
    for role in roles:
        call = _call(role, night_facts, "last-call")
        items += [Item(role, step, call, n) for n, step in enumerate(role.last_call(night_facts))]
    return tuple(items)


def _each_reaper_alone(role: Role, night_facts: NightFacts) -> Iterator[Item]:
    for n in range(night_facts.living_cards.count(REAPER)):
        opening = Line("ded.claim.next-reaper" if n else "ded.claim.lowest-reaper")
        closing = Line("ded.night.close", who=card_noun(REAPER, 1))
        call = Call(f"night-{night_facts.night}/{REAPER}/alone-{n + 1}", opening, closing)
        yield Item(role, ClaimRebel(Line("ded.claim.rebel")), call, n)


@lru_cache(maxsize=8)
def hosted_agenda(night_facts: NightFacts) -> tuple[NightStep, ...]:
    """The same night for a human Death, who is pointed at and signals back."""
    roles = [role for role in CALL_ORDER if role.is_in_play(night_facts)]
    steps: list[NightStep] = []
    for role in roles:
        if asked := role.call(night_facts):
            topics = dict.fromkeys(step.topic for step in asked if step.topic)
            steps += _hosted(role, night_facts, [f"call.{topic}" for topic in topics])
        elif role.meets_host and night_facts.night == 1:
            steps += _hosted(role, night_facts, ["meet"])
        spoken = (s for s in role.interlude(night_facts) if isinstance(s, Remark | Together))
        steps += [replace(step, topic=f"{role.id}/{step.name}") for step in spoken]
    for role in roles:
        if role.last_call(night_facts):
            steps += _hosted(role, night_facts, [f"last-call.{role.id}"])
    return tuple(steps)


def _call(role: Role, night_facts: NightFacts, kind: str) -> Call:
    closing = Line("ded.night.close", who=role.title(night_facts))
    return Call(f"night-{night_facts.night}/{role.id}/{kind}", role.opening(night_facts), closing)


def _hosted(role: Role, night_facts: NightFacts, keys: list[str]) -> list[NightStep]:
    call = _call(role, night_facts, "call")
    seconds = _MEETING_SECONDS if keys == ["meet"] else _POINTING_SECONDS
    asked = [Pointing(Line(f"ded.host.{key}"), seconds, topic=f"{role.id}/{key}") for key in keys]
    return [Remark(call.opening), *asked, Remark(call.closing, _SETTLE_SECONDS)]
