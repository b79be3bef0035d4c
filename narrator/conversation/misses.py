"""What is said to words that are not understood, are in doubt, or belong to another moment."""

from collections.abc import Iterator, Sequence

from narrator.conversation.prompt import Draft, Prompt
from narrator.core.lines import Fact, Line
from narrator.core.questions import YES_NO
from narrator.core.seats import Player
from narrator.core.slots import ChoiceSlot, NumberSlot, SeatSlot

_CHECK_SECONDS = 8  # for a reply to "did you say…?"


def check(question: Line, guess: Draft) -> Prompt:
    """Asked in front of the open prompts, so that the right answer will do as well as a no."""
    return Prompt(question, YES_NO, explained=False, patience=_CHECK_SECONDS, guess=guess)


def do_you_mean(guess: Draft, prompt: Prompt, players: Sequence[Player]) -> Line:
    """A direct answer needs no label."""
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


def not_now(prompt: Prompt, players: Sequence[Player]) -> Line:
    """Says what has to come first."""
    if prompt.polled:
        return Line("refused.first", who=players[prompt.polled[0] - 1])
    if prompt.line and not prompt.chatty:
        return Line("refused.still-asking", question=prompt.line)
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
