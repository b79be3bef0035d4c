"""Evenings on virtual phones, whose owners tap whatever they are offered."""

from tests.support.virtual import wait
from tests.support.virtual_phones import PhoneEvening, tap

FIVE = ("Ana", "Ben", "Cy", "Di", "Ed")
_RATHER = ("yes", "done", "call-vote")


def evening(moves, names=("Ana", "Ben", "Cy"), run=PhoneEvening.menu, night=None):
    """These names join, and then all of `moves` must be made."""
    night, finished = night or PhoneEvening(), []

    def all_moves():
        for name in names:
            night.join(name)
        yield wait(1)
        yield from moves(night)
        finished.append(True)

    steps = all_moves()
    night.ended = run(night, steps)
    assert finished or not list(steps), night.texts[-5:]
    return night


def names(night):
    return [chair["name"] for chair in night.tv.state["display"]["chairs"]]


def offered(night, button):
    return [name for name, phone in night.phones.items() if phone.button(button)]


def claim_button(phone):
    return next((b["id"] for b in phone.page["menu"] if b["group"] == "claim"), None)


def wins_grandma(night, winner="Ana"):
    """From the first question of a game of Dead Grandma to its end."""
    yield tap(winner, "pick", seat=1)
    for _ in range(3):
        yield tap(winner, "prize", color="red")
        for name in offered(night, "bid"):
            yield tap(name, "bid", number=9 if name == winner else 5)
        yield tap(winner, "done")


def deal_ded(night):
    """From the menu until every phone has its card, with eyes open."""
    yield tap("Ana", "play", game="ded")
    seated = [phone for phone in night.phones.values() if phone.state["own"]["seat"]]
    while not all(phone.page["hand"] for phone in seated):
        asked = ((name, verb) for verb in _RATHER for name in offered(night, verb))
        yield tap(*next(asked))


def cards(night):
    """By name, of those whose phones show one."""
    return {
        name: phone.page["hand"][0] for name, phone in night.phones.items() if phone.page["hand"]
    }
