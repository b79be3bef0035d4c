"""Seven players at a virtual keypad table, as far as the first night."""

from narrator.core.questions import YES_NO
from narrator.games.ded.roles import ROLE
from tests.support.virtual import keys

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]
CARDS = ["reaper", "reaper-hunter", "archangel", *["jo-schmo"] * 4]


def until_night(night):
    for _ in range(20):
        prompt = night.prompt
        if night.view.dark:
            return
        if prompt.polled:
            yield keys(f"{ROLE[CARDS[prompt.polled[0] - 1]].number}\n")
        elif prompt.direct:
            yield keys("1\n")  # the rehearsal
        else:
            yield keys("-" if prompt.moves == YES_NO else "\n")
    raise AssertionError("Night never fell.")


def pick(night, seat):
    return keys(f"{seat}\n" * (2 if night.focus.twice else 1))


def until_council(night):
    """Di is killed."""
    yield from until_night(night)
    yield pick(night, 4)
    yield pick(night, 1)
    while night.prompt.line.key.startswith(("masked", "private")):
        yield keys("1\n" if night.prompt.direct else "\n")
    yield pick(night, 3)
    yield keys("-")
