"""All that is sent to each phone and to the display, held to the rule on secrets."""

import json
import math
import random

import pytest

from narrator.core.questions import RollCall
from narrator.games.ded import RULESET
from tests.support.virtual_phones import PhoneNight, tap

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]
DECKS = [
    ["reaper", "reaper", "reaper-hunter", "reaper-hunter", "archangel"],
    ["reaper", "voodoo-master", "matchmaker", "archangel", "cherub", "bitter-ex"],
    ["reaper", "nosey-neighbor", "do-gooder", "hellion", "granny", "punk", "bodyguard"],
]


def night_of(deck, secrets):
    """The cards and every choice come from `secrets`. Only the moments of the taps are fixed."""
    chance, night = random.Random(secrets), PhoneNight(NAMES)
    cards = deck + ["jo-schmo"] * (len(NAMES) - len(deck))
    chance.shuffle(cards)
    woken = {}

    def moves():
        yield tap(1, "done")
        yield tap(1, "no")
        yield tap(1, "done")
        for seat, card in enumerate(cards, start=1):
            yield tap(seat, "hold", card=card)
        yield tap(1, "done")
        while night.view.dark:
            pending = night.runner.match.game.pending
            everybody = isinstance(pending, RollCall) or pending.to.public
            awake = night.phones if everybody else pending.to.seats
            asked = max(at for at, kind, _ in night.phones[1].log if kind == "own")
            woken.setdefault(len(night.runner.match.history.steps), (asked, set(awake)))
            seats = [seat for seat, phone in night.phones.items() if phone.page["turn"]]
            seat = seats[0] if len(seats) > 2 else chance.choice(seats)
            button = chance.choice(
                [b for b in night.phones[seat].page["buttons"] if not b["minor"]]
            )
            taken = night.conversation.inputs.taps.private.first_pick  # it would only be refused
            for final in (False, True):
                values = {
                    f["name"]: chance.choice(
                        [c["value"] for c in f["choices"] if c["value"] != taken]
                    )
                    for f in button["fields"]
                }
                yield tap(seat, button["id"], final=final, **values)

    night.play("ded", NAMES, moves(), rules={"deck": ",".join(deck)})
    dark = [at for at, view in night.views if view.dark]
    night.dusk, night.dawn, night.cards = dark[0], dark[-1], cards
    ends = [*(start for start, _ in woken.values()), night.dawn][1:]
    night.calls = [(at, end, awake) for (at, awake), end in zip(woken.values(), ends, strict=True)]
    return night


def sent(link, start, end):
    """Turns are random numbers, and a hand is the seat's own knowledge, so only they may differ."""
    log = json.loads(json.dumps([entry for entry in link.log if start <= entry[0] < end]))
    for _, kind, body in log:
        if kind == "own":
            body["page"] |= {"turn": bool(body["page"]["turn"]), "hand": None, "hand_art": None}
    return log


def hand(link, before):
    return [body for at, kind, body in link.log if kind == "own" and at < before][-1]["page"][
        "hand"
    ]


@pytest.mark.parametrize("deck", DECKS)
def test_the_display_and_every_sleeper_are_sent_the_same_whatever_the_secrets(deck):
    one, other = night_of(deck, "one"), night_of(deck, "other")
    assert one.cards != other.cards
    assert one.dawn == other.dawn
    assert one.tv.log[0][1] == "invitation"
    assert sent(one.tv, 0, one.dawn) == sent(other.tv, 0, one.dawn)
    assert [call[:2] for call in one.calls] == [call[:2] for call in other.calls]
    compared = 0
    for (start, end, awake), (_, _, also_awake) in zip(one.calls, other.calls, strict=True):
        for seat in one.phones.keys() - awake - also_awake:
            log = sent(one.phones[seat], start, end)
            assert log == sent(other.phones[seat], start, end)
            assert hand(one.phones[seat], start) == hand(one.phones[seat], end)
            compared += any(kind == "own" for _, kind, _ in log)
    assert compared >= 15


@pytest.mark.parametrize("deck", DECKS)
def test_a_phone_is_only_ever_sent_its_own_card(deck):
    night = night_of(deck, "one")
    shown = night.devices.wording.shown
    for seat, phone in night.phones.items():
        hands = [
            b["page"]["hand"] for at, kind, b in phone.log if kind == "own" and at <= night.dusk
        ]
        assert {hand[0] for hand in hands if hand} == {
            shown(RULESET.role[night.cards[seat - 1]].name)
        }
    assert [body for _, kind, body in night.tv.log if kind == "own"] == [night.tv.state["own"]]
    assert not any(night.tv.page.values())


def test_only_the_victim_is_sent_anything_that_depends_on_the_die():
    def game(letter):
        night = PhoneNight(NAMES[:3])
        moves = [tap(1, "pick", seat=1), tap(1, "done"), tap(2, "done"), tap(1, "done")]
        outcomes = {"die/round-1/take-1/seat-1": letter}
        night.play("dying-message", NAMES[:3], moves, rules={"mode": "joint"}, outcomes=outcomes)
        return [sent(link, 0, math.inf) for link in (night.tv, *night.phones.values())]

    assert [a == b for a, b in zip(game(0), game(4), strict=True)] == [True, False, True, True]
