"""Who goes out: protections, action cards, direct deaths, and the deaths that follow from them."""

from narrator.core.lines import Line
from narrator.core.seats import NOBODY, Seat
from narrator.games.ded.roles import nosey_neighbor, roles_in
from narrator.games.ded.secret_state import Cause, Deaths, SecretState
from narrator.games.ded.state import REAPER, card_name


def weigh_attack(state: SecretState) -> Seat:
    """Line up those who must be offered a card, and return whoever was rescued, or nobody.

    A caught Nosey Neighbor is told of like any victim, and in seat order, so that one who
    cheats death is not given away.
    """
    victim = state.round.picks.get(REAPER, NOBODY)
    attacked = nosey_neighbor.caught(state)
    rescued = NOBODY
    if victim != NOBODY and victim not in attacked:
        savior = next((role for role in roles_in(state.deck) if role.saves(state, victim)), None)
        if savior:
            rescued = victim
            state.record(f"saved.{savior.id}", highlight=True, who=state.player(victim))
        else:
            attacked.add(victim)
    state.round.to_ask = sorted(attacked)
    return rescued


def card_works(state: SecretState, seat: Seat) -> bool:
    """Judged before anybody goes out, so a Judge or Punk who is about to die still locks it."""
    lock = next((role for role in roles_in(state.deck) if role.locks(state, seat)), None)
    if lock:
        state.record("card-locked", highlight=True, who=state.player(seat), by=card_name(lock.id))
    else:
        state.record("card-worked", who=state.player(seat))
    return lock is None


def night_deaths(state: SecretState) -> Deaths:
    deaths: Deaths = {}
    for role in roles_in(state.deck):
        deaths |= role.strikes(state)
    return deaths | dict.fromkeys(state.round.killed, Cause.KILLED)


def evening_deaths(state: SecretState) -> Deaths:
    deaths: Deaths = {}
    for role in roles_in(state.deck):
        deaths |= role.after_council(state)
    return deaths


def put_out(state: SecretState, direct: Deaths) -> Deaths:
    """Put out these players and all who follow from them, and return the whole toll."""
    roles = roles_in(state.deck)
    # A ruling at dawn may have got there first.
    deaths = {seat: cause for seat, cause in direct.items() if seat not in state.out}
    unexamined = list(deaths)
    while unexamined:
        seat = unexamined.pop(0)
        for role in roles:
            for other, cause in role.drags(state, seat, deaths[seat]).items():
                if other not in deaths and other not in state.out:
                    deaths[other] = cause
                    unexamined.append(other)
    for seat in sorted(deaths):  # the order of `out` is public, so it must not follow the causes
        state.put_out(seat, state.cards[seat].id)
    for seat, cause in deaths.items():
        state.record(f"out.{cause}", highlight=not cause.is_public, who=state.player(seat))
    return deaths


def aftermath(state: SecretState, deaths: Deaths) -> list[Line]:
    return [line for role in roles_in(state.deck) for line in role.aftermath(state, deaths)]


def morning_chore(state: SecretState) -> Line | None:
    return next(filter(None, (role.morning_chore(state) for role in roles_in(state.deck))), None)
