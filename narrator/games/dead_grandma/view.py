"""A game's public facts, as lines and as a board. Bids show only once they are all in."""

from narrator.core.board import AT_ONCE, Board, Chapter, Place, Prop, Token, winners_prop
from narrator.core.commands import Command
from narrator.core.lines import Line
from narrator.core.seats import NOBODY, Seat
from narrator.games.dead_grandma import cards
from narrator.games.dead_grandma.commands import Block
from narrator.games.dead_grandma.state import Family, Phase, Result

_TITLES = {
    Phase.OPENING: "set-up",
    Phase.MOST_SPOILED: "set-up",
    Phase.PRIZE: "prize",
    Phase.WHICH_GREEN: "prize",
    Phase.BIDDING: "bidding",
    Phase.PLAYING: "playing",
    Phase.TIEBREAKER: "tiebreaker",
    Phase.OVER: "over",
}
_BIDS = "dead-grandma.bids"
_ENDING = "dead-grandma.story.ending"  # it names nobody, so all the totals go together


def board(family: Family, phase: Phase) -> Board:
    places = tuple(_place(family, player.seat, phase) for player in family.players)
    timeline = tuple(
        Chapter(Line("dead-grandma.board.round", number=number), (_recalled(family, result),))
        for number, result in enumerate(family.results, start=1)
        if phase is Phase.OVER
    )
    notes = () if phase is Phase.OVER else tuple(_middle(family))
    return Board(_title(family, phase), places, notes, timeline, _props(family, phase), (_BIDS,))


def status(family: Family, phase: Phase) -> list[Line]:
    lines = [Line("dead-grandma.status.phase", phase=_title(family, phase))]
    lines += _middle(family)
    lines += [cards.total(family, seat) for seat in family.tableau.totals]
    lines += [
        Line("dead-grandma.status.owns", who=family.player(seat), colors=colors)
        for seat, colors in family.estate.possessions.items()
        if colors
    ]
    if family.estate.disappointment:
        lines.append(cards.disappointment(family))
    return lines + one_away(family)


def lead(family: Family) -> Line:
    leaders = family.tableau.leaders
    key = "level" if len(leaders) > 1 else "lowest" if family.tableau.inverted else "highest"
    total = family.tableau.totals[leaders[0]]
    return Line(f"dead-grandma.lead.{key}", who=family.names(leaders), total=total)


def one_away(family: Family) -> list[Line]:
    close = tuple(seat for seat in family.seats if family.estate.one_away(seat))
    said = close and not family.winners and not family.round.sudden_death
    return [Line("dead-grandma.one-away", who=family.names(close))] if said else []


def prizes(colors: tuple[str, ...]) -> tuple[Line, ...]:
    return tuple(Line("dead-grandma.possession", color=color) for color in colors)


def _title(family: Family, phase: Phase) -> Line:
    if family.round.sudden_death and phase is not Phase.OVER:
        return Line("dead-grandma.phase.sudden-death")
    return Line(f"dead-grandma.phase.{_TITLES[phase]}", number=len(family.results) + 1)


def _middle(family: Family) -> list[Line]:
    lines = []
    if family.round.sudden_death:
        lines.append(Line("dead-grandma.status.sudden-death", who=family.names(family.round.seats)))
    elif family.pile:
        lines.append(Line("dead-grandma.status.pile", prizes=prizes(family.pile)))
    if family.tableau.inverted:
        lines.append(cards.direction(family))
    return lines


def _props(family: Family, phase: Phase) -> tuple[Prop, ...]:
    if phase is Phase.OVER:
        return (winners_prop(family.names(family.winners), "dead-grandma.win.game"),)
    props = [
        Prop("prize", label, value=color, told_in=AT_ONCE)
        for color, label in zip(family.pile, prizes(family.pile), strict=True)
    ]
    if family.tableau.inverted:
        props.append(Prop("inverted", cards.direction(family)))
    if chain := family.round.chain:
        props.append(_card(chain.card))
        if chain.blocked:
            props.append(_card(Block(NOBODY)))
    if close := one_away(family):
        seats = tuple(filter(family.estate.one_away, family.seats))
        props.append(Prop("one-away", close[0], seats=seats, told_in=(close[0].key,)))
    return tuple(props)


def _card(card: Command) -> Prop:
    target = int(card.values.get("target", NOBODY))
    label = Line(f"dead-grandma.move.{card.verb}")
    seats = (target,) if target else ()
    return Prop("card", label, value=card.verb, seats=seats, told_in=AT_ONCE)


def _place(family: Family, seat: Seat, phase: Phase) -> Place:
    if seat in family.gone:
        return Place(family.player(seat), out=True, gone=True, told_in=AT_ONCE)
    round_, estate, over = family.round, family.estate, phase is Phase.OVER
    note = "passed" if seat in round_.passed else "to-play" if seat == round_.turn else None
    if not (seat in round_.seats or round_.sudden_death):
        note = "waiting"
    return Place(
        family.player(seat),
        out=round_.sudden_death and seat not in round_.seats and not over,
        marked=seat in (family.winners or family.tableau.leaders),
        note=Line(f"dead-grandma.board.{note}") if note and not over else None,
        score=_total(family, seat, phase),
        tokens=tuple(
            Token(color, estate.covered(seat, n))
            for n, color in enumerate(estate.possessions[seat])
        ),
        told_in=(_ENDING,) if over else (_BIDS, "dead-grandma.total", "dead-grandma.result."),
    )


def _total(family: Family, seat: Seat, phase: Phase) -> int | None:
    """The winning total stays until the next prize is named. At the end it would look a score."""
    last = family.results[-1] if family.results else None
    if last and last.winner == seat and phase is Phase.PRIZE:
        return last.totals[seat]
    return None if phase is Phase.OVER else family.tableau.totals.get(seat)


def _recalled(family: Family, result: Result) -> Line:
    if result.winner == NOBODY:
        return Line("dead-grandma.result.nobody")
    who = family.player(result.winner)
    return Line("dead-grandma.board.won", who=who, prizes=stake(result))


def stake(result: Result) -> tuple[Line, ...]:
    return prizes(result.prizes) or (Line("dead-grandma.result.sudden-death"),)


def summary(family: Family) -> dict[str, object]:
    owned = family.estate.possessions.items()
    possessions = {family.player(seat).label: list(colors) for seat, colors in owned}
    return {"round": len(family.results) + 1, "possessions": possessions}
