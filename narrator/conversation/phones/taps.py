"""The phones as an input: the focus becomes their pages, and taps become drafts."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from narrator.conversation.asides import Undo
from narrator.conversation.devices import Devices
from narrator.conversation.focus import Focus
from narrator.conversation.phones.alerts import Alerts
from narrator.conversation.phones.buttons import Setting
from narrator.conversation.phones.own_menu import Lobby, OwnMenu
from narrator.conversation.phones.page_maker import PageMaker
from narrator.conversation.phones.pages import Viewer
from narrator.conversation.phones.private import GO_BACK, PrivateParts
from narrator.conversation.phones.seats import PhoneSeats
from narrator.conversation.phones.timer_buttons import timer_buttons, timer_order
from narrator.conversation.prompt import Draft
from narrator.conversation.subject import Subject
from narrator.conversation.table_state import TableState
from narrator.core.answers import ByPhone
from narrator.core.errors import UserError
from narrator.core.game import Game
from narrator.core.lines import Line
from narrator.core.phones import MENU_TURN, Button, Page, Phones, SharedPage, Tapped
from narrator.core.questions import Move
from narrator.core.seats import Seat
from narrator.language.wording.book import Roles, book
from narrator.language.wording.wording import Words


class TapInput:
    """A seat's page is built by adding to an empty one what that seat may know."""

    def __init__(
        self,
        phones: Phones,
        devices: Devices,
        table: TableState,
        subject: Callable[[], Subject],
        roles: Roles,
    ) -> None:
        self.seats = PhoneSeats(phones, devices.wording, table)
        self.private = PrivateParts(devices.wording.shown)
        self.game: Game | None = None  # whose rules narrow the buttons
        self._devices = devices
        self._table = table
        self._pages = PageMaker()
        self._alerts = Alerts(devices.wording, table)
        self._menu: OwnMenu | None = None
        self._lobby: Lobby | None = None
        self._subject = subject
        self._roles = dict(roles)
        self._hand_out_book()

    def close(self) -> None:
        self.start_over()
        self._menu = None
        self.publish(None)
        self.seats.phones.close()

    @contextmanager
    def hosting(self, lobby: Lobby) -> Iterator[None]:
        self._lobby = lobby
        try:
            lobby.look_round()
            yield
        finally:
            self._lobby = None

    def start_over(self) -> None:
        self._pages.forget()
        self.private.notes.clear()
        self.private.first_pick = None

    def offer(self, focus: Focus) -> None:
        players, dark, before = self._table.players, self._table.eyes_closed, self._pages.page
        if players and not self._lobby:
            self.seats.lay(players, self.seats.game)
        setting = Setting(self._on_a_page, players, self.game.forbids if self.game else None)
        receipt = Line("phones.page.looked" if self.private.secrets else "phones.page.sealed")
        self._hand_out_book()
        self._pages.offer(focus, setting, receipt, self._subject().answered)
        self._menu = (
            None if dark else OwnMenu(focus, setting, self.seats, self._lobby, self._subject)
        )
        if dark or (before and self._pages.page and self._pages.page.turns is not before.turns):
            self._alerts.by_seat.clear()

    def read(self, tap: Tapped) -> list[Draft]:
        if self._table.is_gone(tap.seat):
            return []
        if tap.final:
            self._alerts.by_seat.pop(tap.seat, None)
        try:
            draft = self._from_menu(tap) if tap.turn == MENU_TURN else self._from_page(tap)
        except UserError as error:
            self._alerts.by_seat[tap.seat], draft = str(error), None
        return [draft] if draft else []

    def arrivals(self) -> list[Words]:
        """Announcements of new phones that the table has yet to hear."""
        if self._lobby:
            self._lobby.look_round()
        return [] if self._table.eyes_closed else self.seats.news()

    def publish(self, saying: object) -> None:
        """Brings the pages up to date. `saying` is what the speaker has just begun."""
        self.seats.begun_saying(saying)
        view, page = self._devices.display.view, self._pages.page
        public = page and not view.dark and (page.prompt.polled or not page.prompt.secret)
        said = view.story[-1] if view.story else ""
        shared = replace(
            SharedPage.of(view),
            caption="" if public and said == view.question else said,
            at_keypad=self._pages.at_keypad and not view.dark,
            question=page.text if page and public else "",
            waiting=page.prompt.addressees.seats or () if page and public else (),
            host=self.seats.host,
            inviting=self._lobby is not None,
        )
        self.seats.phones.show(shared, self._every_page())

    def _hand_out_book(self) -> None:
        """A resumed game has the roles that it was begun with."""
        subject = self._subject()
        roles = self._roles | ({subject.name: subject.roles} if subject.roles else {})
        self.seats.phones.hand_out(book(self._devices.wording, tuple(roles.items())))

    def _from_page(self, tap: Tapped) -> Draft | None:
        page, viewer = self._pages.page, self._answering(self._viewer(tap.seat))
        if page is None or tap.turn != page.turns.at(viewer.seat):
            self._alerts.too_late(tap)
            return None
        if (first := self.private.first_pick) is not None and page.is_for(tap.seat) and tap.final:
            if tap.button == GO_BACK:
                page.turns.spend(tap.seat)
                return Draft(Move(Undo), source=ByPhone(tap.seat))
            if first and first in dict(tap.values).values():
                again = Line("phones.page.picked-already", who=self._table.player(first))
                self._alerts.by_seat[tap.seat] = self._devices.wording.shown(again)
                return None
        draft = page.take(replace(tap, seat=viewer.seat), viewer)
        draft = draft or page.take_beside(tap, self._viewer(tap.seat))
        if draft is None:
            return None
        page.turns.spend(viewer.seat)
        answered = next((each for each in page.beside if each.prompt.takes(draft)), page)
        return None if answered.prompt.addressees.public and self._alerts.is_echo(tap) else draft

    def _from_menu(self, tap: Tapped) -> Draft | None:
        menu, viewer = self._menu, self._viewer(tap.seat)
        if not (menu and tap.final) or menu.arranges(tap, viewer):
            return None
        draft = menu.take(tap, viewer) or timer_order(self._timer_buttons(), tap)
        if draft is None:
            return menu.take_ready_made(tap, viewer)
        return None if self._alerts.is_echo(tap) else draft

    def _timer_buttons(self) -> list[Button]:
        return timer_buttons(self._devices.wording.shown, self._devices.display.view.timers)

    def _on_a_page(self, line: Line) -> str:
        key, wording = f"phones.ask.{line.key}", self._devices.wording
        return wording.shown(Line(key, **dict(line.facts)) if key in wording.pack.entries else line)

    def _viewers(self, seats: Iterable[Seat]) -> Iterator[Viewer]:
        host, judges = self.seats.host, self.seats.judges()
        for seat in seats:
            out = self.game is not None and self._table.is_out(seat)
            yield Viewer(seat, seat == host, out, seat in judges)

    def _viewer(self, seat: Seat) -> Viewer:
        return next(self._viewers([seat]))

    def _answering(self, viewer: Viewer) -> Viewer:
        """The host answers a public question for somebody whose phone is away."""
        page, seat = self._pages.page, viewer.seat
        if page is None or not viewer.host or page.prompt.secret or page.is_for(seat):
            return viewer
        away = (s for s, holder in self.seats.holders.items() if not holder.present)
        return replace(viewer, seat=next(filter(page.is_for, away), seat))

    def _every_page(self) -> dict[Seat, Page]:
        timers = self._timer_buttons()
        viewers = self._viewers(player.seat for player in self.seats.players)
        return {viewer.seat: self._page_at(viewer, timers) for viewer in viewers}

    def _page_at(self, viewer: Viewer, timers: list[Button]) -> Page:
        seat = viewer.seat
        shown, asked, marked = self._devices.wording.shown, self._pages.page, self._alerts.marked
        if self._table.is_gone(seat):
            return Page(note=shown(Line("phones.page.left")))
        answering = self._answering(viewer)
        page = asked.with_beside(asked.at(answering), viewer, answering.seat) if asked else Page()
        if answering.seat != seat:
            who = self._table.player(answering.seat)
            page = replace(page, note=shown(Line("phones.page.standing-in", who=who)))
        page = replace(
            page,
            buttons=marked(page.buttons),
            menu=marked((*self._menu.at(viewer), *timers)) if self._menu else (),
            alert=self._alerts.by_seat.get(seat, ""),
        )
        return self.private.added_to(page, seat, asking=asked is not None)
