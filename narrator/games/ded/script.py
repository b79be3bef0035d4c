"""The players of a scenario file: what they do, whenever the narrator gets round to asking."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from narrator.core.commands import Command, Done, No, Pick, TimeUp, Yes
from narrator.core.errors import UserError
from narrator.core.game import Game
from narrator.core.house_rules import RuleValue
from narrator.core.names import find_player, fold
from narrator.core.seats import NOBODY, Player, Seat
from narrator.games.ded import deck, night
from narrator.games.ded.claims import ClaimRebel, ClaimSeat
from narrator.games.ded.commands import BringBack, Claim, PutOut, Reveal
from narrator.games.ded.machine import Ded
from narrator.games.ded.phases import Phase
from narrator.games.ded.roles import ROLE
from narrator.games.ded.roles.bitter_ex import TARGET_DRAW, BitterEx
from narrator.games.ded.secret_state import SecretState
from narrator.games.ded.state import REAPER, REBEL, SCHMO
from narrator.games.ded.steps import Choose, Decide
from narrator.games.scenario_fields import ScenarioField

_EVERY_STEP = [item.step for item in night.agenda(night.FULL_HOUSE) if item.step.topic]
_NIGHT_KEYS = tuple(dict.fromkeys(step.topic for step in _EVERY_STEP))
_PAIRS = {step.topic for step in _EVERY_STEP if isinstance(step, Choose) and step.part}
_SWITCHES = {step.topic for step in _EVERY_STEP if isinstance(step, Decide)}
_RULINGS: Mapping[str, type[BringBack | Reveal | PutOut]] = {
    "brought-back": BringBack,
    "revealed": Reveal,
    "ruled-out": PutOut,
}
_ROUND_KEYS = ("night", "dawn-cards", *_RULINGS, "sentence", "council-card", "draw")


@dataclass
class _Plan:
    """One [[round]]. Each seat keeps its field, to say where a move turned out to be illegal."""

    night: dict[str, ScenarioField] = field(default_factory=dict)  # only those who act
    dawn_cards: list[Seat] = field(default_factory=list)
    rulings: list[tuple[type[BringBack | Reveal | PutOut], ScenarioField]] = field(
        default_factory=list
    )
    sentence: ScenarioField | None = None
    council_card: bool = False
    draw: bool = False


class DedScript:
    def __init__(
        self,
        document: Mapping[str, object],
        players: tuple[Player, ...],
        rules: Mapping[str, RuleValue],
    ) -> None:
        fields = ScenarioField(document, players).table(("roles", "round"))
        given = fields["roles"].by_seat() if "roles" in fields else {}
        self._cards = {p.seat: SCHMO for p in players}
        self._cards |= {seat: role.word(ROLE, "role") for seat, role in given.items()}
        self._deck = deck.check_deck(deck.filled(self._cards.values(), len(players)))
        named = str(rules.get("deck", ""))
        if named and deck.read_deck(named, len(players), {}) != self._deck:
            raise UserError("roles: these are not the cards of the house rule deck.")
        self._plans = [_plan(r) for r in fields["round"].items()] if "round" in fields else []

    @property
    def rules(self) -> Mapping[str, object]:
        return {"deck": deck.write_deck(self._deck)}

    @property
    def outcomes(self) -> Mapping[str, int]:
        target = self._plans[0].night.get(BitterEx.id) if self._plans else None
        return {TARGET_DRAW: target.seat() - 1} if target else {}

    def answer(self, game: Game) -> Command | None:
        assert isinstance(game, Ded)
        state = game.data
        match game.state:
            case Phase.WHO_DEALS:
                return No()
            case Phase.NIGHT if claim := true_claim(game, self._cards):
                return claim
            case Phase.CONFIRMING:
                return Yes()
            case Phase.DUSK:
                return Done() if state.day < len(self._plans) else None
        return self._play(game, self._plans[state.day - 1]) if state.day else Done()

    def report(self, game: Game) -> dict[str, object]:
        assert isinstance(game, Ded)
        state = game.data

        def names(seats: Iterable[Seat]) -> list[str]:
            return [player.label for player in state.names(set(seats))]

        rounds = [
            {"night_out": names(r.night_out), "day_out": names(r.day_out), "hunter": r.hunch}
            for r in state.rounds
        ]
        return {"rounds": rounds, "alive": game.summary()["alive"]}

    def _play(self, game: Ded, plan: _Plan) -> Command:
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


def true_claim(game: Ded, dealt: Mapping[Seat, str]) -> Command | None:
    """What the role that is awake keys on the first night, if it is asked for its seat."""
    state, item = game.data, game.night_item
    cards = dict(dealt)
    if state.round.swapped:
        one, other = state.round.swapped
        cards[one], cards[other] = cards[other], cards[one]
    if isinstance(item.step, ClaimRebel):
        return _yes_if(cards[item.turn(state, game.chance).wakers[0]] == REBEL)
    if not isinstance(item.step, ClaimSeat):
        return None
    hidden = item.step.card == REAPER and state.night_facts.rebel_hidden
    held = (item.step.card, REBEL) if hidden else (item.step.card,)
    return Claim([seat for seat, card in cards.items() if card in held][item.step.part])


def _plan(source: ScenarioField) -> _Plan:
    fields, plan = source.table(_ROUND_KEYS), _Plan()
    if "night" in fields:
        moves = fields["night"].table(_NIGHT_KEYS)
        plan.night = {topic: move for topic, move in moves.items() if _acts(topic, move)}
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
    return plan


def _acts(topic: str, move: ScenarioField) -> bool:
    if topic in _SWITCHES:
        return move.flag()
    if topic not in _PAIRS:
        return _is_somebody(move)
    if len(move.seats()) not in (0, 2):
        raise move.error("expected two names.")
    return bool(move.seats())


def _is_somebody(who: ScenarioField) -> bool:
    if fold(who.text()) in ("", "nobody") and not find_player(who.players, who.text()):
        return False
    return who.seat() != NOBODY


def _night_move(game: Ded, plan: _Plan) -> Command:
    state, step = game.data, game.night_item.step
    called = {item.step.topic for item in night.agenda(state.night_facts)}
    for topic, planned in plan.night.items():
        if topic not in called:
            raise planned.error("that role is not called on this night.")
    target = plan.night.get(BitterEx.id)  # checked at the Reapers' call, after any swap
    if step.topic == "reaper" and target and state.cards[target.seat()].id == BitterEx.id:
        raise target.error("the Bitter Ex's target must be another player.")
    move = plan.night.get(step.topic)
    if isinstance(step, Decide):
        return _yes_if(move is not None)
    if not isinstance(step, Choose):
        return Done()
    if move is None:
        return Pick(NOBODY)
    return Pick(_living(move.items()[step.part] if step.topic in _PAIRS else move, state))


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
