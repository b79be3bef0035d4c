"""Worker processes, for engines that may crash or hang: `Worker` supervises, `serve` answers.

Every message is one pickle. A request is (method, arguments), or None to interrupt the request
in hand. Each request gets one reply, (succeeded, result), and so does starting up.
Workers import this module, so it keeps to the standard library: memory is tight.
"""

import contextlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import IO, Any, TypeAlias

_POLL_SECONDS = 0.01

_Request: TypeAlias = tuple[str, Sequence[object]]
_Reply: TypeAlias = tuple[bool, Any]


class WorkerFailed(Exception):
    """The worker crashed, hung, raised or would not start. The next call starts a new one."""


class Interrupted(Exception):
    """The caller no longer wanted the result. The worker lives on."""


class Worker:
    """The process `python -m MODULE ARGUMENTS`, started on demand. Calls take turns."""

    def __init__(self, module: str, *arguments: str) -> None:
        # -P: files in the current folder are not to be imported.
        self._command = [sys.executable, "-P", "-m", module, *arguments]
        self._lock = threading.RLock()
        self.process: subprocess.Popen[bytes] | None = None
        self._replies: queue.SimpleQueue[_Reply | None] = queue.SimpleQueue()
        self._ready = self._closed = False

    @property
    def pid(self) -> int | None:
        """The process's id, or None unless it is running."""
        process = self.process
        return process.pid if process and process.poll() is None else None

    def start(self) -> None:
        """Begin loading, without waiting for it. A failure shows at the next call."""
        with self._lock, contextlib.suppress(OSError):
            if self.pid or self._closed:
                return
            self.stop()
            self.process = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # idle threads cost memory
            )
            self._replies = queue.SimpleQueue()
            reading = (self.process.stdout, self._replies)
            threading.Thread(target=_read_replies, args=reading, name="worker", daemon=True).start()

    def call(
        self,
        method: str,
        *arguments: object,
        seconds: float,
        start_seconds: float,
        unwanted: Callable[[], bool] = lambda: False,
    ) -> Any:  # noqa: ANN401
        """The engine's result. Raises WorkerFailed, or Interrupted soon after `unwanted`."""
        with self._lock:
            self.start()
            try:
                if not self._ready:
                    with self._time_limit(start_seconds):
                        self._await_start(unwanted)
                with self._time_limit(seconds):
                    return self._ask((method, arguments), unwanted)
            except (WorkerFailed, OSError):
                self.stop()
                raise WorkerFailed from None

    def stop(self) -> None:
        """End the process, and with it any call under way. The next call starts another."""
        if process := self.process:
            process.kill()  # frees the lock
        with self._lock:
            process, self.process, self._ready = self.process, None, False
            if process and process.stdin:
                process.kill()
                process.wait()
                with contextlib.suppress(OSError):
                    process.stdin.close()

    def close(self) -> None:
        """Stop for good: later calls fail."""
        self._closed = True
        self.stop()

    @contextlib.contextmanager
    def _time_limit(self, seconds: float) -> Iterator[None]:
        """Kills the process when time is up, which ends a blocked write as well as the wait."""
        if self.process is None or self._closed:
            raise WorkerFailed
        timer = threading.Timer(seconds, self.process.kill)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()

    def _await_start(self, unwanted: Callable[[], bool]) -> None:
        while not self._ready:
            if unwanted():
                raise Interrupted
            self._ready = self._poll() is not None

    def _ask(self, request: _Request, unwanted: Callable[[], bool]) -> object:
        self._send(request)
        interrupted = False
        while (reply := self._poll()) is None:
            if unwanted():
                interrupted = True
                self._send(None)  # at every poll: the engine may not have begun
        succeeded, result = reply
        if not succeeded:
            raise Interrupted if interrupted else WorkerFailed
        return result

    def _poll(self) -> _Reply | None:
        try:
            reply = self._replies.get(timeout=_POLL_SECONDS)
        except queue.Empty:
            return None
        if reply is None:
            raise WorkerFailed
        return reply

    def _send(self, request: _Request | None) -> None:
        if self.process and self.process.stdin:
            _write(self.process.stdin, request)


def serve(load: Callable[[], Any]) -> None:
    """The worker's side: load an engine, and call its methods until the supervisor has gone.

    An engine that can be interrupted has an `interrupt` method, called from another thread.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the narrator's to handle
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # engines print
    engine = load()
    requests: queue.SimpleQueue[_Request] = queue.SimpleQueue()

    def read_requests() -> None:
        try:
            for request in _messages(sys.stdin.buffer):
                if request:
                    requests.put(request)
                elif hasattr(engine, "interrupt"):
                    engine.interrupt()
        finally:
            os._exit(0)  # even if the engine hangs

    threading.Thread(target=read_requests, daemon=True).start()
    _write(replies, (True, None))
    while True:
        method, arguments = requests.get()
        try:
            reply = True, getattr(engine, method)(*arguments)
        except Exception:
            reply = False, None
        _write(replies, reply)


def _write(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def _messages(pipe: IO[bytes]) -> Iterator[Any]:
    with contextlib.suppress(EOFError, OSError, pickle.PickleError):
        while True:
            yield pickle.load(pipe)


def _read_replies(pipe: IO[bytes], replies: queue.SimpleQueue[_Reply | None]) -> None:
    """Ends with None, however the process ends."""
    try:
        with pipe:
            for reply in _messages(pipe):
                replies.put(reply)
    finally:
        replies.put(None)
