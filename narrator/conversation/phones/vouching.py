"""Asking the table aloud about a new phone, when no other phone is there to answer for it."""

from narrator.conversation.frames.ask import confirm
from narrator.conversation.frames.frame import Steps
from narrator.conversation.phones.seats import PhoneSeats
from narrator.conversation.prompt import PATIENCE


def vouch_aloud(seats: PhoneSeats) -> Steps[None]:
    """One claim is enough: once a phone is in, it can answer for the others."""
    while claim := seats.for_the_table():
        seats.asking = True
        try:
            agreed = yield from confirm(seats.question(claim), patience=PATIENCE)
        finally:
            seats.asking = False
        if claim in seats.contested():
            seats.settle(claim, agreed=agreed)
            if agreed:
                return
