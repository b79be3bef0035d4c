"""Masked answers explain themselves to the one who keyed, and tell nobody else anything."""

import re
from collections import Counter
from unittest import mock

import pytest

from narrator.core.lines import verbatim
from narrator.core.questions import OneOf, YesOrNo
from narrator.core.seats import only
from narrator.tables import masks
from narrator.tables.telling import Telling
from tests.support.virtual import VirtualNight, keys

PLACES = ["Ana", "Benedict", "Cy", "Di", "Ed", "Florence", "Gus", "Hal", "Ivy", "Jon", "Kim", "Lu"]


def one_of(index, count):
    return OneOf(index, tuple(map(verbatim, PLACES[:count])), "seat")


SECRETS = {
    "yes or no": [YesOrNo(yes, "ded.secret.evil") for yes in (True, False)],
    **{f"one of {n}": [one_of(index, n) for index in range(n)] for n in (5, 6, 12)},
}
every_mask = pytest.mark.parametrize("secrets", SECRETS.values(), ids=SECRETS)


def overheard(secret, key):
    night = VirtualNight(ears=False, saved=False)
    telling = Telling("secret", verbatim(""), only(1), secret, mock.Mock())
    steps = masks.tell(night.conversation, telling)
    night.run(lambda: night.runner.driver.run(steps), [keys(f"{key}\n")])
    return (*night.heard, night.inbox.now())


def spreads(secrets):
    keyed = range(1, masks.key_count(secrets[0]) + 1)
    return [Counter(overheard(secret, key) for key in keyed) for secret in secrets[:3]]


@every_mask
def test_over_all_keys_the_table_hears_the_same_whatever_the_secret(secrets):
    first, *others = spreads(secrets)
    assert all(other == first for other in others)
    assert len(first) == masks.key_count(secrets[0])


@every_mask
def test_a_mask_that_favours_one_key_is_caught(secrets, monkeypatch):
    masked = masks.masked
    monkeypatch.setattr(masks, "masked", lambda words, secret, key: masked(words, secret, key | 1))
    first, *others = spreads(secrets)
    assert any(other != first for other in others)


@every_mask
def test_only_the_answer_differs_and_it_always_takes_as_long(secrets):
    tellings = [overheard(secret, 2) for secret in secrets]
    blanked = {(*((e.at, e.masked or e.text) for e in heard), end) for *heard, end in tellings}
    assert len(blanked) == 1


@pytest.mark.parametrize("key", [1, 2])
@pytest.mark.parametrize(("yes", "meaning"), [(True, "that is a Reaper"), (False, "it is not")])
def test_a_yes_or_no_is_a_sentence_about_the_key(key, yes, meaning):
    answer = overheard(YesOrNo(yes, "ded.secret.evil"), key)[-2]
    assert answer.masked
    assert f"If you pressed {key}, {meaning}." in answer.text


@pytest.mark.parametrize("count", [2, 6, 12])
def test_the_whole_list_is_read_with_the_secret_at_the_number_that_was_keyed(count):
    wording = VirtualNight(saved=False).devices.wording
    for index in range(count):
        for key in range(1, count + 1):
            text = masks.masked(wording, one_of(index, count), key).text
            read = dict(re.findall(r"(\d+)\. (\w+)\.", text))
            assert sorted(read.values()) == sorted(PLACES[:count])
            assert read[str(key)] == PLACES[index]
