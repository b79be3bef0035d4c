"""What the loop asks of the speaker, microphone and pads. No method blocks or raises."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Protocol, TypeAlias

from narrator.core.cues import Effect
from narrator.core.speech import Grammar

# Each block that goes to the loudspeaker, for echo cancellation: mono float32 samples, their
# rate, and whether speech is among them. Called from the audio callback.
PlaybackTap: TypeAlias = Callable[[bytes, int, bool], None]

SIGNAL_SECONDS = 2.4  # `Lights.show` is over within this, steady or flashing
COUNT_SECONDS = 0.6  # for each flash of `Lights.count`


class Speaker(Protocol):
    """Lines and sounds play in order. Every ticket gets its `Spoken`, whatever goes wrong."""

    def say(self, text: str, among: Sequence[str] = ()) -> int:
        """With `among`, start and end exactly as any of those texts would: a masked answer."""

    def play(self, effect: Effect) -> int: ...

    def beep(self, effect: Effect) -> None:
        """Sound at once, over whatever is playing."""

    def hush(self) -> None:
        """Drop all lines and sounds that are playing or waiting."""

    def ambience(self, on: bool) -> None: ...

    def prepare(self, texts: Iterable[str]) -> None:
        """Render these soon."""

    def anticipate(self, texts: Iterator[str], *, idle: bool = False) -> None:
        """Render these next, or when `idle`, in place of the last. Another thread reads them."""

    def set_volume(self, level: int) -> None:
        """From 1 to 10."""


class Ears(Protocol):
    def expect(self, grammar: Grammar | None, serial: int) -> None:
        """Listen for this from now on; None turns recognition off.

        With an unchanged serial, an utterance that is under way ends under the old grammar.
        """

    def look_up(self, words: Collection[str]) -> None:
        """Ask which of these spellings can be heard. Each call gets one `LookedUp`, in order."""


class Lights(Protocol):
    """The pads' Num Lock lights: dark unless asked. A new pattern replaces the pad's last one."""

    def pads(self) -> frozenset[str]:
        """The `Pressed.pad` of each pad that claims to have a light. Some ignore the computer."""

    def show(self, pad: str, *, steady: bool) -> None:
        """One long glow, or quick flashes that add up to the same time."""

    def count(self, pad: str, number: int) -> None:
        """That many slow flashes."""

    def off(self) -> None:
        """Cut every pattern short."""
