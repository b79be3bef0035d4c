"""The routes: two pages, their assets, and the socket with its guards."""

import asyncio
import json
from collections import Counter
from collections.abc import Awaitable, Callable
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from narrator.devices.web.guards import Limits, Rates, own_origin
from narrator.devices.web.hub import Hub
from narrator.devices.web.link import Goodbye, Link
from narrator.devices.web.messages import EnterRoom, Malformed, Message, Return, read_message
from narrator.devices.web.room import Guest

_STATIC = Path(__file__).parent / "static"
_PAGES = {"phone.html": "/", "table.html": "/table"}
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    # Older Safari does not count a page's own socket as 'self'.
    "Content-Security-Policy": (
        "default-src 'self'; connect-src 'self' ws:; base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def build_app(hub: Hub, limits: Limits) -> Starlette:
    routes: list[BaseRoute] = [
        Route(_PAGES.get(file.name, f"/{file.relative_to(_STATIC).as_posix()}"), _serving(file))
        for file in _STATIC.rglob("*")
        if file.suffix in _TYPES
    ]

    async def named_address(_: Request) -> Response:
        """For a page whose socket will not open."""
        return Response(hub.named_address, headers=_HEADERS, media_type="text/plain")

    socket = WebSocketRoute("/socket", SocketEndpoint(hub, limits).answer)
    return Starlette(routes=[*routes, Route("/named-address", named_address), socket])


def _serving(file: Path) -> Callable[[Request], Awaitable[Response]]:
    content = file.read_bytes()

    async def serve(_: Request) -> Response:
        return Response(content, headers=_HEADERS, media_type=_TYPES[file.suffix])

    return serve


class _TurnedAway(Exception):
    def __init__(self, goodbye: Goodbye) -> None:
        self.goodbye = goodbye


class SocketEndpoint:
    """The server's end of every socket. It sends nothing before the room code or a token."""

    def __init__(self, hub: Hub, limits: Limits) -> None:
        self._hub = hub
        self._limits = limits
        self._rates = Rates(limits)
        self._strangers: Counter[str] = Counter()

    async def answer(self, socket: WebSocket) -> None:
        address = socket.client.host if socket.client else ""
        ours = own_origin(socket.headers.get("origin", ""), socket.headers.get("host", ""))
        if not ours or self._strangers[address] >= self._limits.strangers_each:
            await socket.close()
            return
        link = Link(socket)
        delivery = asyncio.create_task(link.deliver())
        try:
            greeting = await self._greeting(socket, address)
            await self._converse(socket, link, self._identify(greeting, address, link))
        except _TurnedAway as refusal:
            link.dismiss(refusal.goodbye)
        except (Malformed, TimeoutError):
            link.dismiss(Goodbye.MISBEHAVED)
        except WebSocketDisconnect:
            pass
        finally:
            if link.goodbye:
                await asyncio.wait([delivery], timeout=1)
            delivery.cancel()

    async def _greeting(self, socket: WebSocket, address: str) -> Message:
        self._strangers += Counter([address])
        try:
            await socket.accept()
            return await asyncio.wait_for(_next_message(socket), self._limits.greeting_seconds)
        finally:
            self._strangers -= Counter([address])

    def _identify(self, greeting: Message, address: str, link: Link) -> Guest:
        if isinstance(greeting, Return):
            if guest := self._hub.room.bearer(greeting.token):
                return guest
            raise _TurnedAway(Goodbye.UNKNOWN_TOKEN)
        if not isinstance(greeting, EnterRoom):
            raise Malformed
        if not self._rates.allows_guess(address):
            raise _TurnedAway(Goodbye.TOO_MANY_GUESSES)
        if not self._hub.room.opens_to(greeting.code):
            self._rates.count_wrong_guess(address)
            raise _TurnedAway(Goodbye.WRONG_CODE)
        entered = self._hub.enter()
        if entered is None:
            raise _TurnedAway(Goodbye.FULL)
        link.send("token", json.dumps(entered[1]))
        return entered[0]

    async def _converse(self, socket: WebSocket, link: Link, guest: Guest) -> None:
        self._hub.attach(guest, link)
        try:
            while link.goodbye is None:
                message = await _next_message(socket)
                if not self._rates.allows_message(guest.id):
                    raise _TurnedAway(Goodbye.MISBEHAVED)
                self._hub.receive(guest, link, message)
        finally:
            self._hub.detach(guest, link)


async def _next_message(socket: WebSocket) -> Message:
    received = await socket.receive()
    if received["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return read_message(received.get("text"))
