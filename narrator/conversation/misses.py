"""What is said to words that are not understood, are in doubt, or belong to another moment."""

from collections.abc import Container, Iterator, Sequence

from narrator.conversation.prompt import Draft, Prompt
from narrator.core.lines import Fact, Line
from narrator.core.seats import Player
from narrator.core.slots import ChoiceSlot, NumberSlot, SeatSlot


def do_you_mean(
    guess: Draft, prompt: Prompt, players: tuple[Player, ...], written: Container[str]
) -> Line:
    """The question about a guess: the move's own, if it is among the `written` lines."""
    move, facts = guess.move, guess.facts(players)
    if move.premise:
        return move.premise.question
    if move.read_back and len(facts) == len(move.slots):
        return Line(move.read_back, **facts)
    named = [name for name in facts if not (move.actor and name == move.actor.name)]
    for names in (facts, named):
        if (key := "-".join((f"guess.{move.command.verb}", *names))) in written:
            return Line(key, **facts)
    if len(facts) == 1 and prompt.direct and prompt.direct[0] is move:  # it needs no label
        return Line("heard.guess", guess=next(iter(facts.values())))
    return Line("heard.guess", guess=guess.summary(players))


def examples(prompt: Prompt) -> tuple[Fact, ...]:
    """Two things that would work now, or the range of a number."""
    if prompt.direct and isinstance(slot := prompt.direct[1], NumberSlot):
        return (Line("heard.a-number", low=slot.low, high=slot.high),)
    return (*_examples(prompt), Line("aside.help"))[:2]


def still_asking(prompt: Prompt, players: Sequence[Player]) -> Line:
    """The refusal of a move that must wait, which asks the open question again."""
    if prompt.line and not prompt.polled:
        return Line("refused.still-asking", question=prompt.line)
    return other_moment(prompt, players)


def other_moment(prompt: Prompt, players: Sequence[Player]) -> Line:
    """The same, saying whose turn it is or what would work now."""
    if prompt.polled:
        return Line("refused.first", who=players[prompt.polled[0] - 1])
    return Line("refused.other-moment", examples=examples(prompt))


def _examples(prompt: Prompt) -> Iterator[Fact]:
    direct, slot = prompt.direct or (None, None)
    match slot:
        case SeatSlot(nobody=nobody):  # to name a player would be to nominate them
            yield from (Line("heard.a-player"), *[Line("word.nobody")] * nobody)
        case ChoiceSlot(options=options):
            yield from (option.label for option in options)
    yield from (move.title for move in prompt.moves if move is not direct)
