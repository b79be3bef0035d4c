"""uvicorn on a thread of its own, behind the `Phones` port."""

import asyncio
import logging
import threading
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import uvicorn

from narrator.core.events import Post
from narrator.core.phones import Book, Claim, Holder, Page, SharedPage
from narrator.core.seats import Person, Player, Seat
from narrator.core.view import Invitation
from narrator.devices.web.addresses import (
    DEFAULT_PORT,
    EVERYWHERE,
    listen,
    local_name,
    reachable_host,
)
from narrator.devices.web.app import build_app
from narrator.devices.web.guards import Limits
from narrator.devices.web.hotspot import hotspot_advice
from narrator.devices.web.hub import Hub
from narrator.devices.web.room import Room

_LIMITS = Limits()
_PING_SECONDS = 5  # a dead phone is noticed within three of these
_GOODBYE_SECONDS = 0.05  # for the last messages to leave


class PhoneServer:
    """The web server, which serves once it is made. The game's thread only leaves it messages."""

    def __init__(
        self,
        room: Room,
        post: Post,
        bind: str | None = None,
        port: int | None = None,
        limits: Limits = _LIMITS,
    ) -> None:
        # After a restart, phones find their way back only to the address that they joined.
        last_bind, last_port = room.last_bound or (EVERYWHERE, DEFAULT_PORT)
        listener = listen(bind or last_bind, last_port if port is None else port)
        room.last_bound = bound, chosen = listener.getsockname()[:2]
        room.save()
        self._bound = Invitation(bound, chosen, room.code)
        self._seat_count = 0
        # Windows' default loop stops listening for good after one failed accept (cpython#93821).
        self._loop = asyncio.SelectorEventLoop()
        self._hub = Hub(room, self._invite(), post, limits, self._loop.call_later)
        # Its warnings about strangers' requests would be drawn over the game.
        logging.getLogger("uvicorn").addHandler(logging.NullHandler())
        self._server = uvicorn.Server(
            uvicorn.Config(
                build_app(self._hub, limits),
                ws="websockets-sansio",
                ws_max_size=limits.message_bytes,
                ws_ping_interval=_PING_SECONDS,
                ws_ping_timeout=2 * _PING_SECONDS,
                ws_per_message_deflate=False,
                limit_concurrency=limits.connections,
                proxy_headers=False,  # or a guesser could claim a new address for each guess
                server_header=False,
                lifespan="off",
                log_config=None,
                access_log=False,
                timeout_graceful_shutdown=1,
            )
        )
        self._thread = threading.Thread(
            target=self._loop.run_until_complete,
            args=(self._server.serve([listener]),),
            name="phones",
            daemon=True,
        )
        self._thread.start()

    @property
    def invitation(self) -> Invitation:
        """Where to join. It is found afresh, as the Wi-Fi may have come up after the narrator."""
        invitation = self._invite()
        self._loop.call_soon_threadsafe(self._hub.invite, invitation)
        return invitation

    @property
    def holders(self) -> Mapping[Person, Holder]:
        return self._hub.holders

    @property
    def claims(self) -> Sequence[Claim]:
        return self._hub.claims

    @property
    def host(self) -> Person:
        return self._hub.host

    def lay(
        self, players: Sequence[Player], game: str = "", trusted: Collection[Person] = ()
    ) -> None:
        self._seat_count = len(players)
        self._loop.call_soon_threadsafe(self._hub.lay, players, game, trusted)

    def admit(self, phone: int, person: Person) -> None:
        self._loop.call_soon_threadsafe(self._hub.admit, phone, person)

    def turn_away(self, phone: int) -> None:
        self._loop.call_soon_threadsafe(self._hub.turn_away, phone)

    def make_host(self, person: Person) -> None:
        self._loop.call_soon_threadsafe(self._hub.make_host, person)

    def hand_out(self, book: Book) -> None:
        self._loop.call_soon_threadsafe(self._hub.hand_out, book)

    def show(self, display: SharedPage, pages: Mapping[Seat, Page]) -> None:
        self._loop.call_soon_threadsafe(self._hub.show, display, dict(pages))

    def _invite(self) -> Invitation:
        host = reachable_host(self._bound.host)
        advice = hotspot_advice(host, self._seat_count)
        return replace(self._bound, host=host, advice=advice, name=local_name(host))

    def close(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._hub.say_goodbye)
            self._loop.call_soon_threadsafe(self._loop.call_later, _GOODBYE_SECONDS, self._stop)
        self._thread.join(timeout=3)
        if not self._thread.is_alive():
            self._loop.close()

    def _stop(self) -> None:
        self._server.should_exit = True
