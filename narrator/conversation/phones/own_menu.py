"""Each phone's own menu. It opens on that phone alone, and only a whole choice is sent."""

from dataclasses import replace
from typing import Protocol

from narrator.conversation import asides
from narrator.conversation.focus import Focus
from narrator.conversation.phones.buttons import Buttons, Setting
from narrator.conversation.phones.pages import Viewer
from narrator.conversation.phones.seats import PhoneSeats
from narrator.conversation.prompt import Draft
from narrator.core.answers import ByPhone
from narrator.core.lines import Line
from narrator.core.phones import Button, Tapped
from narrator.core.questions import Move

_REPEAT = asides.FIXED_KEYS[0]
_UNDO = Move(asides.Undo, label=Line("aside.undo"))
_QUIT = Move(asides.QuitNow, label=Line("phones.menu.quit"))


class Lobby(Protocol):
    """The host's forms between games. Their taps never reach a frame."""

    def look_round(self) -> None: ...

    def buttons(self) -> list[Button]: ...

    def take(self, tap: Tapped) -> bool: ...


class OwnMenu:
    """The asides, seating and lobby buttons. Rulings, the volume and quitting are the host's."""

    def __init__(
        self, focus: Focus, setting: Setting, seats: PhoneSeats, lobby: Lobby | None
    ) -> None:
        self._seats = seats
        self._lobby = lobby
        open_to_rulings = (p for p in focus.prompts if p.rulings and not p.secret)
        ruled = None if focus.early or focus.nested else next(open_to_rulings, None)
        self._question = ruled.question if ruled else ""
        self._everyones = [
            Buttons(setting, [_REPEAT, *([] if lobby or focus.paused else [asides.PAUSE])]),
            Buttons(setting, [_UNDO], careful=True),
        ]
        self._hosts = Buttons(setting, [asides.VOLUME, *([] if lobby else [_QUIT])], careful=True)
        self._rulings = Buttons(setting, ruled.rulings if ruled else (), group="rulings")

    def at(self, viewer: Viewer, timers: list[Button]) -> tuple[Button, ...]:
        own = (button for each in self._sets(viewer) for button in each.at(viewer.seat))
        seating = self._seats.buttons(viewer.seat)
        arranging = self._lobby.buttons() if self._lobby and viewer.host else ()
        return (*own, *timers, *seating, *arranging)

    def arranges(self, tap: Tapped, viewer: Viewer) -> bool:
        """Whether the tap changed the seating or the rules. Raises `UserError` for a bad value."""
        return self._seats.take(tap) or bool(self._lobby and viewer.host and self._lobby.take(tap))

    def take(self, tap: Tapped, viewer: Viewer) -> Draft | None:
        for buttons in self._sets(viewer):
            if draft := buttons.read(tap):
                ruling = replace(draft, source=ByPhone(tap.seat, True), question=self._question)
                return ruling if buttons is self._rulings else draft
        return None

    def _sets(self, viewer: Viewer) -> list[Buttons]:
        return [*self._everyones, *([self._hosts, self._rulings] if viewer.host else [])]
