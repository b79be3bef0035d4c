"""From moves to a phone's buttons, and from a tap back to a move."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from narrator.conversation.prompt import Draft
from narrator.core.answers import ByPhone
from narrator.core.commands import Value
from narrator.core.errors import UserError
from narrator.core.lines import Line
from narrator.core.names import clean_name
from narrator.core.phones import Button, Choice, Field, Tapped
from narrator.core.questions import Move
from narrator.core.seats import NOBODY, Player, Seat
from narrator.core.slots import ChoiceSlot, ElapsedSlot, NumberSlot, SeatSlot, Slot

_MOST_NUMBER_KEYS = 12  # a wider range is typed


class Buttons:
    """Made from public facts alone, so a sleeper's decoy can be the very same."""

    def __init__(
        self,
        shown: Callable[[Line], str],
        players: Sequence[Player],
        moves: Sequence[Move],
        minor: Sequence[Move] = (),
        *,
        careful: bool = False,
        stepwise: bool = False,
    ) -> None:
        """`stepwise` takes only what one entry on the keypad would, and leaves the rest."""
        self._shown = shown
        self._players = players
        self._stepwise = stepwise
        self._moves = {move.command.verb: move for move in (*moves, *minor)}
        self._buttons = [
            Button(
                verb,
                shown(move.title),
                tuple(map(self._field, self._slots(move))),
                minor=move in minor,
                careful=move in minor or (careful and not move.actor),
            )
            for verb, move in self._moves.items()
        ]

    def at(self, seat: Seat) -> tuple[Button, ...]:
        return tuple(self._fitted(b, seat) for b in self._buttons if self._may_press(b, seat))

    def read(self, tap: Tapped) -> Draft | None:
        """None unless it is one of that seat's buttons, filled in with what it offered."""
        button = next((b for b in self.at(tap.seat) if b.id == tap.button), None)
        given = dict(tap.values)
        if button is None or set(given) != {field.name for field in button.fields}:
            return None
        if not all(_offers(field, given[field.name]) for field in button.fields):
            return None
        move = self._moves[button.id]
        values = {**given, move.actor.name: tap.seat} if move.actor else given
        return Draft(move, values, source=ByPhone(tap.seat))

    def _slots(self, move: Move) -> list[Slot]:
        asked = [s for s in move.slots if s is not move.actor and s.default is None]
        slots = [slot for slot in asked if not isinstance(slot, ElapsedSlot)]
        return slots[: int(move.key is None)] if self._stepwise else slots

    def _field(self, slot: Slot) -> Field:
        field = Field(slot.name, self._shown(slot.prompt) if slot.prompt else "")
        choices: list[Choice] = []
        match slot:
            case SeatSlot():
                choices = [Choice(s, self._players[s - 1].label, seat=s) for s in slot.seats]
                if slot.nobody:
                    choices.append(Choice(NOBODY, self._shown(Line("word.nobody"))))
            case ChoiceSlot():
                choices = [Choice(o.value, self._shown(o.label)) for o in slot.options]
            case NumberSlot() if slot.high - slot.low < _MOST_NUMBER_KEYS:
                choices = [Choice(n, str(n)) for n in range(slot.low, slot.high + 1)]
            case NumberSlot():
                return replace(field, bounds=(slot.low, slot.high))
            case _:
                return replace(field, typed=True)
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


def _offers(field: Field, value: Value) -> bool:
    if field.bounds:
        return isinstance(value, int) and field.bounds[0] <= value <= field.bounds[1]
    if not field.typed:
        return any(choice.value == value for choice in field.choices)
    try:
        return isinstance(value, str) and value != "" and clean_name(value) == value
    except UserError:
        return False
