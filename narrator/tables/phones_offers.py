"""What the phones show for one prompt, and what their taps then mean."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from secrets import randbits
from typing import Final

from narrator.conversation.prompt import Draft
from narrator.core.commands import Done, Value
from narrator.core.phones import Button, Page, Tapped
from narrator.core.questions import Move
from narrator.core.seats import Player, Seat
from narrator.tables.phones_buttons import Buttons

ALL_IN: Final = Move(Done)


def _new_turn() -> int:
    """A count would show how many taps there had been, and would start again after a restart."""
    return randbits(48) + 1


@dataclass(repr=False)
class Offer:
    """Anybody may answer, and the first tap counts."""

    text: str
    buttons: Buttons
    turn: int = field(default_factory=_new_turn, kw_only=True)

    @property
    def waiting(self) -> tuple[Seat, ...]:
        """Who has yet to answer, where all may know."""
        return ()

    def page(self, seat: Seat) -> Page:
        return Page(self.turn, self.text, self.buttons.at(seat))

    def take(self, tap: Tapped) -> Draft | None:
        draft = self.buttons.read(tap) if tap.final else None
        if draft:
            self.turn = _new_turn()  # which makes a doubled tap stale
        return draft


@dataclass(repr=False)
class Secret(Offer):
    """For those who are awake, who see each other point. In the dark the rest get a decoy."""

    awake: Collection[Seat]
    players: tuple[Player, ...]
    dark: bool
    once_more: str = ""  # shown after the first of two entries
    _pointing: dict[Seat, Mapping[str, Value]] = field(default_factory=dict)
    _entered: bool = False

    def page(self, seat: Seat) -> Page:
        if seat in self.awake:
            buttons = tuple(self._with_backers(button, seat) for button in self.buttons.at(seat))
            return Page(self.turn, self.text, buttons, note=self.once_more * self._entered)
        return Page(0, self.text, self.buttons.at(seat), decoy=True) if self.dark else Page()

    def take(self, tap: Tapped) -> Draft | None:
        draft = self.buttons.read(tap) if tap.seat in self.awake else None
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
class Poll(Offer):
    """Each of some seats answers once, in any order, and each answer goes straight to the game."""

    asked: Collection[Seat]
    owing: tuple[Seat, ...]
    receipt: str

    @property
    def waiting(self) -> tuple[Seat, ...]:
        return self.owing

    def page(self, seat: Seat) -> Page:
        if seat in self.owing:
            return super().page(seat)
        return Page(prompt=self.text, note=self.receipt if seat in self.asked else "")

    def take(self, tap: Tapped) -> Draft | None:
        return self.buttons.read(tap) if tap.final and tap.seat in self.owing else None


@dataclass(repr=False)
class Gathering(Poll):
    """A poll whose answers to `move` stay here, until the last of them gives `ALL_IN`."""

    move: Move
    answers: dict[Seat, Draft] = field(default_factory=dict)

    def take(self, tap: Tapped) -> Draft | None:
        draft = super().take(tap)
        if draft is None or draft.move != self.move:
            return draft
        self.answers[tap.seat] = draft
        self.owing = tuple(seat for seat in self.owing if seat != tap.seat)
        return None if self.owing else Draft(ALL_IN)
