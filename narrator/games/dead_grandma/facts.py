"""Answers to questions about how the game stands. Bids are told only once they are all in."""

from narrator.core.lines import Fact, Line
from narrator.core.seats import Seat
from narrator.games.dead_grandma import cards, view
from narrator.games.dead_grandma.state import Family


def fact(family: Family, name: str, seat: Seat) -> list[Line]:
    totals = family.tableau.totals
    match name:
        case "leader" if totals:
            return [view.lead(family)]
        case "scores" if totals:
            return [cards.total(family, each) for each in totals]
        case "bids":
            return [_bids(family) if totals else _line("no-bids")]
        case "possessions" | "leader" | "scores":
            return _possessions(family)
        case "about":
            return [*([cards.total(family, seat)] if seat in totals else []), _owns(family, seat)]
        case "whose-turn" if family.starter:
            turn = family.round.turn
            return [_line("turn" if turn else "starter", who=family.player(turn or family.starter))]
        case "prize" if family.pile:
            return [Line("dead-grandma.status.pile", prizes=view.prizes(family.pile))]
        case "last-card" if chain := family.round.chain:
            return [
                _line("blocked" if chain.blocked else "last", card=cards.name(family, chain.card))
            ]
    always = {
        "direction": cards.direction(family),
        "round": _line("round", n=len(family.results) + 1),
    }
    return [always[name]] if name in always else []


def _bids(family: Family) -> Line:
    bids = sorted(family.round.bids.items())
    return _line("bids", bids=tuple(_line("bid", who=family.player(s), number=n) for s, n in bids))


def _possessions(family: Family) -> list[Line]:
    owners = [seat for seat, colors in family.estate.possessions.items() if colors]
    lines = [_owns(family, seat) for seat in owners] or [_line("none-owned")]
    return [*lines, cards.disappointment(family), *view.one_away(family)]


def _owns(family: Family, seat: Seat) -> Line:
    if colors := family.estate.possessions[seat]:
        return Line("dead-grandma.status.owns", who=family.player(seat), colors=colors)
    return _line("owns-nothing", who=family.player(seat))


def _line(name: str, **facts: Fact) -> Line:
    return Line(f"dead-grandma.fact.{name}", **facts)
