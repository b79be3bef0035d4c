"""Seven players at a virtual keypad table, as far as the first night."""

from narrator.core.questions import YES_NO
from tests.support.virtual import keys

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]
CARDS = ["reaper", "reaper-hunter", "archangel", *["jo-schmo"] * 4]


def until_night(night, cards=CARDS):
    """As far as the first choice, once its role has claimed its seats."""
    for _ in range(20):
        if night.view.dark:
            yield from claims(night, cards)
            return
        yield keys("-" if night.prompt.moves == YES_NO else "\n")
    raise AssertionError("Night never fell.")


def claims(night, cards=CARDS):
    """The role that is awake keys its seats, if it is asked for them."""
    while night.prompt and night.prompt.topic.startswith("ded.claim."):
        step = night.game.night_item.step
        seats = [seat for seat, card in enumerate(cards, start=1) if card == step.card]
        yield keys(f"{seats[step.part]}\n")


def pick(night, seat):
    return keys(f"{seat}\n" * (2 if night.focus.twice else 1))


def until_council(night):
    """Di is killed."""
    yield from until_night(night)
    yield pick(night, 4)
    yield from claims(night)
    yield pick(night, 1)
    while night.prompt.line.key.startswith(("masked", "private")):
        yield keys("1\n" if night.prompt.direct else "\n")
    yield from claims(night)
    yield pick(night, 3)
    yield keys("-")
