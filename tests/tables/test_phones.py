import io
import random
from collections import Counter

import pytest
from rich.console import Console

from narrator.core.events import Closed
from narrator.core.lines import Line
from narrator.core.view import Invitation, View
from narrator.devices.screen.layout import Picture
from narrator.games.registry import GAMES
from narrator.language.wording.invitation import invite
from tests.support.ded_night import claims
from tests.support.ded_phones import CARDS, NAMES, ded, to_nightfall
from tests.support.games import IDS, five_names
from tests.support.random_play import offered_keys
from tests.support.virtual import keys, post, wait
from tests.support.virtual_phones import PhoneNight, tap

YES = "Yes: Ana is a Reaper."


def backers(phone):
    choices = phone.button("pick")["fields"][0]["choices"]
    return {choice["label"]: choice["backers"] for choice in choices if choice["backers"]}


def test_reapers_see_each_other_point_and_only_the_hunter_sees_the_answer():
    def moves(night):
        yield from to_nightfall(night)
        yield tap(1, "done")
        yield tap(1, "pick", seat=5, final=False)
        assert [backers(night.phones[seat]) for seat in (1, 2, 3)] == [{}, {"Ed": ["Ana"]}, {}]
        yield tap(2, "pick", seat=5)
        yield tap(3, "pick", seat=1)
        secrets = [phone.page["secret"] for phone in night.phones.values()]
        assert secrets == ["Sleep on"] * 2 + [YES] + ["Sleep on"] * 4
        yield tap(3, "done")
        yield tap(4, "pick", seat=4)
        yield tap(5, "no")

    night = ded(moves, screen=True)
    assert [seat.name for seat in night.view.seats if seat.out] == ["Ed"]
    assert not any(text for _, text in night.whispers)


def test_stale_doubled_and_sleeping_taps_do_nothing():
    def moves(night):
        yield from to_nightfall(night)
        yield tap(1, "done")
        steps, turn = night.runner.match.history.steps, night.phones[1].page["turn"]
        before = len(steps)
        yield tap(5, "pick", seat=1, turn=turn)
        yield tap(1, "pick", seat=6, turn=turn + 1)
        assert len(steps) == before
        yield lambda night: [night.tap(1, "pick", seat=5) for _ in range(2)]
        yield tap(3, "pick", seat=1, turn=turn)
        assert [step.values for step in steps[before:]] == [{"seat": 5}]

    ded(moves)


def test_with_a_seat_that_has_no_phone_a_call_sounds_the_same_whoever_answers():
    def night_with(answer):
        def moves(night):
            yield from to_nightfall(night)
            yield tap(1, "done")
            yield from claims(night, CARDS)
            yield answer(1, "pick", seat=5)
            yield answer(1, "pick", seat=5)
            yield from claims(night, CARDS)
            yield answer(3, "pick", seat=1)
            yield answer(3, "fill", key=2)

        return ded(moves, without=[7])

    tapped = night_with(tap)
    keyed = night_with(lambda who, button, **values: keys(f"{values.popitem()[1]}\n"))
    assert tapped.heard == keyed.heard
    assert sum(entry.masked for entry in tapped.heard) == 1


def test_seats_are_claimed_on_the_keypad_alone_and_no_phone_offers_to():
    def moves(night):
        yield from to_nightfall(night)
        yield tap(1, "done")
        for seat in (1, 2):
            assert not any(phone.page["buttons"] for phone in night.phones.values())
            yield keys(f"{seat}\n")
        assert [seat for seat, phone in night.phones.items() if phone.page["turn"]] == [1, 2]

    ded(moves, without=[7])


def test_a_phone_that_dies_in_the_night_leaves_the_keypad():
    def moves(night):
        yield from to_nightfall(night)
        yield tap(1, "done")
        night.phones[3].drop()
        yield tap(1, "pick", seat=5)
        yield keys("1\n")
        yield keys("\n")
        yield keys("\n")
        assert night.whispers[-1][1].endswith(YES)

    ded(moves, screen=True)


def test_dealt_cards_go_to_all_phones_at_once_and_by_the_keypad_to_the_rest():
    def moves(night):
        yield from (keys("\n"), tap(1, "done"), tap(1, "yes"))
        dealt = [phone.page["secret"] for phone in night.phones.values()]
        for seat in night.phones:
            yield tap(seat, "done")
        yield keys("\n")
        last = night.whispers[-1][1].splitlines()[-1]
        assert Counter([*dealt, last]) == {
            "Reaper": 2,
            "Reaper Hunter": 1,
            "Archangel": 1,
            "Jo Schmo": 3,
        }
        yield keys("\n")
        assert [phone.page["hand"][0] for phone in night.phones.values()] == dealt

    ded(moves, without=[7], screen=True)


def test_the_address_is_spoken_a_digit_at_a_time_and_fits_a_small_terminal():
    invitation = Invitation("192.168.100.205", 8666, "40271", (Line("box.hotspot.full", n=19),))
    words = invite(PhoneNight([]).devices.wording, invitation)
    assert "http://192.168.100.205:8666" in words.text
    assert "1 9 2 dot, 1 6 8 dot, 1 0 0 dot, 2 0 5 colon, 8 6 6 6" in words.speech
    assert "19" in words.speech
    console = Console(width=80, height=24, file=io.StringIO())
    console.print(Picture(View(invitation=invitation), ""))
    assert "Room code 40271" in console.file.getvalue()
    assert console.file.getvalue().count("█▀▀▀▀▀█") == 3  # the QR code's three corners


def test_the_lobby_takes_names_and_leaves_bare_seats_for_those_without_phones():
    night = PhoneNight([])

    def moves():
        night.sit(0, "<b>Cy"), night.sit(0, "Ana")
        yield wait(1)
        yield tap(0, "done")
        yield keys("5\n")

    players = night.run(
        lambda: night.runner.driver.run(night.runner.tables.gather(GAMES["ded"])), moves()
    )
    assert [player.label for player in players] == ["<b>Cy", "Ana", "Seat 3", "Seat 4", "Seat 5"]
    assert night.facts("phones.lobby.too-few") == [{"fewest": 5}]


def test_bids_are_sealed_until_the_last_and_none_is_lost_in_a_rush():
    night = PhoneNight(NAMES[:3])

    def moves():
        yield tap(1, "pick", seat=1)
        yield tap(1, "prize", color="red")
        yield lambda night: [night.tap(seat, "bid", number=seat + 5) for seat in (3, 3, 1)]
        assert [seat.score for seat in night.view.seats] == [None] * 3
        yield tap(2, "bid", number=7)
        yield tap(1, "swap", target=3)

    night.play("dead-grandma", NAMES[:3], moves())
    assert [seat.score for seat in night.view.seats] == [8, 7, 6]


@pytest.mark.parametrize("game", IDS)
@pytest.mark.parametrize("without", [(), (2,)])
def test_wild_tapping_never_breaks_a_game(game, without):
    chance, night = random.Random(f"{game}{without}"), PhoneNight(five_names(game), without=without)
    junk = [0, -1, 99, "", "\x1b", "reaper"]
    steps = []

    def value(field):
        offered = [choice["value"] for choice in field["choices"]] or field["bounds"] or ["Zed"]
        return chance.choice(junk if chance.random() < 0.1 else offered)

    def moves():
        for _ in range(150):
            steps.append(len(night.runner.match.history.steps) if night.runner.match else 0)
            seat, phone = chance.choice(list(night.phones.items()))
            buttons = [b for b in phone.page["buttons"] if not b["minor"] or chance.random() < 0.1]
            menu = (button for button in phone.page["menu"] if button["id"] != "quit-now")
            buttons += [button for button in menu if chance.random() < 0.03]
            if not buttons or chance.random() < 0.15:
                yield keys(chance.choice(["\n", "5\n", offered_keys(night.prompt, chance)]))
                continue
            button = chance.choice(buttons)
            values = {field["name"]: value(field) for field in button["fields"]}
            yield tap(seat, button["id"], final=chance.random() < 0.9, **values)
        yield post(Closed())

    night.play(game, night.names, moves())
    assert max(steps) >= 5
