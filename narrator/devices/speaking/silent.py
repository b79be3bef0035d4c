"""The speaker of `--text`: every line is over as soon as its caption is shown."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from narrator.core.cues import Effect
from narrator.core.events import Post, Spoken


class SilentSpeaker:
    def __init__(self, post: Post) -> None:
        self._post = post
        self._tickets = count(1)

    def say(self, text: str, among: Sequence[str] = ()) -> int:
        return self._over()

    def play(self, effect: Effect) -> int:
        return self._over()

    def beep(self, effect: Effect) -> None: ...

    def hush(self) -> None: ...

    def ambience(self, on: bool) -> None: ...

    def prepare(self, texts: Iterable[str]) -> None: ...

    def anticipate(self, texts: Iterator[str], *, idle: bool = False) -> None: ...

    def set_volume(self, level: int) -> None: ...

    def _over(self) -> int:
        ticket = next(self._tickets)
        self._post(Spoken(ticket))
        return ticket
