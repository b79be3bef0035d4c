"""Single keys from a terminal, never echoed."""

import asyncio
import atexit
import contextlib
import threading
import time
from collections.abc import Iterable
from typing import TextIO

from prompt_toolkit.input import create_input
from prompt_toolkit.key_binding import KeyPress

from narrator.core.events import Closed, Post, Pressed
from narrator.devices.keys.lights import PadLights
from narrator.devices.keys.repeats import STREAM, RepeatFilter
from narrator.devices.keys.sequences import QUIT, meanings


class TerminalKeys:
    """Posts the terminal's keys. It runs an asyncio loop, which prompt_toolkit waits through."""

    def __init__(self, post: Post, stdin: TextIO) -> None:
        self.lights = PadLights()
        self._post = post
        self._stdin = stdin
        self._input = create_input(stdin)
        self._repeats = RepeatFilter()
        self._loop = asyncio.new_event_loop()
        self._stop = asyncio.Event()
        self._lull: asyncio.TimerHandle | None = None
        self._thread = threading.Thread(
            target=lambda: self._loop.run_until_complete(self._listen()),
            name="terminal keys",
            daemon=True,
        )
        self._restore = contextlib.ExitStack()
        self._restore.enter_context(self._input.raw_mode())
        atexit.register(self.close)
        self._thread.start()

    def close(self) -> None:
        if self._loop.is_closed():
            return
        atexit.unregister(self.close)
        with self._restore:
            self._loop.call_soon_threadsafe(self._stop.set)
            self._thread.join()
            self._loop.close()
            self._input.read_keys()  # or the shell would echo a secret keyed at the last moment

    async def _listen(self) -> None:
        with self._input.attach(self._read):
            await self._stop.wait()

    def _read(self) -> None:
        if self._stop.is_set():
            return
        self._deliver(self._input.read_keys())
        if self._input.closed or not self._stdin.isatty():  # the window or connection has gone
            self._stop.set()
            self._post(Closed())

    def _flush(self) -> None:
        """Settles what only a lull can: Escape or a sequence, and a second press or a hold."""
        self._deliver(presses := self._input.flush_keys(), more=bool(presses))

    def _deliver(self, presses: Iterable[KeyPress], *, more: bool = True) -> None:
        for key in self._repeats.feed(list(meanings(presses)), time.monotonic()):
            self._post(Closed() if key == QUIT else Pressed(key))
        if self._lull:
            self._lull.cancel()
        if more:
            self._lull = self._loop.call_later(STREAM + 0.02, self._flush)
