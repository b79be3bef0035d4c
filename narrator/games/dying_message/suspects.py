"""The row of six suspects, known by letter or by the names of friends."""

from collections.abc import Sequence

from narrator.core.errors import UserError
from narrator.core.lines import Line, verbatim
from narrator.core.names import clean_name, fold
from narrator.core.slots import ChoiceSlot, Option

LETTERS = ("A", "B", "C", "D", "E", "F")
NO_GUESS = "none"


def read_friends(text: str) -> tuple[str, ...]:
    names = tuple(clean_name(name) for name in text.split(",") if name.strip())
    if names and len(names) != len(LETTERS):
        raise UserError(f"The house rule suspects takes six names, not {len(names)}.")
    for count, name in enumerate(names):
        if is_taken(name, names[:count]):
            raise UserError(f"Two suspects would answer to {name}. Give one a longer name.")
    return names


def is_taken(name: str, earlier: Sequence[str]) -> bool:
    """Whether the next suspect's name already means another, as a name, letter or position."""
    others = [(letter, str(n + 1)) for n, letter in enumerate(LETTERS) if n != len(earlier)]
    return fold(name) in {fold(word) for words in (earlier, *others) for word in words}


def suspect(letter: str, friends: Sequence[str]) -> Line:
    if letter == NO_GUESS:
        return Line("dying-message.suspect.none")
    if friends:
        return verbatim(friends[LETTERS.index(letter)])
    return Line(f"dying-message.suspect.{letter.lower()}")


def suspect_slot(friends: Sequence[str], *, optional: bool) -> ChoiceSlot:
    options = [
        Option(letter, n + 1, suspect(letter, friends), tuple(friends[n : n + 1]))
        for n, letter in enumerate(LETTERS)
    ]
    if optional:
        options.append(Option(NO_GUESS, 0, suspect(NO_GUESS, friends)))
    return ChoiceSlot(
        "suspect",
        tuple(options),
        read_out=False,
        prompt=Line("dying-message.ask.suspect"),
        refusal=Line("dying-message.refused.no-such-suspect"),
    )
