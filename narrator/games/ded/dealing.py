"""How the narrator comes to know who holds which card."""

from collections import Counter
from collections.abc import Sequence

from narrator.core.chance import Chance
from narrator.core.commands import Command, Done, Yes
from narrator.core.cues import Eyes, GetReady
from narrator.core.lines import Line
from narrator.core.questions import Question, RollCall
from narrator.core.seats import NOBODY, TABLE, Seat, only
from narrator.core.slots import SeatSlot
from narrator.games.ded import dawn, night
from narrator.games.ded.claims import claims_add_up
from narrator.games.ded.commands import CorrectRoles, Hold
from narrator.games.ded.moderator import Moderator
from narrator.games.ded.questions import card_slot, move
from narrator.games.ded.roles import ROLE
from narrator.games.ded.roles.voodoo_master import which_card
from narrator.games.ded.secret_state import Card, SecretState
from narrator.games.ded.state import PublicState, card_name

_PATIENCE = 2  # mismatches, after which the narrator offers to deal even by masked speech


class Dealer(Moderator[SecretState]):
    """The machine's steps for dealing the cards, and for learning them from phones or by claims."""

    def _get_ready(self) -> None:
        self.cue(GetReady("yes-no", TABLE))

    def _reseat(self) -> None:
        state = self.data
        state.cards, state.keyed, state.seen, state.dealt = {}, {}, {}, False
        state.claimed = state.claiming = False
        state.mismatches, state.reseatings = 0, state.reseatings + 1
        super()._reseat()

    def _may_deal(self, _: Done) -> bool:
        return self.setup.can_deal or self.data.mismatches >= _PATIENCE

    def _deal(self, _: Yes) -> None:
        self.data.claimed = self.data.claiming = False
        deal(self.data, self.chance)

    def _finish_dealing(self, _: Done) -> None:
        self.data.look_at_cards()
        self.announce("ded.deal.other-cards")

    def _hand_out_cards(self, _: Command) -> None:
        if not self.setup.cards_at_set_up:
            self._await_claims()
        self.announce("ded.deal.by-hand")

    def _deal_again(self, _: Command) -> None:
        self._await_claims()
        self.announce("ded.deal.again")

    def _needs_no_poll(self, _: Done) -> bool:
        return self.data.dealt or self.data.claimed

    def _has_mismatched(self, _: Command) -> bool:
        return self.data.mismatches > 0

    def _has_lost_a_night(self, _: Command) -> bool:
        return self.data.redeals > 0 and self.data.mismatches > 0

    def _await_claims(self) -> None:
        state = self.data
        state.claimed = state.claiming = True
        state.cards = _by_seat(state, state.deck)

    def _first_claims_fail(self) -> bool:
        """A silence was public, so there is no reason to play out that night."""
        state = self.data
        if not (state.claiming and state.day == 1):
            return False
        over = state.step == len(night.agenda(state.night_facts))
        return NOBODY in dict(state.claims) or (over and not claims_add_up(state))

    def _lose_the_night(self) -> None:
        state = self.data
        state.day, state.rounds, state.cards, state.marks, state.memos = 0, [], {}, {}, {}
        state.mismatches, state.redeals = state.mismatches + 1, state.redeals + 1
        self.cue(Eyes(closed=False, to=TABLE))
        self.announce("ded.dawn.wake")
        self.announce("ded.claim.mismatch")
        if state.redeals >= _PATIENCE:
            self.announce("ded.claim.other-tables")
        self._announce_deck()

    def _settle_claims(self) -> None:
        """After a correction, claims that still do not add up are asked for again."""
        state = self.data
        if state.claiming and claims_add_up(state):
            state.claiming = False
            state.look_at_cards()
        elif state.claiming:
            self.announce("ded.claim.still-wrong")

    def _ask_for_cards(self, _: Command) -> None:
        self.announce("ded.learn.on-phones")

    def _hold(self, hold: Hold) -> None:
        self.data.keyed[hold.seat] = hold.card

    def _all_keyed(self) -> bool:
        return len(self.data.keyed) == len(self.players)

    def _cards_add_up(self) -> bool:
        return self._all_keyed() and adds_up(self.data)

    def _take_cards(self) -> None:
        take_keyed(self.data)
        self.announce("ded.learn.match")

    def _start_again(self) -> None:
        self.data.keyed = {}
        self.data.mismatches += 1
        self.announce("ded.learn.mismatch")
        self._announce_deck()

    def _ask_again(self, _: CorrectRoles) -> None:
        self.announce("ded.ruling.key-again")

    def _all_keyed_at_dusk(self) -> bool:
        return self._all_keyed() and self.data.council_over

    def _correct(self) -> None:
        state = self.data
        if not adds_up(state):
            state.keyed = {}
            self.announce("ded.ruling.mismatch")
            return
        take_keyed(state)
        self.announce("ded.ruling.corrected")
        for seat in sorted(state.out):
            if state.shown[seat] != (card := state.cards[seat].id):
                state.show(seat, card)
                self._name_card(seat, card)
        if state.day:
            self._say(*dawn.aftermath(state, {}))


def deal(state: SecretState, chance: Chance) -> None:
    state.dealt = True
    cards = chance.shuffled(f"deal-{state.reseatings}" if state.reseatings else "deal", state.deck)
    state.cards = _by_seat(state, cards)


def roll_call(state: SecretState) -> RollCall:
    secrets = tuple((seat, which_card(state, seat)) for seat in state.seats)
    return RollCall("deal", Line("ded.deal.roll-call"), secrets)


def legend(public: PublicState) -> Line:
    numbers = tuple(
        Line("ded.learn.number", card=card_name(card), n=ROLE[card].number)
        if card in public.announced_deck
        else Line("ded.learn.unannounced", n=ROLE[card].number)
        for card in public.possible_cards
    )
    return Line("ded.learn.numbers", numbers=numbers)


def poll(state: SecretState) -> Question:
    waiting = tuple(seat for seat in state.seats if seat not in state.keyed)
    holder = SeatSlot("seat", waiting, actor=True, refusal=Line("ded.refused.keyed-already"))
    hold = move(Hold, holder, card_slot(state.possible_cards, "ded.refused.not-in-deck"))
    return Question(
        f"day-{state.day}/cards",
        Line("ded.learn.ask"),
        (hold,),
        to=only(waiting),
        polled=waiting,
        reference=legend(state),
    )


def adds_up(state: SecretState) -> bool:
    """Asked only once everybody has keyed, since an earlier no would say whose card was wrong."""
    return Counter(state.keyed.values()) == Counter(state.deck)


def take_keyed(state: SecretState) -> None:
    """Seat the cards as they were keyed. In a correction, a card that moves keeps its history."""
    keyed, state.keyed = state.keyed, {}
    held = state.cards or _by_seat(state, state.deck)
    moved = [seat for seat in state.seats if held[seat].id != keyed[seat]]
    loose = [held[seat] for seat in moved]
    for seat in moved:
        held[seat] = loose.pop([card.id for card in loose].index(keyed[seat]))
    state.cards = held
    state.look_at_cards()


def _by_seat(state: SecretState, cards: Sequence[str]) -> dict[Seat, Card]:
    return {seat: ROLE[card].card() for seat, card in zip(state.seats, cards, strict=True)}
