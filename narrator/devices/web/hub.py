"""Who is sent what. Everything here runs on the server's own thread."""

import json
from collections.abc import Callable, Collection, Mapping, Sequence

import segno

from narrator.core.errors import UserError
from narrator.core.events import Post
from narrator.core.phones import Book, Claim, Holder, Page, SeatsChanged, SharedPage, Tapped
from narrator.core.seats import Person, Player, Seat
from narrator.core.view import Invitation
from narrator.devices.web.guards import Limits
from narrator.devices.web.link import Goodbye, Link
from narrator.devices.web.messages import Malformed, Message, Ping, Sit, Stand, Tap
from narrator.devices.web.room import Guest, Room

# The display goes to every phone, so its changes are gathered up; a seat's page goes at once.
GATHER_SECONDS = 0.1


class Hub:
    def __init__(
        self,
        room: Room,
        invitation: Invitation,
        post: Post,
        limits: Limits,
        later: Callable[[float, Callable[[], None]], object],
    ) -> None:
        self.room = room
        self.holders: Mapping[Person, Holder] = {}  # replaced whole, as another thread reads it
        self.claims: Sequence[Claim] = ()  # likewise
        self.host = room.host
        self._post = post
        self._limits = limits
        self._later = later
        self._links: dict[int, list[Link]] = {}
        self._display = SharedPage()
        self._book = Book({})
        self._seating = _encode([])
        self._recap = "null"  # the last game's story, for a page that is loaded after it
        self._gathering = False
        self._pages: Mapping[Seat, Page] = {}
        self.invite(invitation)
        self._list_holders()

    def invite(self, invitation: Invitation) -> None:
        qr = _qr_rows(invitation.link)
        self.named_address = invitation.named_address
        where = {"address": invitation.address, "named": self.named_address}
        self._invitation = _encode({**where, "code": invitation.code, "qr": qr})
        self._broadcast("invitation", self._invitation)

    def hand_out(self, book: Book) -> None:
        if book != self._book:
            self._book = book
            self._broadcast("book", _encode(book))

    def say_goodbye(self) -> None:
        self._send_display()
        self._broadcast("farewell", "true")

    def enter(self) -> tuple[Guest, str] | None:
        entered = self.room.enter(self._limits.phones, self._links)
        self.room.save()
        return entered

    def attach(self, guest: Guest, link: Link) -> None:
        links = self._links.setdefault(guest.id, [])
        links.append(link)
        if len(links) > self._limits.sockets_each:
            links.pop(0).dismiss(Goodbye.REPLACED)
        link.update("invitation", self._invitation)
        link.update("book", _encode(self._book))
        link.update("seating", self._seating)
        link.update("recap", self._recap)
        link.update("display", _encode(self._display))
        self._send_own(guest)
        self._list_holders()

    def detach(self, guest: Guest, link: Link) -> None:
        if link in self._links.get(guest.id, ()):
            self._links[guest.id].remove(link)
            if not self._links[guest.id]:
                del self._links[guest.id]
            self._list_holders()

    def receive(self, guest: Guest, link: Link, message: Message) -> None:
        match message:
            case Ping():
                link.send("pong", "true")
            case Tap(turn, button, values, final, mark):
                if seat := self.room.seat(guest):
                    self._post(Tapped(seat, turn, button, tuple(values.items()), final, mark))
            case Sit() | Stand():
                try:
                    self._move(guest, message)
                except UserError as error:
                    link.send("refused", _encode(str(error)))
            case _:
                raise Malformed

    def lay(
        self, players: Sequence[Player], game: str = "", trusted: Collection[Person] = ()
    ) -> None:
        """A page is kept only if its seat still has the same person, in the same game."""
        before = {(p.seat, p.person) for p in self.room.players if game == self.room.game}
        stayed = {p.seat for p in players if (p.seat, p.person) in before}
        self._pages = {seat: page for seat, page in self._pages.items() if seat in stayed}
        self.room.lay(players, game, trusted)
        self._reseat()

    def admit(self, phone: int, person: Person) -> None:
        if (guest := self.room.guest(phone)) and self.room.claim(guest) is not None:
            self.room.admit(guest, person)
            self._reseat()

    def turn_away(self, phone: int) -> None:
        if (guest := self.room.guest(phone)) and not self.room.seat(guest):
            self.room.stand(guest)
            self._reseat()

    def make_host(self, person: Person) -> None:
        self.room.host = person
        self._reseat()

    def show(self, display: SharedPage, pages: Mapping[Seat, Page]) -> None:
        before, self._pages = self._pages, pages
        for guest in self.room.guests:
            if pages.get(seat := self.room.seat(guest)) != before.get(seat):
                self._send_own(guest)
        if display != self._display:
            dawn, self._display = self._display.dark and not display.dark, display
            if display.timeline:
                title = next((p.label for p in display.props if p.kind == "winners"), display.phase)
                self._recap = _encode({"title": title, "chapters": display.timeline})
                self._broadcast("recap", self._recap)
            if dawn:
                self._send_seating()
            if not self._gathering:
                self._gathering = True
                self._later(GATHER_SECONDS, self._send_display)

    def _move(self, guest: Guest, message: Sit | Stand) -> None:
        # At night even a refusal would tell whose phone is awake.
        if self._display.dark:
            raise UserError("Seats cannot move while eyes are closed. Use the keypad for now.")
        if isinstance(message, Sit):
            self.room.ask(guest, message.seat, message.name, self._links)
        else:
            self.room.stand(guest)
        self._reseat()

    def _reseat(self) -> None:
        for guest in self.room.guests:
            self._send_own(guest)
        self._list_holders()
        self.room.save()

    def _send_seating(self) -> None:
        """Sends which seats have phones, by day: at night one that woke would give a role away."""
        if self._display.dark:
            return
        phones = {who: "here" if h.present else "away" for who, h in self.holders.items()}
        self._seating = _encode(
            [
                {"seat": p.seat, "name": p.label, "phone": phones.get(p.person, "none")}
                for p in self.room.players
            ]
        )
        self._broadcast("seating", self._seating)

    def _send_own(self, guest: Guest) -> None:
        seat, claim = self.room.seat(guest), self.room.claim(guest)
        page = self._pages.get(seat) or Page()
        own = _encode({"seat": seat, "name": guest.name, "claim": claim, "page": page})
        for link in self._links.get(guest.id, ()):
            link.update("own", own)

    def _send_display(self) -> None:
        self._gathering = False
        self._broadcast("display", _encode(self._display))

    def _broadcast(self, kind: str, body: str) -> None:
        for links in self._links.values():
            for link in links:
                link.update(kind, body)

    def _list_holders(self) -> None:
        room, here = self.room, self._links
        holders = {g.person: Holder(g.id, g.id in here) for g in room.guests if room.trusts(g)}
        asking = ((guest, room.claim(guest)) for guest in room.guests if guest.id in here)
        claims = [
            Claim(guest.id, room.players[seat - 1].person if seat else "", guest.name)
            for guest, seat in asking
            if seat is not None
        ]
        changed = (holders, claims, room.host) != (self.holders, list(self.claims), self.host)
        self.host, self.holders, self.claims = room.host, holders, claims
        self._send_seating()
        if changed:
            self._post(SeatsChanged())


def _qr_rows(link: str) -> list[str]:
    """The QR code's rows, in which 1 is dark and 0 is light."""
    rows = segno.make_qr(link, error="l").matrix_iter(border=2)
    return ["".join("1" if dark else "0" for dark in row) for row in rows]


def _encode(body: object) -> str:
    return json.dumps(body, default=vars, separators=(",", ":"))
