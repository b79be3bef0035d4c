"""Putting a round right after a correction, a leaver or a newcomer.

None of these can be blocked, and a Block of the card before would bring the old state back.
"""

from dataclasses import replace

from narrator.core.seats import NOBODY, Seat
from narrator.games.dead_grandma.commands import CorrectBid
from narrator.games.dead_grandma.estate import Estate
from narrator.games.dead_grandma.state import Family


def correct_bid(family: Family, ruling: CorrectBid) -> None:
    """The difference goes to whichever total a Swap has since put that bid in."""
    tableau, bids = family.tableau, family.round.bids
    holder = tableau.bid_with.get(ruling.target, NOBODY)
    if holder in tableau.totals:
        total = tableau.totals[holder] + ruling.number - bids[ruling.target]
        family.tableau = replace(tableau, totals={**tableau.totals, holder: total})
    bids[ruling.target] = ruling.number
    family.round.chain = None


def set_estate(family: Family, estate: Estate) -> None:
    family.tableau = replace(family.tableau, estate=estate)
    family.round.chain = None


def remove_player(family: Family, seat: Seat) -> None:
    round_ = family.round
    if seat in family.tableau.leaders:  # a tie that they were in is settled afresh
        round_.tiebreaker.clear()
    round_.seats = tuple(other for other in round_.seats if other != seat)
    round_.bids.pop(seat, None)
    round_.passed.discard(seat)
    if round_.turn == seat:
        round_.turn = round_.next_after(seat)
    totals = {other: total for other, total in family.tableau.totals.items() if other != seat}
    family.tableau = replace(family.tableau, totals=totals)
    set_estate(family, family.estate.among(family.seats))


def add_player(family: Family, seat: Seat) -> None:
    """They play in this round too, unless its bids have been turned over."""
    if not family.tableau.totals:
        family.round.seats = tuple(sorted((*family.round.seats, seat)))
    set_estate(family, family.estate.among(family.seats))
