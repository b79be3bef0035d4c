"""The phones as an input: the focus becomes their pages, and taps become drafts."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from narrator.conversation.devices import Devices
from narrator.conversation.focus import Focus
from narrator.conversation.phones.alerts import Alerts
from narrator.conversation.phones.buttons import Setting
from narrator.conversation.phones.own_menu import Lobby, OwnMenu
from narrator.conversation.phones.page_maker import PageMaker
from narrator.conversation.phones.pages import Viewer
from narrator.conversation.phones.private import PrivateParts
from narrator.conversation.phones.seats import PhoneSeats
from narrator.conversation.phones.timer_buttons import timer_buttons, timer_order
from narrator.conversation.prompt import Draft
from narrator.conversation.table_state import TableState
from narrator.core.errors import UserError
from narrator.core.game import Game
from narrator.core.lines import Line
from narrator.core.phones import MENU_TURN, Button, Page, Phones, SharedPage, Tapped
from narrator.core.seats import NOBODY, Seat
from narrator.language.wording.book import book
from narrator.language.wording.wording import Words


class TapInput:
    """A seat's page is built by adding to an empty one what that seat may know."""

    def __init__(self, phones: Phones, devices: Devices, table: TableState) -> None:
        self.seats = PhoneSeats(phones, devices.wording, table)
        self.private = PrivateParts(devices.wording.shown)
        self.game: Game | None = None  # whose rules narrow the buttons
        self._devices = devices
        self._table = table
        self._pages = PageMaker()
        self._alerts = Alerts(devices, table)
        self._menu: OwnMenu | None = None
        self._lobby: Lobby | None = None
        self._book_of: object = None  # the pack that the phones have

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

    def offer(self, focus: Focus) -> None:
        players, dark, before = self._table.players, self._table.eyes_closed, self._pages.page
        if players and not self._lobby:
            self.seats.lay(players, self.seats.game)
        setting = Setting(self._on_a_page, players, self.game.forbids if self.game else None)
        receipt = Line("phones.page.looked" if self.private.secrets else "phones.page.sealed")
        self._pages.offer(focus, setting, receipt)
        self._menu = None if dark else OwnMenu(focus, setting, self.seats, self._lobby)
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
        wording, view, page = self._devices.wording, self._devices.display.view, self._pages.page
        if self._book_of is not wording.pack:
            self._book_of = wording.pack
            self.seats.phones.hand_out(book(wording))
        public = page and not view.dark and (page.prompt.polled or not page.prompt.secret)
        shared = replace(
            SharedPage.of(view),
            question=page.text if page and public else "",
            waiting=page.prompt.addressees.seats or () if page and public else (),
            host=self.seats.host,
            inviting=self._lobby is not None,
        )
        self.seats.phones.show(shared, self._every_page())

    def _from_page(self, tap: Tapped) -> Draft | None:
        page = self._pages.page
        if page is None or tap.turn != page.turns.at(tap.seat):
            self._alerts.too_late(tap)
            return None
        draft = page.take(tap, self._viewer(tap.seat, self.seats.host))
        if draft is None:
            return None
        page.turns.spend(tap.seat)
        return None if page.prompt.addressees.public and self._alerts.is_echo(tap) else draft

    def _from_menu(self, tap: Tapped) -> Draft | None:
        menu, viewer = self._menu, self._viewer(tap.seat, self.seats.host)
        if not (menu and tap.final) or menu.arranges(tap, viewer):
            return None
        draft = menu.take(tap, viewer) or timer_order(self._timer_buttons(), tap)
        return None if draft and self._alerts.is_echo(tap) else draft

    def _timer_buttons(self) -> list[Button]:
        return timer_buttons(self._devices.wording.shown, self._devices.display.view.timers)

    def _on_a_page(self, line: Line) -> str:
        key, wording = f"phones.ask.{line.key}", self._devices.wording
        return wording.shown(Line(key, **dict(line.facts)) if key in wording.pack.entries else line)

    def _viewer(self, seat: Seat, host: Seat) -> Viewer:
        return Viewer(seat, seat == host, self.game is not None and self._table.is_out(seat))

    def _every_page(self) -> dict[Seat, Page]:
        host, judges, asked = self.seats.host, self.seats.judges(), self._pages.page
        menu, timers, pages = self._menu, self._timer_buttons(), {}
        usual = menu.at(Viewer(NOBODY), timers) if menu else ()
        for seat in (player.seat for player in self.seats.players):
            viewer = self._viewer(seat, host)
            page = replace(
                asked.at(viewer) if asked else Page(),
                menu=menu.at(viewer, timers) if menu and seat in (host, *judges) else usual,
                alert=self._alerts.by_seat.get(seat, ""),
            )
            pages[seat] = self.private.added_to(page, seat, asking=asked is not None)
            if self._table.is_gone(seat):
                pages[seat] = Page(note=self._devices.wording.shown(Line("phones.page.left")))
        return pages
