"""What the narrator makes of the terminal that it is started in."""

import os
import sys
from unittest import mock

import pexpect
import wakepy

from narrator.cli import wiring
from tests.support.live import caption


def test_the_laptop_is_kept_unlocked_for_just_the_evening(monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")  # so that no real desktop is asked
    monkeypatch.setattr(wiring, "has_terminal", lambda: True)
    monkeypatch.setattr(wiring, "open_keys", lambda *_, **__: mock.Mock())
    with wiring.open_evening(wiring.Options(text=True, no_screen=True)):
        mode = wakepy.current_mode()
        assert (mode.name, mode.active) == ("keep.presenting", True)
    assert not mode.active


def test_a_dumb_terminal_is_a_table_with_no_screen():
    command = ["-m", "narrator", "play", "ded", "--players", "7", "--text"]
    env = os.environ | {"TERM": "dumb"}
    with pexpect.spawn(sys.executable, command, env=env, timeout=60) as game:
        game.expect(caption("ded.deck.ask"))
        game.sendline()
        game.expect("personalit")  # with a screen, it would offer to deal
        assert b"\x1b" not in game.before
