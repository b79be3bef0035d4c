"""A save meets a narrator whose games have changed. It stops, and never guesses."""

import pytest

from narrator.core.errors import UserError
from narrator.games.ded import RULESET
from narrator.games.dying_message import machine as dying_message
from narrator.games.hidden_roles import night as ded_night
from narrator.session.saves.journal import decode, encode
from tests.support.ded_night import NAMES, until_council
from tests.support.saved import last_unfinished
from tests.support.virtual import VirtualNight, keys


def assert_refused(why):
    save = last_unfinished()
    before = save.path.read_bytes()
    with pytest.raises(UserError, match=why):
        VirtualNight().resume(save, [])
    assert save.path.read_bytes() == before


def test_roles_that_are_called_in_another_order(monkeypatch):
    night = VirtualNight(ears=False)
    night.play("ded", NAMES, until_council(night))
    monkeypatch.setattr(ded_night, "agenda", ded_night.agenda.__wrapped__)  # past its cache
    monkeypatch.setitem(vars(RULESET), "call_order", RULESET.call_order[::-1])
    assert_refused("answers a question that is not asked")


def test_a_draw_of_chance_that_has_another_label(monkeypatch):
    VirtualNight(screen=True).play("dying-message", NAMES[:3], [keys("1\n")] * 2, seed=None)
    monkeypatch.setattr(dying_message, "die_label", lambda take, victim: "renamed")
    assert_refused("move 2 needs a draw of chance")


def test_an_answer_that_is_no_longer_legal():
    VirtualNight().play("dead-grandma", NAMES[:3], map(keys, ["1\n", "1\n"]))
    path = last_unfinished().path
    *earlier, last = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join([*earlier, encode({**decode(last), "with": {"color": "puce"}})]))
    assert_refused("move 2 is not a legal answer")
