"""Who goes out: protections, action cards, direct deaths, and the deaths that follow from them."""

from narrator.core.lines import Line
from narrator.core.seats import NOBODY, Seat
from narrator.games.ded.roles import nosey_neighbor, roles_in
from narrator.games.ded.secret_state import Cause, Deaths, SecretState
from narrator.games.ded.state import REAPER, card_name


def weigh_attack(town: SecretState) -> Seat:
    """Line up those who must be offered a card, and return whoever was rescued, or nobody.

    A caught Nosey Neighbor is told of like any victim, and in seat order, so that one who
    cheats death is not given away.
    """
    victim = town.round.picks.get(REAPER, NOBODY)
    attacked = nosey_neighbor.caught(town)
    rescued = NOBODY
    if victim != NOBODY and victim not in attacked:
        savior = next((role for role in roles_in(town.deck) if role.saves(town, victim)), None)
        if savior:
            rescued = victim
            town.record(f"saved.{savior.id}", highlight=True, who=town.player(victim))
        else:
            attacked.add(victim)
    town.round.to_ask = sorted(attacked)
    return rescued


def card_works(town: SecretState, seat: Seat) -> bool:
    """Judged before anybody goes out, so a Judge or Punk who is about to die still locks it."""
    lock = next((role for role in roles_in(town.deck) if role.locks(town, seat)), None)
    if lock:
        town.record("card-locked", highlight=True, who=town.player(seat), by=card_name(lock.id))
    else:
        town.record("card-worked", who=town.player(seat))
    return lock is None


def night_deaths(town: SecretState) -> Deaths:
    deaths: Deaths = {}
    for role in roles_in(town.deck):
        deaths |= role.strikes(town)
    return deaths | dict.fromkeys(town.round.killed, Cause.KILLED)


def evening_deaths(town: SecretState) -> Deaths:
    deaths: Deaths = {}
    for role in roles_in(town.deck):
        deaths |= role.after_council(town)
    return deaths


def put_out(town: SecretState, direct: Deaths) -> Deaths:
    """Put out these players and all who follow from them, and return the whole toll."""
    roles = roles_in(town.deck)
    # A ruling at dawn may have got there first.
    deaths = {seat: cause for seat, cause in direct.items() if seat not in town.out}
    unexamined = list(deaths)
    while unexamined:
        seat = unexamined.pop(0)
        for role in roles:
            for other, cause in role.drags(town, seat, deaths[seat]).items():
                if other not in deaths and other not in town.out:
                    deaths[other] = cause
                    unexamined.append(other)
    for seat in sorted(deaths):  # the order of `out` is public, so it must not follow the causes
        town.put_out(seat, town.cards[seat].id)
    for seat, cause in deaths.items():
        town.record(f"out.{cause}", highlight=not cause.is_public, who=town.player(seat))
    return deaths


def aftermath(town: SecretState, deaths: Deaths) -> list[Line]:
    return [line for role in roles_in(town.deck) for line in role.aftermath(town, deaths)]


def morning_chore(town: SecretState) -> Line | None:
    return next(filter(None, (role.morning_chore(town) for role in roles_in(town.deck))), None)
