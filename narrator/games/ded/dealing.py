"""How the narrator comes to know who holds which card."""

from collections import Counter

from narrator.core.chance import Chance
from narrator.core.lines import Line
from narrator.core.questions import Question, RollCall
from narrator.core.seats import only
from narrator.core.slots import SeatSlot
from narrator.games.ded.commands import Hold
from narrator.games.ded.questions import card_slot, move
from narrator.games.ded.roles import ROLE
from narrator.games.ded.roles.voodoo_master import which_card
from narrator.games.ded.square import Square, card_name
from narrator.games.ded.town import Town


def deal(town: Town, chance: Chance) -> None:
    town.dealt = True
    cards = chance.shuffled("deal", town.deck)
    town.cards = {seat: ROLE[card].card() for seat, card in zip(town.seats, cards, strict=True)}


def roll_call(town: Town) -> RollCall:
    secrets = tuple((seat, which_card(town, seat)) for seat in town.seats)
    return RollCall(Line("ded.deal.roll-call"), secrets)


def legend(square: Square) -> list[Line]:
    return [
        Line("ded.learn.number", card=card_name(card), n=ROLE[card].number)
        for card in square.possible_cards
    ]


def poll(town: Town) -> Question:
    waiting = tuple(seat for seat in town.seats if seat not in town.keyed)
    holder = SeatSlot("seat", waiting, actor=True, refusal=Line("ded.refused.keyed-already"))
    hold = move(Hold, holder, card_slot(town.possible_cards, "ded.refused.not-in-deck"))
    return Question(Line("ded.learn.ask"), (hold,), to=only(waiting), polled=waiting)


def adds_up(town: Town) -> bool:
    """Asked only once everybody has keyed, since an earlier no would say whose card was wrong."""
    return Counter(town.keyed.values()) == Counter(town.deck)


def take_keyed(town: Town) -> None:
    """Seat the cards as they were keyed. In a correction, a card that moves keeps its history."""
    keyed, town.keyed = town.keyed, {}
    held = town.cards or {
        s: ROLE[card].card() for s, card in zip(town.seats, town.deck, strict=True)
    }
    moved = [seat for seat in town.seats if held[seat].id != keyed[seat]]
    loose = [held[seat] for seat in moved]
    for seat in moved:
        held[seat] = loose.pop([card.id for card in loose].index(keyed[seat]))
    town.cards = held
    town.look_at_cards()
