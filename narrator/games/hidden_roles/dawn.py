"""Who goes out: protections, action cards, direct deaths, and the deaths that follow from them."""

from narrator.core.lines import Line
from narrator.core.seats import NOBODY, Seat
from narrator.games.hidden_roles.secret_state import KILLED, SENTENCED, Deaths, SecretState


def weigh_attack(state: SecretState) -> Seat:
    """Line up those who must be offered a card, and return whoever was rescued, or nobody.

    Anybody else whom the killers got is told of like their victim, and in seat order, so that one
    who cheats death is not given away.
    """
    victim, rescued = state.victim, NOBODY
    attacked = {seat for role in state.roles for seat in role.attacked(state)}
    if victim != NOBODY and victim not in attacked:
        if savior := next((role for role in state.roles if role.saves(state, victim)), None):
            rescued = victim
            state.note(savior.rescue(who=state.player(victim)), highlight=True)
        else:
            attacked.add(victim)
    state.round.to_ask = sorted(attacked)
    return rescued


def card_works(state: SecretState, seat: Seat) -> bool:
    """Judged before anybody goes out, so a role that is about to die still locks it."""
    lock = next((role for role in state.roles if role.locks(state, seat)), None)
    if lock:
        state.record("card-locked", highlight=True, who=state.player(seat), by=lock.name)
    else:
        state.record("card-worked", who=state.player(seat))
    return lock is None


def night_deaths(state: SecretState) -> Deaths:
    deaths: Deaths = {}
    for role in state.roles:
        deaths |= role.strikes(state)
    return deaths | dict.fromkeys(state.round.killed, KILLED)


def evening_deaths(state: SecretState) -> Deaths:
    deaths: Deaths = {}
    for role in state.roles:
        deaths |= role.after_council(state)
    return deaths


def put_out(state: SecretState, direct: Deaths) -> Deaths:
    """Put out these players and all who follow from them, and return the whole toll."""
    # A ruling at dawn may have got there first.
    deaths = {seat: cause for seat, cause in direct.items() if seat not in state.out}
    unexamined = list(deaths)
    while unexamined:
        seat = unexamined.pop(0)
        for role in state.roles:
            for other, cause in role.drags(state, seat, deaths[seat]).items():
                if other not in deaths and other not in state.out:
                    deaths[other] = cause
                    unexamined.append(other)
    for seat in sorted(deaths):  # the order of `out` is public, so it must not follow the causes
        card = state.cards[seat]
        state.put_out(seat, card.id, card.side)
        state.note_going(seat, sentenced=deaths[seat] == SENTENCED)
    for seat, cause in deaths.items():
        facts = {"who": state.player(seat), "by": cause.by}
        state.record(f"out.{cause.name}", highlight=not cause.is_public, **facts)
    return deaths


def aftermath(state: SecretState, deaths: Deaths) -> list[Line]:
    return [line for role in state.roles for line in role.aftermath(state, deaths)]


def morning_chore(state: SecretState) -> Line | None:
    return next(filter(None, (role.morning_chore(state) for role in state.roles)), None)
