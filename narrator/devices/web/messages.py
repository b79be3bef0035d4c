"""What a phone may send. Anything else is `Malformed`."""

from typing import TypeAlias

import msgspec


class Malformed(Exception):
    """A message that no page of ours would send."""


class _Message(msgspec.Struct, frozen=True, tag_field="type"):
    def __repr__(self) -> str:
        """Without the fields, which can hold a code, a token or a secret choice."""
        return type(self).__name__


class EnterRoom(_Message, frozen=True, tag="join"):
    code: str


class Return(_Message, frozen=True, tag="return"):
    token: str


class Sit(_Message, frozen=True, tag="sit"):
    seat: int
    name: str


class Stand(_Message, frozen=True, tag="stand"):
    pass


class Ping(_Message, frozen=True, tag="ping"):
    """A page's check that it is not cut off. It cannot see the socket's own pings."""


class Tap(_Message, frozen=True, tag="tap"):
    turn: int
    button: str
    values: dict[str, int | str]
    final: bool
    mark: int = 0


Message: TypeAlias = EnterRoom | Return | Sit | Stand | Ping | Tap

_DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


def read_message(text: str | None) -> Message:
    try:
        return _DECODER.decode(text or "")
    except (msgspec.DecodeError, RecursionError) as error:
        raise Malformed(str(error)) from None
