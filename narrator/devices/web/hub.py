"""Who is sent what. Everything here runs on the server's own thread."""

import json
from collections.abc import Callable, Mapping, Sequence

import segno

from narrator.core.errors import UserError
from narrator.core.events import Post
from narrator.core.phones import Holder, Page, SeatsChanged, SharedPage, Tapped
from narrator.core.seats import Player, Seat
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
        self.holders: Mapping[Seat, Holder] = {}  # replaced whole, as another thread reads it
        self._post = post
        self._limits = limits
        self._later = later
        self._links: dict[int, list[Link]] = {}
        self._display = SharedPage()
        self._gathering = False
        self._pages: Mapping[Seat, Page] = {}
        self.invite(invitation)
        self._list_holders()

    def invite(self, invitation: Invitation) -> None:
        qr = _qr_rows(invitation.link)
        self._invitation = _encode(
            {"address": invitation.address, "code": invitation.code, "qr": qr}
        )
        self._broadcast("invitation", self._invitation)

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
        link.update("seating", self._seating())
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
            case Tap(turn, button, values, final):
                if guest.admitted:
                    self._post(Tapped(guest.seat, turn, button, values, final))
            case Sit() | Stand():
                try:
                    self._move(guest, message)
                except UserError as error:
                    link.send("refused", _encode(str(error)))
            case _:
                raise Malformed

    def lay(self, players: Sequence[Player], naming: bool) -> None:
        self.room.lay(players, naming=naming)
        self._pages = {}
        self._reseat()

    def admit(self, phone: int, seat: Seat) -> None:
        guest = self.room.holder(seat)
        if guest and guest.id == phone:
            guest.admitted = True
            self._reseat()

    def show(self, display: SharedPage, pages: Mapping[Seat, Page]) -> None:
        before, self._pages = self._pages, pages
        for guest in self.room.guests:
            if pages.get(guest.seat) != before.get(guest.seat):
                self._send_own(guest)
        if display != self._display:
            self._display = display
            if not self._gathering:
                self._gathering = True
                self._later(GATHER_SECONDS, self._send_display)

    def _move(self, guest: Guest, message: Sit | Stand) -> None:
        # At night even a refusal would tell whose phone is awake.
        if self._display.dark:
            raise UserError("Seats cannot move while eyes are closed. Use the keypad for now.")
        if isinstance(message, Sit):
            self.room.sit(guest, message.seat, message.name, self._links)
        else:
            self.room.stand(guest)
        self._reseat()

    def _reseat(self) -> None:
        self._broadcast("seating", self._seating())
        for guest in self.room.guests:
            self._send_own(guest)
        self._list_holders()
        self.room.save()

    def _seating(self) -> str:
        taken = {guest.seat: guest.name for guest in self.room.guests}
        seats = [
            {"seat": p.seat, "name": taken.get(p.seat, p.name), "taken": p.seat in taken}
            for p in self.room.players
        ]
        return _encode({"naming": self.room.naming, "seats": seats})

    def _send_own(self, guest: Guest) -> None:
        page = self._pages.get(guest.seat) if guest.admitted else None
        own = _encode({"seat": guest.seat, "page": page or Page()})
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
        holders = {
            guest.seat: Holder(guest.id, guest.name, guest.id in self._links, guest.admitted)
            for guest in self.room.guests
            if guest.seat
        }
        if holders != self.holders:
            self.holders = holders
            self._post(SeatsChanged())


def _qr_rows(link: str) -> list[str]:
    """1 is dark and 0 is light."""
    rows = segno.make_qr(link, error="l").matrix_iter(border=2)
    return ["".join("1" if dark else "0" for dark in row) for row in rows]


def _encode(body: object) -> str:
    return json.dumps(body, default=vars, separators=(",", ":"))
