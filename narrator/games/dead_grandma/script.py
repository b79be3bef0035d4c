"""The players of a Dead Grandma scenario file."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, fields

from narrator.core.commands import Command, Done, No, Pick, Value
from narrator.core.game import Game, Setup
from narrator.core.names import fold
from narrator.core.questions import Question
from narrator.core.seats import NOBODY, Seat
from narrator.games.dead_grandma import commands as do
from narrator.games.dead_grandma.machine import DeadGrandma
from narrator.games.dead_grandma.questions import cost_value
from narrator.games.dead_grandma.rules import HIGHEST, LOWEST, NO_CARD, Rules
from narrator.games.dead_grandma.state import Family, Phase
from narrator.games.scenario_fields import ScenarioField

_CARDS: dict[str, type[Command]] = {
    "+2": do.PlusTwo,
    "-2": do.MinusTwo,
    "draw": do.Draw,
    "invert": do.Invert,
    "swap": do.Swap,
    "shame": do.Shame,
    "block": do.Block,
    "block-draw": do.BlockDraw,
    "steal": do.Steal,
    "pass": do.Pass,
    "set-total": do.SetTotal,
}
_KEY_OF = {"by": "by", "target": "on", "color": "color", "cost": "discard", "total": "total"}


@dataclass(frozen=True)
class _Round:
    source: ScenarioField
    prize: str | None
    bids: Mapping[Seat, int]
    plays: deque[Command]  # those still to come
    tiebreak: Mapping[Seat, int]


class DeadGrandmaScript:
    def __init__(self, keys: Mapping[str, object], setup: Setup) -> None:
        players, rules = setup.players, setup.rules
        self._rules = Rules.read(rules)
        top = ScenarioField(keys, players).table(("round", "most-spoiled", "deck-runs-out"))
        self._starter = top["most-spoiled"].seat() if "most-spoiled" in top else 1
        self._deck_runs_out = "deck-runs-out" in top and top["deck-runs-out"].flag()
        rounds = top["round"].items() if "round" in top else []
        self._rounds = [self._read_round(field) for field in rounds]

    @property
    def rules(self) -> Mapping[str, object]:
        return {}

    @property
    def outcomes(self) -> Mapping[str, int]:
        return {}

    def answer(self, game: Game) -> Command | None:
        assert isinstance(game, DeadGrandma)
        family, question = game.data, game.pending
        assert isinstance(question, Question)
        if game.state is Phase.MOST_SPOILED:
            return Pick(self._starter)
        if game.state is Phase.WHICH_GREEN:
            return No()  # a scenario writes the wild as wild
        if len(family.results) == len(self._rounds):
            return do.EndGame() if self._deck_runs_out and game.state is Phase.PRIZE else None
        round_ = self._rounds[len(family.results)]
        if game.state is Phase.PRIZE:
            if round_.prize is None:
                raise round_.source.error("the prize is missing, and this is not sudden death.")
            return do.Prize(round_.prize)
        if game.state is Phase.BIDDING:
            _check_bids(round_, family)
            return do.Bid(question.polled[0], round_.bids[question.polled[0]])
        if game.state is Phase.TIEBREAKER:
            return do.Bid(question.polled[0], round_.tiebreak.get(question.polled[0], NO_CARD))
        return _next_play(round_, family)

    def report(self, game: Game) -> dict[str, object]:
        assert isinstance(game, DeadGrandma)
        family = game.data
        name = {player.seat: player.label for player in family.players}
        rounds = [
            {"totals": {name[s]: n for s, n in r.totals.items()}, "winner": name.get(r.winner)}
            for r in family.results
        ]
        return {"rounds": rounds, "possessions": game.summary()["possessions"]}

    def _read_round(self, field: ScenarioField) -> _Round:
        keys = field.table(("prize", "bids", "plays", "tiebreak"))
        plays = keys["plays"].items() if "plays" in keys else []
        return _Round(
            source=field,
            prize=self._color(keys["prize"]) if "prize" in keys else None,
            bids=_number_cards(keys.get("bids")),
            plays=deque(map(self._read_play, plays)),
            tiebreak=_number_cards(keys.get("tiebreak")),
        )

    def _read_play(self, field: ScenarioField) -> Command:
        given = field.table(("card", *_KEY_OF.values()))
        if "card" not in given:
            raise field.error("the key card is missing.")
        card = given["card"].word(_CARDS, "card")
        wanted = {_KEY_OF[slot.name]: slot.name for slot in fields(_CARDS[card])}
        field.table(("card", *wanted))
        values: dict[str, Value] = {}
        for key, name in wanted.items():
            if key in given:
                values[name] = self._value(key, given[key])
            elif key == "discard" and not self._rules.call_turns:
                values[name] = ""
            else:
                raise field.error(f"{card} needs the key {key}.")
        return _CARDS[card](**values)

    def _value(self, key: str, field: ScenarioField) -> Value:
        if key == "color":
            return self._color(field)
        if key == "discard":
            return cost_value([card.number() for card in field.items()])
        return field.number() if key == "total" else field.seat()

    def _color(self, field: ScenarioField) -> str:
        color = fold(field.text())
        return color if color in self._rules.colors else field.word(self._rules.colors, "color")


def _number_cards(field: ScenarioField | None) -> dict[Seat, int]:
    cards = field.by_seat() if field else {}
    for card in cards.values():
        if not LOWEST <= card.number() <= HIGHEST:
            raise card.error(f"a number card is {LOWEST} to {HIGHEST}, not {card.number()}.")
    return {seat: card.number() for seat, card in cards.items()}


def _check_bids(round_: _Round, family: Family) -> None:
    if family.round.sudden_death and round_.prize:
        raise round_.source.error("this is sudden death, which has no prize.")
    for player in family.players:
        if player.seat in family.round.seats and player.seat not in round_.bids:
            raise round_.source.error(f"everyone bids, and {player.label} has no bid.")
        if player.seat in round_.bids and player.seat not in family.round.seats:
            raise round_.source.error(f"{player.label} is not in this sudden death.")


def _next_play(round_: _Round, family: Family) -> Command:
    """With called turns, a player who has nothing more to play passes."""
    turn, plays = family.round.turn, round_.plays
    turns = [p.by for p in plays if isinstance(p, do.Play) and _takes_turn(p)]
    play: Command
    if plays and (turn == NOBODY or turn in turns or not _takes_turn(plays[0])):
        play = plays.popleft()
    else:
        play = do.Pass(turn) if turn else Done()
    last_pass = isinstance(play, do.Pass) and {*family.round.seats} == family.round.passed | {
        play.by
    }
    if last_pass or isinstance(play, Done):
        _check_nothing_is_left(round_, family)
    return play


def _takes_turn(play: Command) -> bool:
    return not isinstance(play, do.Block | do.BlockDraw | do.SetTotal)


def _check_nothing_is_left(round_: _Round, family: Family) -> None:
    if round_.plays:
        raise round_.source.error("passing is final, and a play is left after all have passed.")
    leaders = family.tableau.leaders
    for seat in round_.tiebreak:
        if len(leaders) == 1 or seat not in leaders:
            name = family.player(seat).label
            raise round_.source.error(f"{name} is in the tiebreak, but is not tied for the lead.")
