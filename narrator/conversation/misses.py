"""What is said to words that are not understood, are in doubt, or belong to another moment."""

from collections.abc import Iterator, Sequence

from narrator.conversation.prompt import Draft, Prompt
from narrator.core.lines import Fact, Line
from narrator.core.seats import Player
from narrator.core.slots import ChoiceSlot, NumberSlot, SeatSlot


def do_you_mean(guess: Draft, prompt: Prompt, players: Sequence[Player]) -> Line:
    """The question about a guess. A direct answer needs no label."""
    values = tuple(guess.facts(tuple(players)).values())
    if not (values and prompt.direct and prompt.direct[0] is guess.move):
        return Line("heard.guess", guess=guess.summary(tuple(players)))
    first, *rest = values
    return Line(
        "heard.guess", guess=Line("heard.move", move=first, values=(*rest,)) if rest else first
    )


def examples(prompt: Prompt, players: Sequence[Player]) -> tuple[Fact, ...]:
    """Two things that would work now, or the range of a number."""
    if prompt.direct and isinstance(slot := prompt.direct[1], NumberSlot):
        return (Line("heard.a-number", low=slot.low, high=slot.high),)
    return (*_examples(prompt, players), Line("aside.help"))[:2]


def still_asking(prompt: Prompt, players: Sequence[Player]) -> Line:
    """The refusal of a move that must wait, which asks the open question again."""
    if prompt.line and not prompt.polled:
        return Line("refused.still-asking", question=prompt.line)
    return other_moment(prompt, players)


def other_moment(prompt: Prompt, players: Sequence[Player]) -> Line:
    """The same, saying whose turn it is or what would work now."""
    if prompt.polled:
        return Line("refused.first", who=players[prompt.polled[0] - 1])
    return Line("refused.other-moment", examples=examples(prompt, players))


def _examples(prompt: Prompt, players: Sequence[Player]) -> Iterator[Fact]:
    direct, slot = prompt.direct or (None, None)
    match slot:
        case SeatSlot(seats=[first, *_] as seats, nobody=nobody):
            yield players[first - 1]
            yield Line("word.nobody") if nobody else players[seats[-1] - 1]
        case ChoiceSlot(options=options):
            yield from (option.label for option in options)
    yield from (move.title for move in prompt.moves if move is not direct)
