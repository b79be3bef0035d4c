"""What the phones show for one prompt, and what their taps then mean."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from secrets import randbits

from narrator.conversation.prompt import Draft, Prompt
from narrator.core.answers import ByPhone, may_answer
from narrator.core.commands import Value
from narrator.core.phones import Button, Page, Tapped
from narrator.core.seats import Player, Seat
from narrator.tables.phones.buttons import Buttons


def _new_turn() -> int:
    """A count would show how many taps there had been, and would start again after a restart."""
    return randbits(48) + 1


@dataclass(repr=False)
class PublicPage:
    """Everybody sees the question, and its addressees get its buttons. The first tap counts."""

    prompt: Prompt
    text: str
    buttons: Buttons
    turn: int = field(default_factory=_new_turn, kw_only=True)

    def is_for(self, seat: Seat) -> bool:
        return may_answer(ByPhone(seat), self.prompt)

    def at(self, seat: Seat) -> Page:
        buttons = (b for b in self.buttons.at(seat) if b.minor or self.is_for(seat))
        return Page(self.turn, self.text, tuple(buttons))

    def take(self, tap: Tapped) -> Draft | None:
        offered = any(button.id == tap.button for button in self.at(tap.seat).buttons)
        draft = self.buttons.read(tap) if offered and tap.final else None
        if draft:
            self.turn = _new_turn()  # which makes a doubled tap stale
        return draft


@dataclass(repr=False)
class SecretPage(PublicPage):
    """For those who are awake, who see each other point. In the dark the rest get a decoy."""

    players: tuple[Player, ...]
    dark: bool
    once_more: str = ""  # shown after the first of two entries
    _pointing: dict[Seat, Mapping[str, Value]] = field(default_factory=dict)
    _entered: bool = False

    def at(self, seat: Seat) -> Page:
        if self.is_for(seat):
            buttons = tuple(self._with_backers(button, seat) for button in self.buttons.at(seat))
            return Page(self.turn, self.text, buttons, note=self.once_more * self._entered)
        return Page(0, self.text, self.buttons.at(seat), decoy=True) if self.dark else Page()

    def take(self, tap: Tapped) -> Draft | None:
        draft = self.buttons.read(tap) if self.is_for(tap.seat) else None
        if draft is None:
            return None
        self._pointing[tap.seat] = draft.values
        self._entered |= tap.final
        return super().take(tap)

    def _with_backers(self, button: Button, seat: Seat) -> Button:
        def backers(name: str, value: Value) -> tuple[str, ...]:
            mates = (s for s, at in self._pointing.items() if s != seat and at.get(name) == value)
            return tuple(self.players[mate - 1].label for mate in mates)

        fields = (
            replace(
                f, choices=tuple(replace(c, backers=backers(f.name, c.value)) for c in f.choices)
            )
            for f in button.fields
        )
        return replace(button, fields=tuple(fields))


@dataclass(repr=False)
class PollPage(PublicPage):
    """Each addressee answers once, in any order. One's answer does not disturb another's page."""

    receipt: str
    asked: frozenset[Seat]  # all who have owed an answer

    def at(self, seat: Seat) -> Page:
        if self.is_for(seat):
            return super().at(seat)
        return Page(prompt=self.text, note=self.receipt if seat in self.asked else "")

    def take(self, tap: Tapped) -> Draft | None:
        return self.buttons.read(tap) if tap.final and self.is_for(tap.seat) else None
