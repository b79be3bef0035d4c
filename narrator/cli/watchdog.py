"""Telling systemd that the loop is alive, so that it can restart one that has hung."""

import contextlib
import os
import socket
from collections.abc import Callable


def heartbeat() -> Callable[[], None]:
    """Report that start-up is over, and give the call that must then be made every few seconds.

    Outside a systemd service, it does nothing.
    """
    address = os.environ.get("NOTIFY_SOCKET", "")
    if not address.startswith(("/", "@")):
        return lambda: None
    if address.startswith("@"):  # the abstract namespace
        address = "\0" + address[1:]
    _notify(address, b"READY=1")
    return lambda: _notify(address, b"WATCHDOG=1")


def _notify(address: str, message: bytes) -> None:
    with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
        sender.setblocking(False)
        sender.sendto(message, address)
