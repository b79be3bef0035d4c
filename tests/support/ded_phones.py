"""Seven players at a virtual phones table, as far as the first vote."""

from tests.support.virtual import keys
from tests.support.virtual_phones import PhoneNight, tap

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]
CARDS = ["reaper", "reaper", "reaper-hunter", "archangel", *["jo-schmo"] * 3]
RULES = {"deck": "reaper,reaper,reaper-hunter,archangel"}


def to_nightfall(night):
    if len(night.phones) < len(NAMES):
        yield keys("\n")
        if night.devices.display.private is None:
            yield keys("1\n")  # the rehearsal of masked speech
    yield tap(1, "done")
    if night.phones[1].button("no"):
        yield tap(1, "no")
    yield tap(1, "done")
    for seat, card in enumerate(CARDS, start=1):
        if seat not in night.phones:
            options = night.prompt.direct[1].options
            yield keys(f"{next(o.number for o in options if o.value == card)}\n")
    for seat in sorted(night.phones, reverse=True):
        yield tap(seat, "hold", card=CARDS[seat - 1])


def to_the_vote(night):
    yield from to_nightfall(night)
    yield tap(1, "done")
    while night.view.dark:
        if awake := [seat for seat, phone in night.phones.items() if phone.page["turn"]]:
            picking = night.phones[awake[0]].button("pick")
            yield tap(awake[0], "pick", seat=0) if picking else tap(awake[0], "done")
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
