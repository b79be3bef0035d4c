"""Seven players at a virtual phones table, as far as the first vote."""

from tests.support.ded_night import claims
from tests.support.virtual import keys
from tests.support.virtual_phones import PhoneNight, tap

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]
CARDS = ["reaper", "reaper", "reaper-hunter", "archangel", *["jo-schmo"] * 3]
RULES = {"deck": "reaper,reaper,reaper-hunter,archangel"}


def to_nightfall(night):
    all_have_phones = len(night.phones) == len(NAMES)
    if not all_have_phones:
        yield keys("\n")
    yield tap(1, "done")
    if night.phones[1].button("no"):
        yield tap(1, "no")
    yield tap(1, "done")
    for seat in sorted(night.phones, reverse=True) if all_have_phones else ():
        yield tap(seat, "hold", card=CARDS[seat - 1])


def to_the_vote(night):
    yield from to_nightfall(night)
    yield tap(1, "done")
    while night.view.dark:
        yield from claims(night, CARDS)
        awake = next(seat for seat, phone in night.phones.items() if phone.page["turn"])
        picking = night.phones[awake].button("pick")
        if picking:
            yield tap(awake, "pick", seat=0)
        else:
            yield keys("1\n") if night.prompt.direct else tap(awake, "done")
    yield tap(1, "call-vote")


def ded(moves, **options):
    night = PhoneNight(NAMES, **options)
    finished = []

    def all_moves():
        yield from moves(night)
        finished.append(True)

    night.play("ded", NAMES, all_moves(), rules=RULES)
    assert finished, night.texts[-5:]
    return night
