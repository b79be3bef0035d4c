"""Which seats have phones. During a game, a new phone gets a seat only when the table agrees."""

from collections.abc import Iterable, Mapping, Sequence

from narrator.conversation.phones.buttons import filled_in
from narrator.core.lines import Line
from narrator.core.phones import Button, Choice, Claim, Field, Holder, Phones, Tapped
from narrator.core.seats import NOBODY, Player, Seat
from narrator.core.view import Invitation
from narrator.language.wording.wording import Wording, Words


class PhoneSeats:
    """The phones by seat, the claims on seats, and the news of both."""

    def __init__(self, phones: Phones, wording: Wording) -> None:
        self.players: tuple[Player, ...] = ()
        self.phones = phones
        self._wording = wording
        self._laid = False
        self._unvouched: set[int] = set()  # phones that a lobby has let in since the last deal
        self._announced: set[Claim] = set()
        self._news: list[Words] = []

    @property
    def invitation(self) -> Invitation:
        return self.phones.invitation

    @property
    def holders(self) -> Mapping[Seat, Holder]:
        return self.phones.holders

    @property
    def claims(self) -> Sequence[Claim]:
        return self.phones.claims

    @property
    def host(self) -> Seat:
        return next((seat for seat, holder in self.holders.items() if holder.host), NOBODY)

    def has_phone(self, seat: Seat, *, present: bool = False) -> bool:
        holder = self.holders.get(seat)
        return holder is not None and (holder.present or not present)

    def all_have_phones(self, seats: Iterable[Seat], *, present: bool = False) -> bool:
        return all(self.has_phone(seat, present=present) for seat in seats)

    # Who sits where

    def fix(self, players: tuple[Player, ...], renamed: Seat = NOBODY) -> None:
        if players != self.players or not self._laid:
            self.players, self._laid = players, True
            self.phones.lay(players, renamed)

    def follow(self, players: tuple[Player, ...]) -> None:
        """For a change to the same list, where one name that differs is the same person's."""
        changed = [n.seat for o, n in zip(self.players, players, strict=False) if o.name != n.name]
        renamed = len(changed) == 1 and len(players) == len(self.players)
        self.fix(players, changed[0] if renamed else NOBODY)

    def let_in(self, claim: Claim, seat: Seat) -> None:
        """In a lobby, where there is nothing to see."""
        self._unvouched.add(claim.phone)
        self.phones.admit(claim.phone, seat)

    def begin_game(self) -> None:
        self._unvouched.clear()

    def reopen_game(self) -> None:
        """Its cards are already dealt, so a phone that only a lobby has let in must ask again."""
        for holder in self.holders.values():
            if holder.phone in self._unvouched and not holder.host:
                self.phones.unseat(holder.phone)
        self._unvouched.clear()

    # Claims during a game

    def contested(self) -> list[Claim]:
        return [claim for claim in self.claims if 1 <= claim.seat <= len(self.players)]

    def judges(self) -> list[Seat]:
        """Who may answer a claim or name a host: the host, or if that phone is away, anybody."""
        if self.has_phone(host := self.host, present=True):
            return [host]
        return [seat for seat, holder in self.holders.items() if holder.present]

    def question(self, claim: Claim) -> Line:
        return Line("phones.claim.ask", who=self.players[claim.seat - 1])

    def settle(self, claim: Claim, *, agreed: bool) -> None:
        if agreed:
            self.phones.admit(claim.phone, claim.seat)
            self._announce(Line("phones.moved", who=self.players[claim.seat - 1]))
        else:
            self.phones.turn_away(claim.phone)

    def buttons(self, seat: Seat, *, claims: bool = True) -> list[Button]:
        """For its menu: the answers to a claim, and handing on the host's part."""
        if seat not in self.judges():
            return []
        buttons = [self._claim_button(claim) for claim in self.contested()[:1] if claims]
        host = self.host
        heirs = (p for p in self.players if p.seat != host and self.has_phone(p.seat))
        if choices := tuple(Choice(heir.seat, heir.label, heir.seat) for heir in heirs):
            label = self._wording.shown(Line("phones.menu.hand-over"))
            buttons.append(Button("hand-over", label, (Field("seat", "", choices),)))
        return buttons

    def take(self, tap: Tapped) -> bool:
        """Whether it was one of `buttons`."""
        claims, holders = self.contested(), self.holders  # the server may change them at any time
        match filled_in(self.buttons(tap.seat), tap):
            case {"seat": int(heir)} if heir in holders:
                self.phones.make_host(holders[heir].phone)
                self._announce(Line("phones.new-host", who=self.players[heir - 1]))
            case {"answer": answer} if claims and tap.button == f"claim-{claims[0].phone}":
                self.settle(claims[0], agreed=answer == "agree")
            case None:
                return False
        return True

    def news(self, *, claims_too: bool) -> list[Words]:
        """What the table has yet to hear about its phones."""
        claims = self.claims if claims_too else ()
        for claim in (claim for claim in claims if claim not in self._announced):
            if claim not in self.contested():
                self._announce(Line("phones.claim.next-game", who=claim.name))
            elif self.judges():
                self._announce(self.question(claim))
        self._announced = set(claims)
        return list(self._news)

    def begun_saying(self, saying: object) -> None:
        self._news = [words for words in self._news if words is not saying]

    def _announce(self, line: Line) -> None:
        self._news.append(self._wording.aloud(line))

    def _claim_button(self, claim: Claim) -> Button:
        shown = self._wording.shown
        answers = tuple(Choice(a, shown(Line(f"phones.claim.{a}"))) for a in ("agree", "refuse"))
        field = Field("answer", shown(self.question(claim)), answers)
        return Button(f"claim-{claim.phone}", "", (field,), group="claim")
