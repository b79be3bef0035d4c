"""The phones as an input: open prompts become their pages, and taps become drafts."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from narrator.conversation.devices import Devices
from narrator.conversation.open_prompts import OpenPrompts
from narrator.conversation.prompt import Draft
from narrator.core.errors import UserError
from narrator.core.game import Game
from narrator.core.lines import Line
from narrator.core.phones import MENU_TURN, Button, Page, Phones, SharedPage, Tapped
from narrator.core.seats import NOBODY, Seat
from narrator.language.wording.wording import Words
from narrator.tables.phones.book import book
from narrator.tables.phones.buttons import Setting
from narrator.tables.phones.echoes import Echoes
from narrator.tables.phones.lobby import Lobby
from narrator.tables.phones.own_menu import OwnMenu
from narrator.tables.phones.page_maker import PageMaker
from narrator.tables.phones.pages import Viewer
from narrator.tables.phones.seats import PhoneSeats
from narrator.tables.phones.timer_buttons import timer_buttons, timer_order


class Relay:
    """A `TapInput`. A seat's page is built by adding to an empty one what that seat may know."""

    def __init__(self, phones: Phones, devices: Devices) -> None:
        self.seats = PhoneSeats(phones, devices.wording)
        self._phones = phones
        self._devices = devices
        self._shown = devices.wording.shown
        self._pages = PageMaker()
        self._echoes = Echoes(devices.now)
        self._menu: OwnMenu | None = None
        self._timer_buttons: Sequence[Button] = ()
        self._lobby: Lobby | None = None
        self._game: Game | None = None
        self._book_of: object = None  # the pack that the phones have
        self._hands: dict[Seat, tuple[tuple[str, ...], str]] = {}
        self._notes: dict[Seat, str] = {}
        self._alerts: dict[Seat, str] = {}
        self._secrets: Mapping[Seat, Line] | None = None

    def close(self) -> None:
        self.start_over()
        self._menu = None
        self.publish(None)
        self._phones.close()

    @contextmanager
    def hosting(self, lobby: Lobby) -> Iterator[None]:
        self._lobby = lobby
        try:
            lobby.look_round()
            yield
        finally:
            self._lobby = None

    def follow(self, game: Game | None) -> None:
        """The game whose rules narrow the buttons. With None, its hands are put away."""
        self._game = game
        if game is None:
            self._hands.clear()

    # What is private to a seat

    def show_hand(self, seat: Seat, hand: Sequence[Line]) -> None:
        self._hands[seat] = tuple(map(self._shown, hand)), hand[0].key if hand else ""

    def show_note(self, seat: Seat, note: Line) -> None:
        self._notes[seat] = self._shown(note)

    @contextmanager
    def showing(self, secrets: Mapping[Seat, Line]) -> Iterator[None]:
        self._secrets = secrets
        try:
            yield
        finally:
            self._secrets = None

    def clear_notes(self) -> None:
        self._notes.clear()

    def start_over(self) -> None:
        self._pages.forget()
        self._notes.clear()

    # As an input

    def offer(self, prompts: OpenPrompts) -> None:
        if prompts.players and not self._lobby:
            self.seats.follow(prompts.players)
        game, before = self._game, self._pages.page
        setting = Setting(self._on_a_page, prompts.players, game.forbids if game else None)
        receipt = Line("phones.page.looked" if self._secrets else "phones.page.sealed")
        self._pages.offer(prompts, setting, receipt)
        self._menu = None if prompts.dark else OwnMenu(prompts, setting, in_game=not self._lobby)
        if prompts.dark or (
            before and self._pages.page and self._pages.page.turns is not before.turns
        ):
            self._alerts.clear()

    def read(self, event: Tapped) -> list[Draft]:
        if event.final:
            self._alerts.pop(event.seat, None)
        try:
            draft = self._from_menu(event) if event.turn == MENU_TURN else self._from_page(event)
        except UserError as error:
            self._alerts[event.seat], draft = str(error), None
        return [draft] if draft else []

    def arrivals(self) -> list[Words]:
        if self._lobby:
            self._lobby.look_round()
        return (
            [] if self._devices.display.view.dark else self.seats.news(claims_too=not self._lobby)
        )

    def publish(self, saying: object) -> None:
        self.seats.begun_saying(saying)
        wording, view, page = self._devices.wording, self._devices.display.view, self._pages.page
        if self._book_of is not wording.pack:
            self._book_of = wording.pack
            self._phones.hand_out(book(wording))
        self._timer_buttons = timer_buttons(self._shown, view.timers)
        public = page and not view.dark and (page.prompt.polled or not page.prompt.secret)
        shared = SharedPage(
            phase=view.phase,
            scene=view.scene,
            dark=view.dark,
            chairs=view.seats,
            notes=view.notes,
            props=view.props,
            moments=view.moments,
            captions=view.story,
            question=page.text if page and public else "",
            timer=view.timer,
            timers=view.timers,
            waiting=page.prompt.addressees.seats or () if page and public else (),
            timeline=view.timeline,
            standings=view.standings,
            host=self.seats.host,
            inviting=self._lobby is not None,
        )
        self._phones.show(shared, self._every_page())

    def _from_page(self, tap: Tapped) -> Draft | None:
        page = self._pages.page
        if page is None or tap.turn != page.turns.at(tap.seat):
            self._say_who_was_first(tap, self._echoes.last_by)
            return None
        draft = page.take(tap, self._viewer(tap.seat, self.seats.host))
        if draft is None:
            return None
        page.turns.spend(tap.seat)
        if not page.prompt.addressees.public:
            return draft
        if first := self._echoes.repeats(tap):
            self._say_who_was_first(tap, first)
            return None
        return draft

    def _from_menu(self, tap: Tapped) -> Draft | None:
        viewer = self._viewer(tap.seat, self.seats.host)
        if not (self._menu and tap.final) or self.seats.take(tap):
            return None
        if self._lobby and viewer.host and self._lobby.take(tap):
            return None
        draft = self._menu.take(tap, viewer) or timer_order(self._timer_buttons, tap)
        if draft and (first := self._echoes.repeats(tap)):
            self._say_who_was_first(tap, first)
            return None
        return draft

    def _say_who_was_first(self, tap: Tapped, first: Seat) -> None:
        players, dark = self.seats.players, self._devices.display.view.dark
        if tap.final and first not in (NOBODY, tap.seat) and first <= len(players) and not dark:
            self._alerts[tap.seat] = self._shown(Line("phones.page.beaten", who=players[first - 1]))

    def _on_a_page(self, line: Line) -> str:
        key = f"phones.ask.{line.key}"
        reworded = key in self._devices.wording.pack.entries
        return self._shown(Line(key, **dict(line.facts)) if reworded else line)

    def _viewer(self, seat: Seat, host: Seat) -> Viewer:
        chairs = self._devices.display.view.seats if self._game else ()
        return Viewer(seat, seat == host, seat <= len(chairs) and chairs[seat - 1].out)

    def _every_page(self) -> dict[Seat, Page]:
        host, judges, pages = self.seats.host, self.seats.judges(), {}
        usual = self._menu_at(Viewer(NOBODY))
        for seat in (player.seat for player in self.seats.players):
            viewer = self._viewer(seat, host)
            own = seat == host or seat in judges
            pages[seat] = self._page_at(viewer, self._menu_at(viewer) if own else usual)
        return pages

    def _page_at(self, viewer: Viewer, menu: tuple[Button, ...]) -> Page:
        seat, shown = viewer.seat, self._pages.page
        page, secret = shown.at(viewer) if shown else Page(), None
        if self._secrets is not None and shown and (page.buttons or seat in self._secrets):
            secret = self._secrets.get(seat, Line("phones.page.asleep") if page.decoy else None)
        hand, hand_art = self._hands.get(seat, ((), ""))
        return Page(
            page.turn,
            page.prompt,
            page.buttons,
            page.decoy,
            note=page.note or self._notes.get(seat, ""),
            secret=self._shown(secret) if secret else "",
            secret_art=secret.key if secret else "",
            hand=hand,
            hand_art=hand_art,
            menu=menu,
            alert=self._alerts.get(seat, ""),
        )

    def _menu_at(self, viewer: Viewer) -> tuple[Button, ...]:
        if self._menu is None:
            return ()
        arranging = self._lobby.buttons() if self._lobby and viewer.host else ()
        seating = self.seats.buttons(viewer.seat, claims=not self._lobby)
        return (*self._menu.at(viewer), *self._timer_buttons, *seating, *arranging)
