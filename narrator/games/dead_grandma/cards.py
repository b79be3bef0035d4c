"""The action cards and the steal: when each may be played, what it does, and what is said of it."""

from dataclasses import replace

from narrator.core.errors import Refusal
from narrator.core.lines import Fact, Line
from narrator.core.seats import Seat
from narrator.games.dead_grandma import commands as do
from narrator.games.dead_grandma.state import Family, Tableau


def refusal(rule: str, **facts: Fact) -> Refusal:
    return Refusal(Line(f"dead-grandma.refused.{rule}", **facts))


def check_turn(family: Family, play: do.Play) -> None:
    """Holds for everything but a Block."""
    round_ = family.round
    if play.by in round_.passed:
        raise refusal("passed", who=family.player(play.by))
    if family.rules.call_turns and play.by != round_.turn:
        raise refusal("out-of-turn", who=family.player(round_.turn))
    if isinstance(play, do.Swap | do.Steal) and play.by == play.target:
        raise refusal(f"{play.verb}-self")
    if isinstance(play, do.Shame):
        _check_shame(family, play)


def _check_shame(family: Family, shame: do.Shame) -> None:
    if not family.can_shame(shame.by):
        raise refusal("nowhere-to-go" if family.rules.shame_own else "nowhere-else-to-go")
    if shame.by == shame.target and not family.rules.shame_own:
        raise refusal("shame-own")
    if shame.color not in family.estate.uncovered(shame.target):
        owned = shame.color in family.estate.possessions[shame.target]
        who = family.player(shame.target)
        raise refusal("must-move" if owned else "not-owned", who=who, color=shame.color)


def after(card: do.Play, tableau: Tableau) -> Tableau:
    totals = dict(tableau.totals)
    match card:
        case do.PlusTwo():
            totals[card.target] += 2
        case do.MinusTwo():
            totals[card.target] -= 2
        case do.Swap():
            totals[card.by], totals[card.target] = totals[card.target], totals[card.by]
            other = {card.by: card.target, card.target: card.by}
            moved = {bid: other.get(seat, seat) for bid, seat in tableau.bid_with.items()}
            return replace(tableau, totals=totals, bid_with=moved)
        case do.Invert():
            return replace(tableau, inverted=not tableau.inverted)
        case do.Shame():
            return replace(tableau, estate=tableau.estate.shaming(card.target, card.color))
    return replace(tableau, totals=totals)


def name(family: Family, card: do.Play) -> Line:
    """The card as a Block reads it back."""
    key = f"dead-grandma.card.{card.verb}"
    if isinstance(card, do.PlusTwo | do.MinusTwo | do.Swap | do.Shame):
        return Line(key, who=family.player(card.target))
    return Line(key)


def heard(family: Family, card: do.Play) -> Line:
    """Said first, so that a card that was misheard is noticed."""
    key = f"dead-grandma.heard.{card.verb}"
    if isinstance(card, do.Swap):
        return Line(key, who=family.player(card.by), other=family.player(card.target))
    if isinstance(card, do.PlusTwo | do.MinusTwo):
        return Line(key, who=family.player(card.target))
    return Line(key)


def changes(family: Family, card: do.Play) -> list[Line]:
    """How things now stand where the card touched them, whether it holds or is blocked."""
    match card:
        case do.PlusTwo() | do.MinusTwo():
            return unless_leading(family, card.target)
        case do.Swap():
            return unless_leading(family, card.by, card.target)
        case do.Invert():
            return [direction(family)]
        case do.Shame():
            return [disappointment(family)]
    return []


def unless_leading(family: Family, *seats: Seat) -> list[Line]:
    """Their totals. A leader's is left out, since who leads is always said next."""
    return [total(family, seat) for seat in seats if seat not in family.tableau.leaders]


def total(family: Family, seat: Seat) -> Line:
    return Line("dead-grandma.total", who=family.player(seat), total=family.tableau.totals[seat])


def direction(family: Family) -> Line:
    return Line(f"dead-grandma.direction.{'lowest' if family.tableau.inverted else 'highest'}")


def disappointment(family: Family) -> Line:
    if family.estate.disappointment is None:
        return Line("dead-grandma.disappointment.middle")
    seat, index = family.estate.disappointment
    color = family.estate.possessions[seat][index]
    return Line("dead-grandma.disappointment.covers", who=family.player(seat), color=color)
