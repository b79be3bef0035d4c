"""How the narrator comes to know who holds which card."""

from collections import Counter
from collections.abc import Sequence

from narrator.core.chance import Chance
from narrator.core.commands import Command, Done, Yes
from narrator.core.cues import Eyes, GetReady
from narrator.core.lines import Line
from narrator.core.questions import OneOf, Question, RollCall, Secret
from narrator.core.seats import NOBODY, TABLE, Seat, only
from narrator.core.slots import SeatSlot
from narrator.games.hidden_roles import dawn, night, ordinary_pack, view
from narrator.games.hidden_roles.claims import claims_add_up
from narrator.games.hidden_roles.commands import CorrectRoles, Hold
from narrator.games.hidden_roles.moderator import Moderator
from narrator.games.hidden_roles.questions import card_slot, move
from narrator.games.hidden_roles.secret_state import Card, SecretState
from narrator.games.hidden_roles.state import PublicState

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
        self._tell_dealing("deal.other-cards")

    def _hand_out_cards(self, _: Command) -> None:
        if not self.setup.cards_at_set_up:
            self._await_claims()
        self._say(*ordinary_pack.directions(self.data))
        self._tell_dealing("deal.by-hand")

    def _deal_again(self, _: Command) -> None:
        self._await_claims()
        self.tell("deal.again")
        self._say(*ordinary_pack.directions(self.data))

    def _has_no_personalities(self) -> bool:
        return not self.data.ruleset.has_box

    def _needs_no_poll(self) -> bool:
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
        self.tell("dawn.wake")
        self.tell("claim.mismatch")
        if state.redeals >= _PATIENCE:
            self.tell("claim.other-tables")
        self._announce_deck()

    def _settle_claims(self) -> None:
        """After a correction, claims that still do not add up are asked for again."""
        state = self.data
        self._correct_the_fallen()
        if state.claiming and claims_add_up(state):
            state.claiming = False
            state.look_at_cards()
        elif state.claiming:
            self.tell("claim.still-wrong")

    def _ask_for_cards(self, *_: Command) -> None:
        self.tell("learn.on-phones")

    def _hold(self, hold: Hold) -> None:
        self.data.keyed[hold.seat] = hold.card

    def _all_keyed(self) -> bool:
        return len(self.data.keyed) == len(self.players)

    def _cards_add_up(self) -> bool:
        return self._all_keyed() and adds_up(self.data)

    def _take_cards(self) -> None:
        take_keyed(self.data)
        self.tell("learn.match")

    def _start_again(self) -> None:
        self.data.keyed = {}
        self.data.mismatches += 1
        self.tell("learn.mismatch")
        self._announce_deck()

    def _ask_again(self, _: CorrectRoles) -> None:
        self.tell("ruling.key-again")

    def _all_keyed_at_dusk(self) -> bool:
        return self._all_keyed() and self.data.council_over

    def _correct(self) -> None:
        state = self.data
        if not adds_up(state):
            state.keyed = {}
            self.tell("ruling.mismatch")
            return
        take_keyed(state)
        self.tell("ruling.corrected")
        self._correct_the_fallen()
        if state.day:
            self._say(*dawn.aftermath(state, {}))

    def _correct_the_fallen(self) -> None:
        state = self.data
        for seat in sorted(state.out):
            if state.fallen[seat] != state.cards[seat].id:
                told = view.known_of(state, seat)
                state.correct_notes(seat)
                if view.known_of(state, seat) != told:
                    self._tell_known(seat)


def deal(state: SecretState, chance: Chance) -> None:
    state.dealt = True
    cards = chance.shuffled(f"deal-{state.reseatings}" if state.reseatings else "deal", state.deck)
    state.cards = _by_seat(state, cards)


def roll_call(state: SecretState) -> RollCall:
    secrets = tuple((seat, which_card(state, seat)) for seat in state.seats)
    return RollCall("deal", state.line("deal.roll-call"), secrets)


def which_card(state: SecretState, seat: Seat) -> Secret:
    cards = state.possible_cards
    names = tuple(state.role(card).name for card in cards)
    return OneOf(cards.index(state.cards[seat].id), names, "card")


def legend(public: PublicState) -> Line:
    numbers = tuple(
        public.line("learn.number", card=role.name, n=role.number)
        if role.id in public.announced_deck
        else public.line("learn.unannounced", n=role.number)
        for role in map(public.role, public.possible_cards)
    )
    return public.line("learn.numbers", numbers=numbers)


def poll(state: SecretState) -> Question:
    waiting = tuple(seat for seat in state.seats if seat not in state.keyed)
    holder = SeatSlot("seat", waiting, actor=True, refusal=state.line("refused.keyed-already"))
    hold = move(state, Hold, holder, card_slot(state, state.possible_cards, "refused.not-in-deck"))
    return Question(
        f"day-{state.day}/cards",
        state.line("learn.ask"),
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
    return {seat: state.role(card).card() for seat, card in zip(state.seats, cards, strict=True)}
