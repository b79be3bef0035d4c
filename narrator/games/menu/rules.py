"""Changing a game's house rules, from nothing but its list of them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from narrator.core.chance import Chance
from narrator.core.commands import Command, Done, No, Number, Yes
from narrator.core.errors import Refusal, UserError
from narrator.core.game import GameSpec, Setup
from narrator.core.house_rules import HouseRule, RuleValue
from narrator.core.lines import Line, verbatim
from narrator.core.names import seat_players
from narrator.core.questions import DONE, Key, Move, Question
from narrator.core.seats import Player
from narrator.core.slots import ChoiceSlot, NameSlot, NumberSlot, SecondsSlot
from narrator.games.machine import Row
from narrator.games.menu import commands as c
from narrator.games.menu.page import MenuPage, ask, label, move, numbered


class RulesState(Enum):
    LIST = auto()
    VALUE = auto()
    CLOSED = auto()


@dataclass
class RulesDraft:
    changed: dict[str, RuleValue]  # only the rules that are not at their defaults
    editing: str = ""


def check_playable(game: GameSpec, name: str, value: RuleValue, memory: Mapping[str, str]) -> None:
    """Raises `UserError` if the game would start with this rule for no number of players."""
    errors = []
    for count in range(game.most, game.fewest - 1, -1):
        try:
            game.start(game.setup(seat_players([""] * count), {name: value}, memory), Chance())
        except UserError as error:
            errors.append(error)
        else:
            return
    raise errors[0]


class HouseRules(MenuPage[RulesDraft]):
    STATES = RulesState
    ROWS = (
        Row(RulesState.LIST, c.PickRule, RulesState.VALUE, do="pick"),
        Row(RulesState.LIST, c.Restore, None, do="restore_all"),
        Row(RulesState.LIST, Done, RulesState.CLOSED),
        Row(RulesState.LIST, c.GoBack, RulesState.CLOSED),
        Row(RulesState.VALUE, c.SetText, RulesState.LIST, check="check_text", do="set_value"),
        *(
            Row(RulesState.VALUE, answer, RulesState.LIST, do="set_value")
            for answer in (Yes, No, Number, c.SetChoice, c.Restore)
        ),
        Row(RulesState.VALUE, Done, RulesState.LIST),
        Row(RulesState.VALUE, c.GoBack, RulesState.CLOSED),
    )

    def __init__(
        self,
        game: GameSpec,
        changed: Mapping[str, RuleValue],
        players: tuple[Player, ...] = (),
        memory: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(Setup(players, {}), Chance(), RulesDraft(dict(changed)))
        self.game = game.id
        self._spec, self._memory = game, memory or {}
        self.rules = {rule.name: rule for rule in game.house_rules}

    @property
    def pending(self) -> Question | None:
        if self.state is RulesState.LIST:
            slot = ChoiceSlot("rule", numbered((name, self._title(name)) for name in self.rules))
            restore = replace(move(c.Restore, Key.MINUS), read_back="menu.sure.restore")
            return ask(
                Line("menu.rules.which"),
                Move(c.PickRule, (slot,), label=label(c.PickRule)),
                *([restore] if self.data.changed else []),
                DONE,
            )
        if self.state is RulesState.VALUE:
            rule = self.rules[self.data.editing]
            keep = Move(Done, key=Key.ENTER, label=Line("menu.move.keep"))
            return ask(self._stands("menu.rules.value", rule.name), *self._answers(rule), keep)
        return None

    def status(self) -> list[Line]:
        changed = [self._stands("menu.rules.set", name) for name in self.data.changed]
        return changed or [Line("menu.rules.usual")]

    def pick(self, pick: c.PickRule) -> None:
        self.data.editing = pick.rule

    def restore_all(self, _: c.Restore) -> None:
        self.data.changed.clear()
        self.announce("menu.rules.usual")

    def check_text(self, given: c.SetText) -> None:
        try:
            check_playable(self._spec, self.data.editing, given.text, self._memory)
        except UserError as error:
            raise Refusal(verbatim(str(error))) from None

    def set_value(self, answer: Command) -> None:
        rule = self.rules[self.data.editing]
        match answer:
            case Yes() | No():
                value: RuleValue = isinstance(answer, Yes)
            case Number(given) | c.SetChoice(given) | c.SetText(given):
                value = rule.read(given)
            case _:
                value = rule.default
        self.data.changed[rule.name] = value
        if value == rule.default:
            del self.data.changed[rule.name]
        self.tell(self._stands("menu.rules.set", rule.name))

    def _answers(self, rule: HouseRule) -> list[Move]:
        if isinstance(rule.default, bool):
            return [
                Move(Yes, key=Key.PLUS, label=self._value(rule, True)),
                Move(No, key=Key.MINUS, label=self._value(rule, False)),
            ]
        if isinstance(rule.default, int):
            kind = SecondsSlot if rule.name.endswith("-seconds") else NumberSlot
            answer = Move(Number, (kind("number", rule.low, rule.high),))
        elif rule.choices:
            options = numbered((choice, self._value(rule, choice)) for choice in rule.choices)
            answer = Move(c.SetChoice, (ChoiceSlot("choice", options),), label=label(c.SetChoice))
        else:
            slots = (NameSlot("text"),)
            answer = Move(c.SetText, slots, label=label(c.SetText), read_back="menu.sure.text")
        return [answer, move(c.Restore, Key.MINUS)]

    def _stands(self, key: str, name: str) -> Line:
        rule = self.rules[name]
        value = self._value(rule, self.data.changed.get(name, rule.default))
        return Line(key, rule=self._title(name), value=value)

    def _title(self, name: str) -> Line:
        return Line(f"{self.game}.house-rule.{name}")

    def _value(self, rule: HouseRule, value: RuleValue) -> Line:
        if isinstance(value, bool):
            return Line("menu.rules.on" if value else "menu.rules.off")
        if rule.choices:
            return Line(f"{self.game}.choice.{value}")
        return Line("menu.rules.not-set") if value == "" else verbatim(value)
