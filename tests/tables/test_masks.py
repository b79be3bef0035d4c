from collections import Counter
from unittest import mock

import pytest

from narrator.core.lines import verbatim
from narrator.core.questions import OneOf, YesOrNo
from narrator.core.seats import only
from narrator.tables.masks import key_count, masked, tell
from narrator.tables.telling import Telling
from tests.support.virtual import VirtualNight, keys


def one_of(index, count):
    return OneOf(index, tuple(verbatim(n) for n in range(count)), "seat")


SECRETS = {
    "yes or no": [YesOrNo(True), YesOrNo(False)],
    **{f"one of {n}": [one_of(index, n) for index in range(n)] for n in (5, 6, 12)},
}


def tell_masked(night, secret):
    telling = Telling("secret", verbatim(""), only(1), secret, mock.Mock())
    night.runner.driver.run(tell(night.conversation, telling))


def overheard(secret, key):
    night = VirtualNight(ears=False, saved=False)
    night.run(lambda: tell_masked(night, secret), [keys(f"{key}\n"), keys("\n")])
    return tuple(night.heard)


@pytest.mark.parametrize("secrets", SECRETS.values(), ids=SECRETS)
def test_over_all_keys_the_table_hears_the_same_whatever_the_secret(secrets):
    spreads = [
        Counter(overheard(secret, key) for key in range(1, key_count(secret) + 1))
        for secret in secrets
    ]
    assert all(spread == spreads[0] for spread in spreads)
    assert len(spreads[0]) == key_count(secrets[0])


def test_only_the_number_differs_and_it_always_takes_as_long():
    tellings = [overheard(one_of(index, 12), 3) for index in range(12)]
    blanked = {tuple((e.at, "" if e.masked else e.text) for e in heard) for heard in tellings}
    assert len(blanked) == 1


def test_your_own_number_means_yes():
    assert [masked(YesOrNo(True), key) for key in (1, 2)] == [1, 2]
    assert [masked(YesOrNo(False), key) for key in (1, 2)] == [2, 1]


@pytest.mark.parametrize("count", range(2, 41))
def test_counting_on_lands_on_the_secret(count):
    for index in range(count):
        for start in range(1, count + 1):
            place = start
            for _ in range(masked(one_of(index, count), start)):
                place = 1 if place == count else place + 1
            assert place == index + 1


def test_star_repeats_the_same_number():
    night = VirtualNight(ears=False, saved=False)
    moves = [keys("2\n"), keys("*"), keys("\n")]
    night.run(lambda: tell_masked(night, one_of(4, 6)), moves)
    assert [entry.text for entry in night.heard if entry.masked] == ["3", "3"]
