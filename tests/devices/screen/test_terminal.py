import io

import pyte
import pytest
from prompt_toolkit.input.vt100_parser import Vt100Parser
from rich.console import Console

from narrator.devices.keys.sequences import meanings
from narrator.devices.screen.terminal import TerminalScreen, can_hide_secrets
from tests.support.room import wait_until


class Terminal(io.StringIO):
    def isatty(self):
        return True


def console(term="xterm", **options):
    return Console(file=Terminal(), width=80, height=24, _environ={"TERM": term}, **options)


@pytest.mark.parametrize("size", [(80, 24), (50, 10)], ids=["as drawn", "just made smaller"])
def test_no_secret_is_left_by_a_terminal_that_keeps_all_that_scrolls(size):
    drawn_on = console()
    screen = TerminalScreen(drawn_on)
    for secret in ("suspect B", "suspect C"):
        screen.whisper(secret)
        wait_until(lambda secret=secret: secret in drawn_on.file.getvalue(), "the secret")
    screen.close()
    terminal = pyte.HistoryScreen(*size)  # it has no alternate screen
    pyte.Stream(terminal).feed(drawn_on.file.getvalue())
    assert not terminal.history.top
    assert not "".join(terminal.display).strip()


def test_the_wheel_keys_nothing_and_is_given_back():
    drawn_on = console()
    TerminalScreen(drawn_on).close()
    sent = drawn_on.file.getvalue()
    assert sent.index("?1007l") < sent.index("?1007h")
    assert sent.index("?1000h") < sent.index("?1000l")
    presses = []
    Vt100Parser(presses.append).feed_and_flush("\x1b[<64;12;8M\x1b[<65;12;8M\x1b[M`2(7")
    assert list(meanings(presses)) == ["7"]


def test_a_terminal_that_cannot_be_wiped_is_no_screen():
    assert can_hide_secrets(console())
    assert not can_hide_secrets(console("dumb"))
    assert not can_hide_secrets(console(legacy_windows=True))
    assert not can_hide_secrets(Console(file=io.StringIO(), force_terminal=True))
