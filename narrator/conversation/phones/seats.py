"""Which seats have phones. During a game, a new phone gets a seat only when the table agrees."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from narrator.conversation.phones.buttons import filled_in
from narrator.conversation.table_state import TableState
from narrator.core.lines import Line
from narrator.core.phones import Button, Choice, Claim, Field, Holder, Phones, Tapped
from narrator.core.seats import Person, Player, Seat, seat_of
from narrator.core.view import Invitation
from narrator.language.wording.wording import Wording, Words


class PhoneSeats:
    """The phones by seat, the claims on seats, and the news of both."""

    def __init__(self, phones: Phones, wording: Wording, table: TableState) -> None:
        self.players: tuple[Player, ...] = ()
        self.game = ""  # the id of the one that is being played
        self.open = False  # nothing has been played yet, so a seat with no phone has no secrets
        self.asking = False  # a claim is being put to the table aloud
        self.phones = phones
        self._wording = wording
        self._table = table
        self._announced: set[Claim] = set()
        self._settled: set[Claim] = set()  # until the server has caught up
        self._news: list[Words] = []

    @property
    def invitation(self) -> Invitation:
        return self.phones.invitation

    @property
    def holders(self) -> Mapping[Seat, Holder]:
        holders = self.phones.holders
        return {p.seat: holders[p.person] for p in self.players if p.person in holders}

    @property
    def claims(self) -> Sequence[Claim]:
        claims = self.phones.claims
        self._settled &= set(claims)
        return [claim for claim in claims if claim not in self._settled]

    @property
    def host(self) -> Seat:
        return seat_of(self.players, self.phones.host)

    def has_phone(self, seat: Seat, *, present: bool = False) -> bool:
        holder = self.holders.get(seat)
        return holder is not None and (holder.present or not present)

    def all_have_phones(self, seats: Iterable[Seat], *, present: bool = False) -> bool:
        return all(self.has_phone(seat, present=present) for seat in seats)

    def lay(
        self, players: tuple[Player, ...], game: str = "", trusted: Collection[Person] = ()
    ) -> None:
        """As in `Phones.lay`."""
        if trusted or (players, game) != (self.players, self.game):
            self.players, self.game, self.open = players, game, False
            self.phones.lay(players, game, trusted)

    def let_in(self, claim: Claim, seat: Seat) -> None:
        """The table is told, unless it is a first phone for a seat that has no secrets."""
        player = self.players[seat - 1]
        if self.has_phone(seat) or (self.game and not self.open):
            self._announce(Line("phones.moved", who=player))
        self.phones.admit(claim.phone, player.person)
        self._settled.add(claim)

    def make_host(self, seat: Seat) -> None:
        self.phones.make_host(self.players[seat - 1].person)
        self._announce(Line("phones.new-host", who=self.players[seat - 1]))

    # Claims during a game

    def contested(self) -> list[Claim]:
        return [claim for claim in self.claims if self.game and self._seat(claim)]

    def latecomers(self) -> list[str]:
        return [claim.name for claim in self.claims if claim.name and not self._seat(claim)]

    def judges(self) -> list[Seat]:
        """Who may answer a claim or name a host: the host, or if that phone is away, anybody."""
        holders, host = self.holders, self.host
        if host in holders and holders[host].present and not self._table.is_gone(host):
            return [host]
        return [s for s, holder in holders.items() if holder.present and not self._table.is_gone(s)]

    def for_the_table(self) -> Claim | None:
        """A claim that only a voice or a key can answer."""
        if self.asking or self._table.eyes_closed or self.judges():
            return None
        return next((claim for claim in self.contested() if not self._is_free(claim)), None)

    def question(self, claim: Claim) -> Line:
        return Line("phones.claim.ask", who=self.players[self._seat(claim) - 1])

    def settle(self, claim: Claim, *, agreed: bool) -> None:
        if agreed:
            self.let_in(claim, self._seat(claim))
        else:
            self.phones.turn_away(claim.phone)
            self._settled.add(claim)

    def buttons(self, seat: Seat) -> list[Button]:
        """For its menu: the answers to a claim, and handing on the host's part."""
        if seat not in self.judges():
            return []
        buttons = [self._claim_button(claim) for claim in self.contested()[:1]]
        heirs = (s for s in self.holders if s != self.host and not self._table.is_gone(s))
        if choices := tuple(Choice(s, self.players[s - 1].label, s) for s in heirs):
            label = self._wording.shown(Line("phones.menu.hand-over"))
            buttons.append(Button("hand-over", label, (Field("seat", "", choices),)))
        return buttons

    def take(self, tap: Tapped) -> bool:
        """Whether it was one of `buttons`."""
        claims = self.contested()  # the server may change them at any time
        match filled_in(self.buttons(tap.seat), tap):
            case {"seat": int(heir)}:
                self.make_host(heir)
            case {"answer": answer} if claims and tap.button == _button_for(claims[0]):
                self.settle(claims[0], agreed=answer == "agree")
            case None:
                return False
        return True

    def news(self) -> list[Words]:
        """What the table has yet to hear about its phones."""
        for claim in filter(self._is_free, self.contested()):
            self.settle(claim, agreed=True)
        claims = self.claims if self.game else ()
        for claim in (claim for claim in claims if claim not in self._announced):
            if not self._seat(claim):
                self._announce(Line("phones.claim.next-game", who=claim.name))
            elif self.judges():
                self._announce(self.question(claim))
        self._announced = set(claims)
        return list(self._news)

    def begun_saying(self, saying: object) -> None:
        self._news = [words for words in self._news if words is not saying]

    def _seat(self, claim: Claim) -> Seat:
        return seat_of(self.players, claim.person)

    def _is_free(self, claim: Claim) -> bool:
        """Such as a name that crossed with the lobby's last tap."""
        return self.open and not self.has_phone(self._seat(claim))

    def _announce(self, line: Line) -> None:
        if all(words.line != line for words in self._news):
            self._news.append(self._wording.aloud(line))

    def _claim_button(self, claim: Claim) -> Button:
        shown = self._wording.shown
        answers = tuple(Choice(a, shown(Line(f"phones.claim.{a}"))) for a in ("agree", "refuse"))
        field = Field("answer", shown(self.question(claim)), answers)
        return Button(_button_for(claim), "", (field,), group="claim")


def _button_for(claim: Claim) -> str:
    """A tap that was meant for one claim never answers another."""
    return f"claim-{claim.phone}-{claim.person}"
