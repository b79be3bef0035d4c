"""What a phone may send. Anything else is `Malformed`."""

import json
from dataclasses import dataclass
from typing import TypeAlias

from narrator.core.commands import Value


class Malformed(Exception):
    pass


@dataclass(frozen=True, repr=False)
class EnterRoom:
    code: str


@dataclass(frozen=True, repr=False)
class Return:
    token: str


@dataclass(frozen=True)
class Sit:
    seat: int
    name: str


@dataclass(frozen=True)
class Stand:
    pass


@dataclass(frozen=True)
class Ping:
    """A page cannot see the socket's own pings, so it sends these to learn that it is cut off."""


@dataclass(frozen=True, repr=False)
class Tap:
    turn: int
    button: str
    values: tuple[tuple[str, Value], ...]
    final: bool


Message: TypeAlias = EnterRoom | Return | Sit | Stand | Ping | Tap


def read_message(text: str | None) -> Message:
    try:
        data = json.loads(text or "")
        json.dumps(data, ensure_ascii=False).encode()  # fails on half a surrogate pair
    except (ValueError, RecursionError):
        raise Malformed from None
    match data:
        case {"type": "join", "code": str(code)}:
            return EnterRoom(code)
        case {"type": "return", "token": str(token)}:
            return Return(token)
        case {"type": "sit", "seat": seat, "name": str(name)} if type(seat) is int:
            return Sit(seat, name)
        case {"type": "stand"}:
            return Stand()
        case {"type": "ping"}:
            return Ping()
        case {
            "type": "tap",
            "turn": turn,
            "button": str(button),
            "values": dict(values),
            "final": bool(final),
        } if type(turn) is int and all(type(value) in (int, str) for value in values.values()):
            return Tap(turn, button, tuple(values.items()), final)
    raise Malformed
