"""What the game asks in each phase."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from narrator.core.commands import Command, Done, DrawLots, Pick
from narrator.core.lines import Fact, Line, verbatim
from narrator.core.questions import YES_NO, Key, Move, Premise, Question
from narrator.core.seats import NOBODY, TABLE, Seat
from narrator.core.slots import ChoiceSlot, NumberSlot, Option, SeatSlot, Slot
from narrator.games.dead_grandma import commands as do
from narrator.games.dead_grandma import view
from narrator.games.dead_grandma.cards import name as card_name
from narrator.games.dead_grandma.rules import HIGHEST, LOWEST, NO_CARD, STEAL_COSTS, WILD
from narrator.games.dead_grandma.state import Family, Phase


def _ask(name: str, **facts: Fact) -> Line:
    return Line(f"dead-grandma.ask.{name}", **facts)


def _id(family: Family, name: str) -> str:
    return f"round-{len(family.results) + 1}/{name}"


def _rule(name: str) -> Line:
    return Line(f"dead-grandma.refused.{name}")


def _move(command: type[Command], *slots: Slot, key: Key | int | None = None) -> Move:
    return Move(command, slots, key=key, label=Line(f"dead-grandma.move.{command.verb}"))


def cost_value(numbers: Sequence[int]) -> str:
    return "-".join(map(str, sorted(numbers)))


# A steal's cost is keyed as its cards: 77, or 567.
_COST = ChoiceSlot(
    "cost",
    tuple(
        Option(cost_value(cards), int("".join(map(str, cards))), verbatim(cards))
        for cards in STEAL_COSTS
    ),
    read_out=False,
    prompt=_ask("cost"),
    refusal=_rule("steal-cost"),
)


def _color(family: Family) -> ChoiceSlot:
    colors = family.rules.colors
    options = tuple(
        Option(color, n, verbatim(color), (color,)) for n, color in enumerate(colors, 1)
    )
    refusal = Line("dead-grandma.refused.no-such-color", colors=colors)
    return ChoiceSlot("color", options, prompt=_ask("color"), refusal=refusal)


def _in_round(family: Family, name: str, prompt: str) -> SeatSlot:
    return SeatSlot(name, family.round.seats, prompt=_ask(prompt), refusal=_rule("sudden-death"))


def _most_spoiled(family: Family) -> Question:
    moves = (_move(Pick, SeatSlot("seat", family.seats)), _move(DrawLots, key=Key.ENTER))
    return Question("most-spoiled", _ask("most-spoiled"), moves, to=TABLE)


def _prize(family: Family) -> Question:
    end = replace(_move(do.EndGame), read_back="dead-grandma.read-back.end-game")
    moves = (_move(do.Prize, _color(family)),)
    return Question(_id(family, "prize"), _ask("prize"), moves, to=TABLE, rulings=(end,))


def _which_green(family: Family) -> Question:
    return Question(_id(family, "which-green"), _ask("which-green"), YES_NO, to=TABLE)


def _poll(
    family: Family, name: str, seats: Sequence[Seat], shown: Collection[Seat], card: NumberSlot
) -> Question:
    owing = tuple(seat for seat in seats if seat not in shown)
    who = SeatSlot("seat", owing, actor=True, prompt=_ask("whose"), refusal=_rule("one-card"))
    return Question(
        _id(family, name), _ask(name), (_move(do.Bid, who, card),), to=TABLE, polled=owing
    )


def _bids(family: Family) -> Question:
    card = NumberSlot("number", LOWEST, HIGHEST, prompt=_ask("number"), refusal=_rule("bid"))
    return _poll(family, "bids", family.round.seats, family.round.bids, card)


def _tiebreaker(family: Family) -> Question:
    card = NumberSlot("number", NO_CARD, HIGHEST, prompt=_ask("number"), refusal=_rule("tiebreak"))
    return _poll(family, "tiebreaker", family.tableau.leaders, family.round.tiebreaker, card)


def _shame(family: Family, by: SeatSlot) -> Move:
    owner = SeatSlot(
        "target", family.seats, others=not family.rules.shame_own, prompt=_ask("owner")
    )
    uncovered = {seat: set(family.estate.uncovered(seat)) for seat in family.seats}
    implied = tuple((seat, min(colors)) for seat, colors in uncovered.items() if len(colors) == 1)
    color = replace(_color(family), implied=implied)
    if not family.can_shame(family.round.turn):  # ask nothing, so the refusal comes at once
        owner, color = replace(owner, default=family.seats[0]), replace(color, default=WILD)
    return _move(do.Shame, by, owner, color, key=5)


def _to_be_blocked(family: Family) -> Premise | None:
    if not (chain := family.round.chain):
        return None
    if chain.blocked:
        return Premise(_ask("block-the-block"), (("card", do.Block.verb),))
    played = chain.card.values
    players = (("other", played["by"]), ("target", played.get("target", NOBODY)))
    return Premise(
        _ask("block-that", card=card_name(family, chain.card)),
        (("card", chain.card.verb), *(each for each in players if each[1] != NOBODY)),
    )


def _plays(family: Family) -> Question:
    called, turn = family.rules.call_turns, family.round.turn
    actor = replace(_in_round(family, "by", "by"), actor=True)
    anyone = replace(actor, default=NOBODY)
    # A called turn names its player. Otherwise the player is asked for only where it matters.
    by = replace(actor, default=turn)
    named = by if called else actor
    target = _in_round(family, "target", "target")
    other = replace(target, others=True, prompt=_ask("other"))
    mark = replace(other, prompt=_ask("mark"))
    cards = (
        _move(do.PlusTwo, by, target, key=1),
        _move(do.MinusTwo, by, target, key=2),
        _move(do.Invert, by, key=3),
        _move(do.Swap, named, other, key=4),
        _shame(family, by),
        replace(_move(do.Block, anyone, key=6), premise=_to_be_blocked(family)),
    )
    draw = _move(do.Draw, by, key=7)
    block_draw = _move(do.BlockDraw, anyone)
    set_total = _move(do.SetTotal, target, NumberSlot("total", -20, 50, prompt=_ask("total")))
    if called:
        moves = (_move(do.Pass, by, key=Key.ENTER), *cards, draw)
        steal = _move(do.Steal, by, mark, _COST, key=8)
        line = _ask("turn", who=family.player(turn))
        rulings = (set_total, block_draw)
        return Question(
            _id(family, f"turn/seat-{turn}"),
            line,
            (*moves, steal),
            to=TABLE,
            rulings=rulings,
            chatty=True,
        )
    steal = _move(do.Steal, by, mark, replace(_COST, default=""))
    return Question(
        _id(family, "plays"),
        _ask("plays", lead=view.lead(family)),
        (_move(Done, key=Key.ENTER), *cards),
        to=TABLE,
        rulings=(set_total, block_draw, replace(draw, key=None), steal, _move(do.Pass, named)),
        chatty=True,
    )


def corrections(family: Family, phase: Phase) -> tuple[Move, ...]:
    """The rulings that mend a bid or a possession."""
    owner, color = SeatSlot("target", family.seats, prompt=_ask("owner")), _color(family)
    bidder = SeatSlot(
        "target", tuple(sorted(family.round.bids)), prompt=_ask("whose"), refusal=_rule("no-bid")
    )
    number = NumberSlot("number", LOWEST, HIGHEST, prompt=_ask("number"), refusal=_rule("bid"))
    moves = []
    if bidder.seats and phase in (Phase.BIDDING, Phase.PLAYING):
        moves.append(_move(do.CorrectBid, bidder, number))
    if family.results:
        really = replace(color, name="really", prompt=_ask("really"))
        moves.append(_move(do.Recolor, owner, color, really))
        moves += (_move(kind, owner, color) for kind in (do.GivePossession, do.TakePossession))
    return tuple(moves)


QUESTIONS: dict[Phase, Callable[[Family], Question]] = {
    Phase.MOST_SPOILED: _most_spoiled,
    Phase.PRIZE: _prize,
    Phase.WHICH_GREEN: _which_green,
    Phase.BIDDING: _bids,
    Phase.PLAYING: _plays,
    Phase.TIEBREAKER: _tiebreaker,
}
