"""Each phone's own menu. It opens on that phone alone, and only a whole choice is sent."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Protocol

from narrator.conversation import asides
from narrator.conversation.focus import Focus
from narrator.conversation.phones.buttons import Buttons, Setting
from narrator.conversation.phones.pages import Viewer
from narrator.conversation.phones.seats import PhoneSeats
from narrator.conversation.prompt import Draft
from narrator.conversation.subject import Subject
from narrator.conversation.timers.commands import NextTurn
from narrator.core.answers import ByPhone
from narrator.core.commands import Join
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
        self,
        focus: Focus,
        setting: Setting,
        seats: PhoneSeats,
        lobby: Lobby | None,
        subject: Callable[[], Subject],
    ) -> None:
        self._seats = seats
        self._lobby = lobby
        self._setting = setting
        self._subject = None if focus.nested else subject  # where an undo would only back out
        open_to_rulings = (p for p in focus.prompts if p.rulings and not p.secret)
        self._ruled = ruled = None if focus.early or focus.nested else next(open_to_rulings, None)
        self._everyones = [
            Buttons(setting, [_REPEAT, *([] if lobby or focus.paused else [asides.PAUSE])]),
            Buttons(setting, [m for m in focus.shortcuts if m.command is NextTurn], group="turns"),
        ]
        self._hosts = Buttons(setting, [asides.VOLUME, *([] if lobby else [_QUIT])], careful=True)
        self._rulings = Buttons(setting, ruled.rulings if ruled else (), group="rulings")

    def at(self, viewer: Viewer) -> tuple[Button, ...]:
        own = (button for each in self._sets(viewer) for button in each.at(viewer.seat))
        ready = (button for button, _ in self._ready_made(viewer))
        arranging = self._lobby.buttons() if self._lobby and viewer.host else ()
        judging = self._seats.buttons(viewer.seat) if viewer.judge else ()
        return (*own, *ready, *judging, *arranging)

    def arranges(self, tap: Tapped, viewer: Viewer) -> bool:
        """Whether the tap changed the seating or the rules. Raises `UserError` for a bad value."""
        return self._seats.take(tap) or bool(self._lobby and viewer.host and self._lobby.take(tap))

    def take_ready_made(self, tap: Tapped, viewer: Viewer) -> Draft | None:
        """None too if the button no longer says what it did when the phone saw it."""
        same = (d for b, d in self._ready_made(viewer) if (b.id, b.mark) == (tap.button, tap.mark))
        return next(same, None)

    def take(self, tap: Tapped, viewer: Viewer) -> Draft | None:
        for buttons in self._sets(viewer):
            if draft := buttons.read(tap):
                return self._as_ruling(draft, viewer) if buttons is self._rulings else draft
        return None

    def _ready_made(self, viewer: Viewer) -> Iterator[tuple[Button, Draft]]:
        """The buttons that name just what they will do: undo, and seating a latecomer."""
        shown, forbids, seat = self._setting.shown, self._setting.forbids, viewer.seat
        if offer := self._subject and self._subject().undo_offer(seat, host=viewer.host):
            label = shown(offer.what or _UNDO.title)
            undo = Button(_UNDO.command.verb, label, careful=True, mark=offer.mark)
            yield undo, Draft(_UNDO, source=ByPhone(seat))
        join = self._ruled.move_for(Join) if self._ruled and viewer.host else None
        for name in self._seats.latecomers() if join else ():
            if join and forbids and not forbids(Join(name)):
                label = shown(Line("phones.menu.seat", who=name))
                note = shown(Line("phones.menu.seat-note"))
                button = Button(f"seat-{name}", label, careful=True, note=note, group="latecomers")
                yield button, self._as_ruling(Draft(join, {"name": name}), viewer)

    def _as_ruling(self, draft: Draft, viewer: Viewer) -> Draft:
        question = self._ruled.question if self._ruled else ""
        return replace(draft, source=ByPhone(viewer.seat, ruling=True), question=question)

    def _sets(self, viewer: Viewer) -> list[Buttons]:
        return [*self._everyones, *([self._hosts, self._rulings] if viewer.host else [])]
