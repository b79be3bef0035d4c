"""The limits that keep a stranger, or a faulty phone, from spoiling a game."""

import ipaddress
from dataclasses import dataclass

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter


@dataclass(frozen=True)
class Limits:
    """How much the server puts up with. Rates are in the notation of the `limits` package."""

    message_bytes: int = 2048
    messages: str = "40 per 4 seconds"  # from one phone
    guesses_each: str = "5 per minute"  # wrong room codes from one address
    guesses_in_all: str = "30 per minute"
    greeting_seconds: float = 5
    strangers_each: int = 16  # sockets from one address that have shown no code or token yet
    sockets_each: int = 2  # for one phone; the oldest gives way
    phones: int = 100
    connections: int = 400


class Rates:
    """The counts of recent messages and wrong room codes, held to their `Limits`."""

    def __init__(self, limits: Limits) -> None:
        self._limiter = MovingWindowRateLimiter(MemoryStorage())
        self._messages = parse(limits.messages)
        self._each, self._in_all = parse(limits.guesses_each), parse(limits.guesses_in_all)

    def allows_message(self, phone: int) -> bool:
        """Counts one message, and says whether it is within the limit."""
        return self._limiter.hit(self._messages, "phone", str(phone))

    def allows_guess(self, address: str) -> bool:
        """Whether an address may try a room code. If not, even the right one is refused."""
        return self._limiter.test(self._in_all) and self._limiter.test(self._each, address)

    def count_wrong_guess(self, address: str) -> None:
        self._limiter.hit(self._in_all)
        self._limiter.hit(self._each, address)


def own_origin(origin: str, host: str) -> bool:
    """Whether a socket was opened by one of our pages.

    A public domain name is refused even if the two agree, as its owner could point it at us.
    """
    if origin.lower() != f"http://{host.lower()}":
        return False
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0].lower()
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return "." not in name or name.endswith(".local")
    return True
