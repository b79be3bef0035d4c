"""The devices and the clock, as the one thread that owns the game sees them."""

from dataclasses import dataclass, field
from typing import Protocol

from narrator.conversation.display import Display
from narrator.core.devices import Ears, Lights, Speaker
from narrator.core.events import Event, Part
from narrator.language.wording.wording import Wording


class Inbox(Protocol):
    """The queue that devices post to, and the clock."""

    def now(self) -> float: ...

    def next(self, deadline: float | None) -> Event | None:
        """Wait for an event; None when the deadline comes first."""


@dataclass
class Devices:
    """The settings menu may replace the speaker and the ears, so nobody else keeps hold of them."""

    inbox: Inbox
    speaker: Speaker
    ears: Ears | None
    wording: Wording
    display: Display
    lights: Lights | None = None
    brisk: bool = False  # input is piped, so nobody is there to feel a silence
    typed: bool = False  # input comes as lines of text
    broken: set[Part] = field(default_factory=set)

    def now(self) -> float:
        return self.inbox.now()

    @property
    def can_hear(self) -> bool:
        return self.ears is not None and not self.broken & {Part.MICROPHONE, Part.RECOGNISER}
