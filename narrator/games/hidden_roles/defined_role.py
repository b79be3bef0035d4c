"""A role that a role file defines: what each value in the file does."""

from collections.abc import Sequence

from narrator.core.lines import Fact, Line, verbatim
from narrator.core.questions import Secret, YesOrNo
from narrator.core.roles import Power, RoleDefinition, Side
from narrator.core.seats import Seat
from narrator.games.hidden_roles.role import Order, Role
from narrator.games.hidden_roles.secret_state import Cause, Deaths, SecretState
from narrator.games.hidden_roles.state import Ending, NightFacts
from narrator.games.hidden_roles.steps import Act, Choose, Learn, Meet, NightStep, Turn

_ORDER = {
    Power.MEET: Order.OPENING,
    Power.BLOCK: Order.BLOCK,
    Power.INVESTIGATE: Order.INVESTIGATE,
    Power.PROTECT: Order.PROTECT,
    Power.KILL: Order.KILL,
    None: Order.NO_CALL,
}
_LIMITS = {1: "once", 2: "twice"}


class DefinedRole(Role):
    """It is worded by the lines under `any-role`. A shipped one may have lines under its id too."""

    def __init__(self, game: str, definition: RoleDefinition, *, own: bool = False) -> None:
        super().__init__(game)
        self._definition, self._own, self._power = definition, own, definition.night
        self.id, self.number, self.side = definition.id, definition.number, definition.side
        self.order = _ORDER[definition.night]
        self.looks_evil, self.uses = definition.looks_evil, definition.uses
        self.shoots, self.wins_if_sentenced = definition.shoots, definition.wins_if_sentenced
        self._misleads = self.looks_evil != (self.side is Side.EVIL)
        self.meets_host = self._misleads
        self.causes_deaths = self._power is Power.KILL

    # Its words

    @property
    def written_name(self) -> str:
        return self._definition.name

    @property
    def name(self) -> Line:
        return self.line(f"role.{self.id}", otherwise=self.written_name)

    @property
    def with_article(self) -> Line:
        return self._line(f"a.{self.id}", "a")

    def noun(self, count: int) -> Line:
        return self._line(f"cards.{self.id}", "one" if count == 1 else "many", n=count)

    @property
    def rule(self) -> Line:
        if about := self._definition.about:
            return verbatim(about)
        wins = "sentenced" if self.wins_if_sentenced else self.side
        keys = {
            "side": {Side.EVIL: "killers", Side.ALONE: "no-side"}.get(self.side, ""),
            "night": self._power or ("" if self.shoots or self.side is Side.EVIL else "none"),
            "looks": f"looks-{'evil' if self.looks_evil else 'good'}" * self._misleads,
            "out": "shoot" * self.shoots,
            "wins": f"wins-{wins}",
        }
        parts = {b: k and self.line(f"any-role.rule.{k}", name=self.name) for b, k in keys.items()}
        return self._line(f"rule.{self.id}", "about", limit=self._limit(), **parts)

    def for_host(self, topic: str) -> Line:
        return self._line(f"host.call.{topic}", f"{self._power}.host", limit=self._limit())

    def rescue(self, **facts: Fact) -> Line:
        return self._line(f"recap.saved.{self.id}", "protect.saved", **facts)

    def joining(self) -> Line:
        return self._line(f"night.{self.id}.join", "join")

    def _line(self, own_key: str, common_key: str, /, **facts: Fact) -> Line:
        common = self.line(f"any-role.{common_key}", name=self.written_name, **facts)
        return common if self._own else self.line(own_key, otherwise=common, **facts)

    def _limit(self) -> Fact:
        if self.uses is None or self._power in (None, Power.MEET):
            return ""
        return self.line(f"any-role.{_LIMITS.get(self.uses, 'limit')}", n=self.uses)

    # The night

    def call(self, night: NightFacts) -> Sequence[NightStep]:
        match self._power:
            case Power.MEET if night.night == 1 and night.cards_in_play.count(self.id) > 1:
                return (Meet(self.line("night.meet")),)
            case Power.BLOCK:
                return (self._choose(self._block),)
            case Power.INVESTIGATE:
                line = self._line(f"night.{self.id}.learn", "investigate.learn")
                return (
                    self._choose(self._investigate),
                    Learn(line, self._finding, then=self._note),
                )
            case Power.PROTECT:
                return (self._choose(self._protect, "choose" if night.night == 1 else "again"),)
            case Power.KILL if night.has_kills:
                return (self._choose(self._aim),)
        return ()

    def _choose(self, act: Act, key: str = "choose") -> NightStep:
        line = self._line(f"night.{self.id}.{key}", f"{self._power}.{key}", limit=self._limit())
        return Choose(line, act, kills=self._power is Power.KILL, topic=self.id)

    def _block(self, turn: Turn, seat: Seat) -> bool:
        turn.state.round.blocked.add(seat)
        turn.state.record("blocked", by=self.name, who=turn.state.player(seat))
        return True

    def _investigate(self, turn: Turn, suspect: Seat) -> bool:
        turn.state.round.found[self.id] = turn.state.cards[suspect].looks_evil
        return True

    def _finding(self, turn: Turn) -> Secret:
        state, suspect = turn.state, turn.state.round.answers[self.id, 0]
        evil = state.round.found.get(self.id, False)  # a pick that did not count hears no
        return YesOrNo(evil, f"{self.game}.secret.evil", state.player(suspect) if suspect else None)

    def _note(self, turn: Turn) -> None:
        """For the wakers' phones, and for the recap."""
        state, found = turn.state, turn.state.round.found.get(self.id)
        if not (suspect := state.round.answers[self.id, 0]):
            return
        who = state.player(suspect)
        memo = self.line("hand.evil" if found else "hand.not-evil", who=who)
        for seat in turn.wakers:
            state.remind(seat, f"finding-{suspect}", memo)
        if found is not None:
            evil = state.cards[suspect].side is Side.EVIL
            result = ("found" if evil else "fooled") if found else ("missed" if evil else "cleared")
            line = self._line(f"recap.{self.id}.{result}", f"investigate.{result}", who=who)
            state.note(line, highlight=found or evil)

    def _protect(self, turn: Turn, seat: Seat) -> bool:
        state = turn.state
        if state.day > 1 and state.rounds[-2].picks.get(self.id) == seat:
            turn.spend(self.id)
            return False  # and so it is no pick at all when tomorrow night looks back
        state.round.picks[self.id] = seat
        state.round.shielded.add(seat)
        state.record("protected", by=self.name, who=state.player(seat))
        return True

    def _aim(self, turn: Turn, target: Seat) -> bool:
        turn.state.round.picks[self.id] = target
        return True

    # Dawn

    def look_back(self, state: SecretState) -> None:
        holders = state.holders(self.id)
        if self._power is Power.MEET and state.day == 1 and len(holders) > 1:
            for seat in holders:
                others = state.names(set(holders) - {seat})
                state.remind(seat, self.id, self.line("hand.met", who=others))

    def saves(self, state: SecretState, victim: Seat) -> bool:
        return self._power is Power.PROTECT and state.round.picks.get(self.id) == victim

    def strikes(self, state: SecretState) -> Deaths:
        target = state.round.picks.get(self.id)
        if self._power is not Power.KILL or target is None:
            return {}
        if target in state.round.shielded:
            state.record("foiled", highlight=True, by=self.name, who=state.player(target))
            return {}
        return {target: Cause("slain", by=self.name)}

    # The end

    def wins(self, state: SecretState, seat: Seat, ending: Ending) -> bool:
        if self.side is Side.ALONE and not self.wins_if_sentenced:
            return seat not in state.out
        return not self.wins_if_sentenced and super().wins(state, seat, ending)
