"""Keys, one at a time, into an answer."""

from narrator.conversation.asides import BACK, FIXED_KEYS, TIMER_KEYS
from narrator.conversation.inputs.readings import Refused
from narrator.conversation.prompt import Draft, Expected
from narrator.core.commands import Value
from narrator.core.lines import Line
from narrator.core.names import MAX_NAME
from narrator.core.questions import Key, Move
from narrator.core.slots import ChoiceSlot, NameSlot, NumberSlot, Slot

_LONGEST = 5 * MAX_NAME


class KeyEntry:
    """What has been keyed since the last Enter. Letters make it a typed phrase or name."""

    def __init__(self, expected: Expected, *, can_go_back: bool) -> None:
        self.text = ""
        self._direct = expected.direct
        self._numbered = any(
            isinstance(move.key, int) for move in expected.keyed if move not in expected.shortcuts
        )
        self._can_go_back = can_go_back
        self._keyed = (*expected.keyed, *FIXED_KEYS, *(TIMER_KEYS if expected.prompt.timed else ()))

    @property
    def wordy(self) -> bool:
        return any(character.isalpha() for character in self.text)

    def press(self, key: str) -> Draft | Refused | str | None:
        """An answer, a typed phrase, or None while the entry goes on."""
        if key == Key.ENTER:
            text, self.text = self.text.strip(), ""
            return self.line(text)
        if self.wordy:
            self.text = self.text[:-1] if key == Key.CLEAR else (self.text + key)[:_LONGEST]
        elif key in (Key.CLEAR, ".", ","):
            was_empty, self.text = not self.text, ""
            return Draft(BACK) if was_empty and self._can_go_back else None
        elif key in tuple(Key) and not self._starts_negative(key):
            self.text = ""
            return self._by_key(key)
        else:
            self.text = (self.text + key).lstrip()[:_LONGEST]
        return None

    def line(self, text: str) -> Draft | Refused | str | None:
        """A whole entry at once."""
        if not text:
            return self._by_key(Key.ENTER)
        if text in (*Key, ".", ",") and len(text) == 1:
            return self.press(text)
        digits = text.removeprefix("-") if self._starts_negative(text[0]) else text
        if not digits.isdecimal():
            return text
        return self._by_number(int(text) if len(text) < 10 else 10**9)

    def _starts_negative(self, key: str) -> bool:
        slot = self._direct[1] if self._direct else None
        return key == Key.MINUS and not self.text and isinstance(slot, NumberSlot) and slot.low < 0

    def _by_key(self, key: str) -> Draft | Refused | None:
        if move := self._move_at(key):
            return Draft(move)
        return None if key == Key.ENTER else Refused(Line("refused.wrong-key"))

    def _by_number(self, number: int) -> Draft | Refused:
        if move := self._move_at(number):
            return Draft(move)
        if self._direct is None:
            key = "refused.no-such-choice" if self._numbered else "refused.wrong-key"
            return Refused(Line(key))
        move, slot = self._direct
        if (value := _value(slot, number)) is None:
            return Refused(slot.refusal or Line("refused.no-such-choice"))
        return Draft(move, {slot.name: value})

    def _move_at(self, key: str | int) -> Move | None:
        return next((move for move in self._keyed if move.key == key), None)


def _value(slot: Slot, number: int) -> Value | None:
    if isinstance(slot, ChoiceSlot):
        return next((option.value for option in slot.options if option.number == number), None)
    return str(number) if isinstance(slot, NameSlot) else number
