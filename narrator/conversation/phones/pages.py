"""What the phones show for one prompt, and what their taps then mean."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from secrets import randbits

from narrator.conversation.phones.buttons import Buttons
from narrator.conversation.prompt import Draft, Prompt
from narrator.conversation.table_state import TableState
from narrator.core.answers import ByPhone, may_answer
from narrator.core.commands import Value
from narrator.core.phones import Button, Page, Tapped
from narrator.core.seats import Seat


class Turns:
    """For each seat, the number that its tap must name. It lasts until that seat has answered.

    So a doubled tap is stale, and a tap that crossed with somebody else's is not.
    """

    def __init__(self) -> None:
        self._by_seat: dict[Seat, int] = {}

    def at(self, seat: Seat) -> int:
        # A count would show how many taps there had been, and would start again after a restart.
        if seat not in self._by_seat:
            self._by_seat[seat] = randbits(48) + 1
        return self._by_seat[seat]

    def spend(self, seat: Seat) -> None:
        del self._by_seat[seat]


@dataclass(frozen=True)
class Viewer:
    """Whose phone a page is for."""

    seat: Seat
    host: bool = False
    out: bool = False
    judge: bool = False  # may answer for a new phone, or name a host


@dataclass(repr=False)
class PublicPage:
    """Everybody sees the question, and its addressees get its buttons."""

    prompt: Prompt
    text: str
    turns: Turns
    buttons: Buttons
    hosts: Buttons | None = field(default=None, kw_only=True)  # the question's, for the host alone
    minors: Buttons | None = field(default=None, kw_only=True)  # for all who are in the game
    beside: tuple["PublicPage", ...] = field(default=(), kw_only=True)  # only their buttons show

    def is_for(self, seat: Seat) -> bool:
        return may_answer(ByPhone(seat), self.prompt)

    def at(self, viewer: Viewer) -> Page:
        buttons = tuple(button for each in self._sets(viewer) for button in each.at(viewer.seat))
        return Page(self.turns.at(viewer.seat), self.text, buttons)

    def take(self, tap: Tapped, viewer: Viewer) -> Draft | None:
        drafts = (buttons.read(tap) for buttons in self._sets(viewer) if tap.final)
        return next(filter(None, drafts), None)

    def with_beside(self, page: Page, viewer: Viewer, answering: Seat) -> Page:
        """A decoy gets all of their buttons, so that it looks like the page of whoever is awake."""
        if page.decoy:
            more = [button for each in self.beside for button in each.buttons.at(viewer.seat)]
        else:
            more = [button for each in self.beside for button in each.at(viewer).buttons]
        turn = self.turns.at(answering) if more and not page.decoy else page.turn
        return replace(page, turn=turn, buttons=(*page.buttons, *more))

    def take_beside(self, tap: Tapped, viewer: Viewer) -> Draft | None:
        return next(filter(None, (each.take(tap, viewer) for each in self.beside)), None)

    def _sets(self, viewer: Viewer) -> list[Buttons]:
        """Whoever is out has no say in a question to the table, unless they are its host."""
        active = viewer.host or not viewer.out
        asked = self.is_for(viewer.seat) and (active or not self.prompt.addressees.public)
        sets = (
            self.buttons if asked else None,
            self.hosts if viewer.host else None,
            self.minors if active else None,
        )
        return [each for each in sets if each]


@dataclass(repr=False)
class SecretPage(PublicPage):
    """For those who are awake, who see each other point. In the dark the living get a decoy."""

    table: TableState
    once_more: str = ""  # shown after the first of two entries
    _pointing: dict[Seat, Mapping[str, Value]] = field(default_factory=dict)
    _entered: bool = False

    def at(self, viewer: Viewer) -> Page:
        seat = viewer.seat
        if self.is_for(seat):
            buttons = tuple(self._with_backers(button, seat) for button in self.buttons.at(seat))
            return Page(
                self.turns.at(seat), self.text, buttons, note=self.once_more * self._entered
            )
        if self.table.eyes_closed and not viewer.out:
            return Page(0, self.text, self.buttons.at(seat), decoy=True)
        return Page()

    def take(self, tap: Tapped, viewer: Viewer) -> Draft | None:
        draft = self.buttons.read(tap) if self.is_for(tap.seat) else None
        if draft is None:
            return None
        self._pointing[tap.seat] = draft.values
        self._entered |= tap.final
        return draft if tap.final else None

    def _with_backers(self, button: Button, seat: Seat) -> Button:
        def backers(name: str, value: Value) -> tuple[str, ...]:
            mates = (s for s, at in self._pointing.items() if s != seat and at.get(name) == value)
            return tuple(self.table.player(mate).label for mate in mates)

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

    def at(self, viewer: Viewer) -> Page:
        if self.is_for(viewer.seat):
            return super().at(viewer)
        return Page(prompt=self.text, note=self.receipt if viewer.seat in self.asked else "")
