"""The limits that keep a stranger, or a faulty phone, from spoiling a game."""

import ipaddress
import time
from collections.abc import Callable
from dataclasses import dataclass

Now = Callable[[], float]


@dataclass(frozen=True)
class Rate:
    burst: int
    per_second: float


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 2048
    messages: Rate = Rate(40, 10)
    guesses_each: Rate = Rate(5, 1 / 12)  # wrong room codes from one address
    guesses_in_all: Rate = Rate(60, 1 / 2)
    greeting_seconds: float = 5
    strangers_each: int = 16  # sockets from one address that have shown no code or token yet
    sockets_each: int = 2  # for one phone; the oldest gives way
    phones: int = 100
    connections: int = 400


class TokenBucket:
    """A token bucket."""

    def __init__(self, rate: Rate, now: Now = time.monotonic) -> None:
        self._rate = rate
        self._now = now
        self._left = float(rate.burst)
        self._at = now()

    @property
    def left(self) -> float:
        now = self._now()
        self._left = min(self._rate.burst, self._left + (now - self._at) * self._rate.per_second)
        self._at = now
        return self._left

    def spend(self) -> bool:
        if self.left < 1:
            return False
        self._left -= 1
        return True


class Guesses:
    """Counts wrong room codes. While an address is barred, even the right one is refused."""

    def __init__(self, limits: Limits, now: Now = time.monotonic) -> None:
        self._rate = limits.guesses_each
        self._now = now
        self._all = TokenBucket(limits.guesses_in_all, now)
        self._each: dict[str, TokenBucket] = {}

    def barred(self, address: str) -> bool:
        return self._all.left < 1 or (address in self._each and self._each[address].left < 1)

    def count_wrong(self, address: str) -> None:
        self._each = {a: spent for a, spent in self._each.items() if spent.left < self._rate.burst}
        self._each.setdefault(address, TokenBucket(self._rate, self._now)).spend()
        self._all.spend()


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
