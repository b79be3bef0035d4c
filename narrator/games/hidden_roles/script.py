"""The players of a scenario file: what they do, whenever the narrator gets round to asking."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from narrator.core.commands import Command, Done, No, Pick, TimeUp, Yes
from narrator.core.errors import UserError
from narrator.core.game import Game, Setup
from narrator.core.names import find_player, fold
from narrator.core.seats import NOBODY, Seat
from narrator.games.hidden_roles import deck, night
from narrator.games.hidden_roles.claims import ClaimStep
from narrator.games.hidden_roles.commands import BringBack, PutOut, Reveal, Shoot
from narrator.games.hidden_roles.machine import HiddenRoles
from narrator.games.hidden_roles.phases import Phase
from narrator.games.hidden_roles.ruleset import Ruleset
from narrator.games.hidden_roles.secret_state import (
    SecretState,
)
from narrator.games.hidden_roles.steps import Choose, Decide, NightStep
from narrator.games.scenario_fields import ScenarioField

_RULINGS: Mapping[str, type[BringBack | Reveal | PutOut]] = {
    "brought-back": BringBack,
    "revealed": Reveal,
    "ruled-out": PutOut,
}
_ROUND_KEYS = ("night", "dawn-cards", *_RULINGS, "sentence", "council-card", "shots", "draw")


@dataclass
class Plan:
    """One [[round]]. Each seat keeps its field, to say where a move turned out to be illegal."""

    night: dict[str, ScenarioField] = field(default_factory=dict)  # only those who act
    dawn_cards: list[Seat] = field(default_factory=list)
    rulings: list[tuple[type[BringBack | Reveal | PutOut], ScenarioField]] = field(
        default_factory=list
    )
    sentence: ScenarioField | None = None
    council_card: bool = False
    shots: dict[Seat, ScenarioField] = field(default_factory=dict)
    draw: bool = False


class HiddenRolesScript:
    def __init__(self, ruleset: Ruleset, document: Mapping[str, object], setup: Setup) -> None:
        ruleset, players = ruleset.with_own(setup.own_roles), setup.players
        fields = ScenarioField(document, players).table(("roles", "round"))
        given = fields["roles"].by_seat() if "roles" in fields else {}
        self._cards = {p.seat: ruleset.plain for p in players}
        self._cards |= {seat: role.word(ruleset.role, "role") for seat, role in given.items()}
        cards = deck.check_sides(ruleset, ruleset.filled(self._cards.values(), len(players)))
        named = str(setup.rules.get("deck", ""))
        if named and deck.read_deck(ruleset, named, len(players), {}) != cards:
            raise UserError("roles: these are not the cards of the house rule deck.")
        self._deck = deck.write_deck(ruleset, cards)
        rounds = fields["round"].items() if "round" in fields else []
        self.plans = [_plan(each, ruleset, setup) for each in rounds]

    @property
    def rules(self) -> Mapping[str, object]:
        return {"deck": self._deck}

    @property
    def outcomes(self) -> Mapping[str, int]:
        return {}

    def answer(self, game: Game) -> Command | None:
        assert isinstance(game, HiddenRoles)
        state = game.data
        if state.shooter:
            target = self.plans[state.day - 1].shots.get(state.shooter)
            return Shoot(_living(target, state) if target else NOBODY)
        match game.state:
            case Phase.WHO_DEALS:
                return No()
            case Phase.NIGHT if claim := true_claim(game, self._cards):
                return claim
            case Phase.CONFIRMING:
                return Yes()
            case Phase.DUSK:
                return Done() if state.day < len(self.plans) else None
        return self._play(game, self.plans[state.day - 1]) if state.day else Done()

    def report(self, game: Game) -> dict[str, Any]:
        assert isinstance(game, HiddenRoles)
        state = game.data

        def names(seats: Iterable[Seat]) -> list[str]:
            return [player.label for player in state.names(set(seats))]

        rounds = [
            {"night_out": names(r.night_out), "day_out": names(r.day_out), "found": r.found}
            for r in state.rounds
        ]
        return {"rounds": rounds, "alive": game.summary()["alive"]}

    def _play(self, game: HiddenRoles, plan: Plan) -> Command:
        state = game.data
        match game.state:
            case Phase.NIGHT:
                return _night_move(game, plan)
            case Phase.CHEAT_DEATH:
                return _yes_if(state.in_peril in plan.dawn_cards)
            case Phase.COUNCIL if plan.rulings:
                ruling, who = plan.rulings.pop(0)
                return ruling(_out(who, state) if ruling is BringBack else _living(who, state))
            case Phase.COUNCIL | Phase.OVERTIME:
                return TimeUp()
            case Phase.VOTE | Phase.LAST_VOTE:
                return Pick(_living(plan.sentence, state) if plan.sentence else NOBODY)
            case Phase.REPRIEVE:
                return _yes_if(plan.council_card)
            case Phase.STALEMATE:
                return _yes_if(plan.draw)
        return Done()


def true_claim(game: HiddenRoles, dealt: Mapping[Seat, str]) -> Command | None:
    """What the role that is awake keys on the first night, if it is asked for its seat."""
    state, item = game.data, game.night_item
    cards = dict(dealt)
    if state.round.swapped:
        one, other = state.round.swapped
        cards[one], cards[other] = cards[other], cards[one]
    step = item.step
    return step.truth(item.turn(state, game.chance), cards) if isinstance(step, ClaimStep) else None


def _plan(source: ScenarioField, ruleset: Ruleset, setup: Setup) -> Plan:
    fields, plan = source.table(_ROUND_KEYS), Plan()
    if "night" in fields:
        moves = fields["night"].table(ruleset.night_topics)
        plan.night = {t: move for t, move in moves.items() if _acts(_steps(ruleset, t), move)}
    if "shots" in fields:
        plan.shots = {s: who for s, who in fields["shots"].by_seat().items() if _is_somebody(who)}
    if "dawn-cards" in fields:
        plan.dawn_cards = fields["dawn-cards"].seats()
    for key, ruling in _RULINGS.items():
        if key in fields and fields[key].seats():
            plan.rulings += [(ruling, who) for who in fields[key].items()]
    if "sentence" in fields and _is_somebody(fields["sentence"]):
        plan.sentence = fields["sentence"]
    plan.council_card = "council-card" in fields and fields["council-card"].flag()
    plan.draw = "draw" in fields and fields["draw"].flag()
    if plan.council_card and not plan.sentence:
        raise fields["council-card"].error("nobody is sentenced, so nobody can play a card.")
    for key, played in (("dawn-cards", plan.dawn_cards), ("council-card", plan.council_card)):
        if played and not setup.rules["action-cards"]:
            raise fields[key].error("nobody has a card to play, since action-cards is false.")
    return plan


def _steps(ruleset: Ruleset, topic: str) -> list[NightStep]:
    return [item.step for item in night.agenda(ruleset.full_house) if item.step.topic == topic]


def _acts(steps: list[NightStep], move: ScenarioField) -> bool:
    if isinstance(steps[0], Decide):
        return move.flag()
    if len(steps) == 1:
        return _is_somebody(move)
    if len(move.seats()) not in (0, 2):
        raise move.error("expected two names.")
    return bool(move.seats())


def _is_somebody(who: ScenarioField) -> bool:
    if fold(who.text()) in ("", "nobody") and not find_player(who.players, who.text()):
        return False
    return who.seat() != NOBODY


def _night_move(game: HiddenRoles, plan: Plan) -> Command:
    state, step = game.data, game.night_item.step
    called = {item.step.topic for item in night.agenda(state.night_facts)}
    for topic, planned in plan.night.items():
        if topic not in called:
            raise planned.error("that role is not called on this night.")
    move = plan.night.get(step.topic)
    if isinstance(step, Decide):
        return _yes_if(move is not None)
    if not isinstance(step, Choose):
        return Done()
    if move is None:
        return Pick(NOBODY)
    pair = len(_steps(state.ruleset, step.topic)) > 1
    return Pick(_living(move.items()[step.part] if pair else move, state))


def _yes_if(yes: bool) -> Command:
    return Yes() if yes else No()


def _living(who: ScenarioField, state: SecretState) -> Seat:
    if who.seat() in state.out:
        raise who.error(f"{who.text()} is already out.")
    return who.seat()


def _out(who: ScenarioField, state: SecretState) -> Seat:
    if who.seat() not in state.out:
        raise who.error(f"{who.text()} is not out.")
    return who.seat()
