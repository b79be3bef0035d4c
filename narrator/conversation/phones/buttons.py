"""From moves to a phone's buttons, and from a tap back to a move."""

import math
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from narrator.conversation.prompt import Draft
from narrator.core.answers import ByPhone
from narrator.core.commands import Command, Value
from narrator.core.lines import Line
from narrator.core.phones import Button, Choice, Field, Tapped
from narrator.core.questions import Move
from narrator.core.seats import NOBODY, Player, Seat
from narrator.core.slots import ChoiceSlot, ElapsedSlot, NameSlot, NumberSlot, SeatSlot, Slot

_MOST_NUMBER_KEYS = 12  # a wider range is typed
_MOST_TRIALS = 400  # of a move's combinations; with more, the game is left to refuse


@dataclass(frozen=True)
class Setting:
    """What buttons are made from, besides their moves."""

    shown: Callable[[Line], str]
    players: Sequence[Player]
    forbids: Callable[[Command], bool] | None = None  # only for a public question


class Buttons:
    """Made from public facts alone, so a sleeper's decoy can be the very same."""

    def __init__(
        self,
        setting: Setting,
        moves: Sequence[Move],
        *,
        direct: Move | None = None,
        minor: bool = False,
        careful: bool = False,
        stepwise: bool = False,
        group: str = "",
    ) -> None:
        """`stepwise` takes only what one entry on the keypad would, and leaves the rest."""
        self._setting = setting
        self._stepwise = stepwise
        self._moves = {move.command.verb: move for move in moves}
        self._personal = any(move.actor for move in moves)
        self._by_seat: dict[Seat, tuple[Button, ...]] = {}
        self._buttons = [
            Button(
                verb,
                setting.shown(move.title),
                tuple(map(self._field, self._slots(move))),
                direct=move is direct and bool(self._slots(move)),
                minor=minor,
                careful=bool(move.read_back) or (careful and not move.actor),
                note=self._taken_as_read(move),
                group=group,
                art=move.title.key,
            )
            for verb, move in self._moves.items()
        ]

    def at(self, seat: Seat) -> tuple[Button, ...]:
        """Only those that this seat can press, with only the choices that can be right."""
        owner = seat if self._personal else NOBODY
        if owner not in self._by_seat:
            mine = (self._fitted(b, owner) for b in self._buttons if self._may_press(b, owner))
            self._by_seat[owner] = tuple(filter(None, (self._narrowed(b, owner) for b in mine)))
        return self._by_seat[owner]

    def read(self, tap: Tapped) -> Draft | None:
        """None unless it is one of that seat's buttons, filled in with what it offered."""
        given = filled_in(self.at(tap.seat), tap)
        if given is None:
            return None
        move = self._moves[tap.button]
        return Draft(move, _with_actor(move, given, tap.seat), source=ByPhone(tap.seat))

    def _slots(self, move: Move) -> list[Slot]:
        asked = [
            s for s in move.slots if s is not move.actor and (s.default is None or _is_named(s))
        ]
        slots = [slot for slot in asked if not isinstance(slot, ElapsedSlot)]
        return slots[: int(move.key is None)] if self._stepwise else slots

    def _taken_as_read(self, move: Move) -> str:
        """A choice that is not asked for, as there is only one."""
        only = (s for s in move.slots if isinstance(s, ChoiceSlot) and len(s.options) == 1)
        return " ".join(self._setting.shown(s.options[0].label) for s in only if s.default)

    def _field(self, slot: Slot) -> Field:
        shown, players = self._setting.shown, self._setting.players
        field = Field(slot.name, shown(slot.prompt) if slot.prompt else "")
        choices: list[Choice] = []
        match slot:
            case SeatSlot():
                choices = [Choice(s, players[s - 1].label, seat=s) for s in slot.seats]
                if slot.nobody:
                    choices.append(Choice(NOBODY, shown(Line("word.nobody"))))
            case ChoiceSlot():
                choices = [
                    Choice(
                        o.value,
                        shown(o.label),
                        art=o.label.key,
                        note=shown(o.note) if o.note else "",
                    )
                    for o in slot.options
                ]
            case NumberSlot() if slot.high - slot.low < _MOST_NUMBER_KEYS:
                choices = [Choice(n, str(n)) for n in range(slot.low, slot.high + 1)]
            case NumberSlot():
                return replace(field, bounds=(slot.low, slot.high))
            case _:
                return replace(field, typed=True, value=slot.default)
        return replace(field, choices=tuple(choices))

    def _may_press(self, button: Button, seat: Seat) -> bool:
        actor = self._moves[button.id].actor
        return actor is None or (seat == actor.default if actor.default else seat in actor.seats)

    def _fitted(self, button: Button, seat: Seat) -> Button:
        slots = self._moves[button.id].slots
        others = {slot.name for slot in slots if isinstance(slot, SeatSlot) and slot.others}
        if not others:
            return button
        fields = (
            replace(field, choices=tuple(c for c in field.choices if c.value != seat))
            if field.name in others
            else field
            for field in button.fields
        )
        return replace(button, fields=tuple(fields))

    def _narrowed(self, button: Button, seat: Seat) -> Button | None:
        """Without what the game would refuse; None if that is all of it."""
        forbids, move, fields = self._setting.forbids, self._moves[button.id], button.fields
        count = math.prod(len(field.choices) for field in fields)
        if forbids is None or not 0 < count <= _MOST_TRIALS:
            return button
        unasked = {slot.name: 0 if slot.default is None else slot.default for slot in move.slots}

        def allowed(values: tuple[Value, ...]) -> bool:
            given = {field.name: value for field, value in zip(fields, values, strict=True)}
            return not forbids(move.command(**_with_actor(move, unasked | given, seat)))

        right = tuple(filter(allowed, product(*([c.value for c in f.choices] for f in fields))))
        if len(right) in (0, count):
            return button if right else None
        kept = (
            replace(field, choices=tuple(c for c in field.choices if c.value in column))
            for field, column in zip(fields, zip(*right, strict=True), strict=True)
        )
        return replace(button, fields=tuple(kept), only=right if len(fields) > 1 else ())


def filled_in(buttons: Sequence[Button], tap: Tapped) -> dict[str, Value] | None:
    """The tap's values, if it is of one of these buttons and has just what that offered."""
    button = next((button for button in buttons if button.id == tap.button), None)
    given = dict(tap.values)
    if button is None or set(given) != {field.name for field in button.fields}:
        return None
    return given if all(_offers(field, given[field.name]) for field in button.fields) else None


def _is_named(slot: Slot) -> bool:
    """A name is asked for, though it may be left blank."""
    return isinstance(slot, NameSlot) and slot.prompt is not None


def _with_actor(move: Move, values: Mapping[str, Value], seat: Seat) -> dict[str, Value]:
    return {**values, move.actor.name: seat} if move.actor else dict(values)


def _offers(field: Field, value: Value) -> bool:
    if field.bounds:
        return isinstance(value, int) and field.bounds[0] <= value <= field.bounds[1]
    if not field.typed:
        return any(choice.value == value for choice in field.choices)
    if not isinstance(value, str) or any(unicodedata.category(c) == "Cc" for c in value):
        return False
    return value != "" or field.value is not None  # a setting may be emptied
