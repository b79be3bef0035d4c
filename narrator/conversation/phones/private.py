"""What a seat's page shows to that seat alone."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace

from narrator.core.lines import Line
from narrator.core.phones import Button, Page
from narrator.core.seats import Seat

GO_BACK = "go-back"


class PrivateParts:
    """Each seat's hand, its note, and the secret that is being told. The table fills them in."""

    def __init__(self, shown: Callable[[Line], str]) -> None:
        self.hands: dict[Seat, Sequence[Line]] = {}
        self.notes: dict[Seat, Line] = {}
        self.secrets: Mapping[Seat, Line] | None = None
        self.first_pick: Seat | None = None  # while the second of two is being asked for
        self._shown = shown

    @contextmanager
    def telling(self, secrets: Mapping[Seat, Line]) -> Iterator[None]:
        self.secrets = secrets
        try:
            yield
        finally:
            self.secrets = None

    def added_to(self, page: Page, seat: Seat, *, asking: bool) -> Page:
        """A secret shows only beside a question. A decoy page gets one that says nothing."""
        secret, shown = None, self._shown
        if self.secrets is not None and asking and (page.buttons or seat in self.secrets):
            secret = self.secrets.get(seat, Line("phones.page.asleep") if page.decoy else None)
        if self.first_pick is not None and page.buttons:  # decoys too, so that all glow alike
            back = Button(GO_BACK, shown(Line("phones.page.go-back")), minor=True)
            page = replace(page, buttons=(*page.buttons, back))
        hand, note = self.hands.get(seat, ()), self.notes.get(seat)
        return replace(
            page,
            note=page.note or (shown(note) if note else ""),
            secret=shown(secret) if secret else "",
            secret_art=secret.key if secret else "",
            hand=tuple(map(shown, hand)),
            hand_art=hand[0].key if hand else "",
        )
