"""Obeying volume keys, such as a speakerphone's."""

from collections.abc import Callable

from narrator.core.events import Event, VolumePressed
from narrator.session.inbox import LiveInbox


class VolumeKeyInbox(LiveInbox):
    """Carries out `VolumePressed` on the loop's thread. The loop never sees one."""

    def __init__(self) -> None:
        super().__init__()
        self.step_volume: Callable[[int], None] = lambda _: None

    def next(self, deadline: float | None) -> Event | None:
        while isinstance(event := super().next(deadline), VolumePressed):
            self.step_volume(event.step)
        return event
