"""Which seats have phones. A new phone gets its seat only once the table has been told."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from narrator.core.lines import Line
from narrator.core.phones import Holder, Phones
from narrator.core.seats import Player, Seat
from narrator.core.view import Invitation
from narrator.language.wording import Wording, Words


class PhoneSeats:
    def __init__(self, phones: Phones, wording: Wording) -> None:
        self.players: tuple[Player, ...] = ()
        self._phones = phones
        self._wording = wording
        self._in_lobby = False
        self._admitted: dict[Seat, int] = {}
        self._announcements: dict[tuple[int, Seat], Words] = {}

    @property
    def invitation(self) -> Invitation:
        return self._phones.invitation

    @property
    def holders(self) -> Mapping[Seat, Holder]:
        return self._phones.holders

    def fix(self, players: tuple[Player, ...]) -> None:
        self.players = players
        self._phones.fix_seats(players)

    def open(self, count: int) -> None:
        """Let phones take any of this many seats, under names that they type."""
        self.players = tuple(Player(seat) for seat in range(1, count + 1))
        self._phones.open_seats(count)

    @contextmanager
    def lobby(self) -> Iterator[None]:
        """Meanwhile there are no secrets, so phones are admitted unannounced."""
        self._in_lobby = True
        try:
            yield
        finally:
            self.arrivals()
            self._in_lobby = False

    def has_phone(self, seat: Seat, *, present: bool = False) -> bool:
        holder = self.holders.get(seat)
        return holder is not None and (holder.present or not present)

    def all_have_phones(self, seats: Iterable[Seat], *, present: bool = False) -> bool:
        return all(self.has_phone(seat, present=present) for seat in seats)

    def arrivals(self) -> list[Words]:
        """Admits the phones that need no announcement, and returns the others'."""
        waiting = {}
        for seat, holder in self.holders.items():
            key = holder.phone, seat
            if holder.admitted:
                continue
            if self._in_lobby or self._admitted.get(seat) == holder.phone:
                self._admit(*key)
            else:
                line = Line("phones.moved", who=Player(seat, holder.name))
                waiting[key] = self._announcements.get(key) or self._wording.aloud(line)
        self._announcements = waiting
        return list(waiting.values())

    def admit_announced(self, saying: object) -> None:
        for key, announcement in self._announcements.items():
            if announcement is saying:
                self._admit(*key)

    def _admit(self, phone: int, seat: Seat) -> None:
        self._admitted[seat] = phone
        self._phones.admit(phone, seat)
