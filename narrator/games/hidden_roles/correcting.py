"""Mending a slip in the claims, which shows only when a card is turned over."""

import copy
from dataclasses import replace

from narrator.core.questions import YES_NO, Move, Question
from narrator.core.seats import Seat
from narrator.core.slots import SeatSlot
from narrator.games.hidden_roles import questions
from narrator.games.hidden_roles.claims import holder_of
from narrator.games.hidden_roles.commands import CorrectCard
from narrator.games.hidden_roles.secret_state import Deaths, SecretState, Toll
from narrator.games.hidden_roles.state import PublicState

_CHANGED_BY_A_DEATH = (
    *("out", "shown", "fallen", "killer_fell", "turned", "shooters", "won_by_sentence"),
    *("cards", "marks", "quiet_since"),
)


def note_toll(state: SecretState, direct: Deaths) -> None:
    """Before anybody is put out, so that a wrong card among them can be resolved again."""
    before = {name: copy.deepcopy(getattr(state, name)) for name in _CHANGED_BY_A_DEATH}
    state.toll = Toll(dict(direct), before, len(state.round.history))
    state.confirmed = False


def take_back_toll(state: SecretState, toll: Toll) -> None:
    for name, value in toll.before.items():
        setattr(state, name, copy.deepcopy(value))
    del state.round.history[toll.history :]
    for went in (state.round.night_out, state.round.day_out):
        went[:] = [seat for seat in went if seat in state.out]


def give_card(state: SecretState, seat: Seat, card: str) -> None:
    """Whoever was thought to hold it gets this seat's card, until the roles have claimed again."""
    unseen = [s for s in state.claimants if s not in state.shown]
    holder = holder_of(state, card, [seat, *unseen]) or holder_of(state, card, [*state.shown][::-1])
    state.exchange(seat, holder or seat)
    if holder and holder != seat:
        state.correct_notes(holder)
    if state.cards[seat].id != card:
        state.cards[seat] = state.role(card).card()
    state.seen[seat] = card


def last_shown(state: SecretState) -> tuple[Seat, ...]:
    """Those whose cards the last deaths turned over, or failing that all who have shown one."""
    before = state.toll.before["shown"] if state.toll else {}
    return tuple(sorted(state.shown.keys() - before.keys() or state.shown))


def correction(public: PublicState, seats: tuple[Seat, ...]) -> Move:
    """Any card that the table has not seen elsewhere."""
    only = seats[0] if len(seats) == 1 else None
    prompt = public.line("ask.seat")
    who = SeatSlot("seat", tuple(sorted(public.shown)), prompt=prompt, default=only)
    unseen = {*public.cards_in_play, *(public.shown[seat] for seat in seats)}
    unseen |= set(public.possible_cards) - set(public.announced_deck)
    cards = (card for card in public.possible_cards if card in unseen)
    card = questions.card_slot(public, cards, "refused.not-in-deck")
    card = replace(card, read_out=True, prompt=public.line("correct.which"))
    return questions.move(public, CorrectCard, who, card, read_back=True)


def shot(state: SecretState) -> Question:
    """If the shooter's card is known only from a claim, it can be corrected before anybody dies."""
    may_be_wrong = state.claimed and state.shooter in state.shown
    rulings = (correction(state, (state.shooter,)),) if may_be_wrong else ()
    return replace(questions.shot(state, checked=True), rulings=rulings)


def is_it_right(state: SecretState) -> Question:
    seats = last_shown(state)
    cards = tuple(
        state.line(
            "correct.entry", who=state.player(seat), card=state.role(state.shown[seat]).with_article
        )
        for seat in seats
    )
    line = state.line("correct.sure", cards=cards)
    return questions.by_day(state, "sure", line, YES_NO, (correction(state, seats),))


def which_card(state: SecretState) -> Question:
    seats = last_shown(state)
    line = state.line("correct.which" if len(seats) == 1 else "correct.whose")
    return questions.by_day(state, "really", line, (correction(state, seats),))
