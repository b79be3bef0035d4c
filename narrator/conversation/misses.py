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
    direct = prompt.direct is not None and prompt.direct[0] is guess.move and len(values) == 1
    return Line("heard.guess", guess=values if direct else guess.summary(tuple(players)))


def examples(prompt: Prompt, players: Sequence[Player]) -> tuple[Fact, ...]:
    """Two things that would work now."""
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
        case NumberSlot(low=low, high=high):
            yield from (low, high)
        case ChoiceSlot(options=options):
            yield from (option.label for option in options)
    yield from (move.title for move in prompt.moves if move is not direct)
