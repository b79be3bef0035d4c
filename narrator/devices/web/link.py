"""One open socket, and what it has yet to be sent."""

import asyncio
import contextlib
from enum import IntEnum

from starlette.websockets import WebSocket, WebSocketDisconnect


class Goodbye(IntEnum):
    """Why a socket was closed. static/link.js knows these numbers."""

    MISBEHAVED = 4000
    WRONG_CODE = 4001
    TOO_MANY_GUESSES = 4002
    UNKNOWN_TOKEN = 4003
    FULL = 4004
    REPLACED = 4005


class Link:
    """A socket's outbox. It keeps the newest message of each kind, so a slow phone delays none."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._newest: dict[str, str] = {}
        self._waiting: dict[str, str] = {}
        self._stirred = asyncio.Event()
        self.goodbye: Goodbye | None = None

    def send(self, kind: str, body: str) -> None:
        self._waiting[kind] = body
        self._stirred.set()

    def update(self, kind: str, body: str) -> None:
        """Send only a change: a message that said nothing would still say that something had."""
        if self._newest.get(kind) != body:
            self._newest[kind] = body
            self.send(kind, body)

    def dismiss(self, goodbye: Goodbye) -> None:
        self.goodbye = goodbye
        self._stirred.set()

    async def deliver(self) -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # the phone closed it first
            while self.goodbye is None:
                if self._waiting:
                    kind = next(iter(self._waiting))
                    await self._socket.send_text(f'{{"{kind}":{self._waiting.pop(kind)}}}')
                else:
                    self._stirred.clear()
                    await self._stirred.wait()
            await self._socket.close(self.goodbye)
