import os
import pty
import queue
import select
import termios
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.input.vt100_parser import Vt100Parser

from narrator.core.events import Closed, Pressed
from narrator.core.questions import Key
from narrator.devices.keys import open_keys
from narrator.devices.keys.repeats import RepeatFilter
from narrator.devices.keys.sequences import QUIT, meanings


def parsed(data):
    presses = []
    Vt100Parser(presses.append).feed_and_flush(data)
    return list(meanings(presses))


@pytest.mark.parametrize(
    ("data", "keys"),
    [
        ("7+-*/,.é", "7+-*/,.é"),
        ("\x1b[2~\x1b[F\x1b[B\x1b[6~\x1b[D\x1b[E\x1b[C\x1b[H\x1b[A\x1b[5~", "0123456789"),
        ("\x1b[4~\x1b[G\x1b[1~", "157"),  # the Linux console
        ("\x1bOq\x1bOE\x1bOy\x1bOk\x1bOM", [*"159+", Key.ENTER]),  # application mode
        ("\x7f\x08\x1b[3~\x1b", [Key.CLEAR] * 4),
        ("\r\n\r\r", [Key.ENTER] * 3),
        ("\x03\x04", [QUIT] * 2),
        ("\x1b[15~\x1b[57399;129u\x1b[I\x1b[12;40R\t3", "3"),
        ("\x1b[200~Al\r\x1b[201~", ["A", "l", Key.ENTER]),
        ("\x1b4", [Key.CLEAR, "4"]),
    ],
)
def test_meanings(data, keys):
    assert parsed(data) == list(keys)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*ANSI_SEQUENCES, "\x1b[", "\x1bO"]) | st.text(max_size=3)))
def test_any_input_gives_only_keys_and_characters(pieces):
    for key in parsed("".join(pieces)):
        assert key in (*Key, QUIT) or (len(key) == 1 and key.isprintable())


def counted(reads):
    repeats = RepeatFilter()
    return "".join(k for at, keys in [*reads, (99, "")] for k in repeats.feed(list(keys), at))


@pytest.mark.parametrize(("delay", "gap"), [(0.25, 0.033), (0.5, 0.09), (0.66, 0.04), (1, 0.1)])
def test_a_held_key_counts_once_and_works_again_afterwards(delay, gap):
    held = [(1 + delay + n * gap, "+") for n in range(40)]
    assert counted([(1, "+"), *held]) == "+"
    assert counted([(1, "+"), *held, (9, "+")]) == "++"


@pytest.mark.parametrize("gap", [0, 0.05, 0.15, 0.3, 2])
def test_typing_at_any_pace_loses_nothing(gap):
    assert counted([(1 + n * gap, key) for n, key in enumerate("11/11/")]) == "11/11/"


def test_keys_written_at_once_all_count():
    assert counted([(1, "+"), (1.5, "++++++")]) == "+" * 7


@pytest.fixture
def terminal(monkeypatch):
    master, slave = pty.openpty()
    events = queue.Queue()
    with os.fdopen(master, "wb", buffering=0) as keyboard, os.fdopen(slave) as stdin:
        monkeypatch.setattr("sys.stdin", stdin)
        before = termios.tcgetattr(slave)
        keys = open_keys(events.put, text=False)
        yield SimpleNamespace(
            keyboard=keyboard,
            keys=keys,
            next=lambda: events.get(timeout=20),
            restored=lambda: termios.tcgetattr(slave) == before,
        )
        keys.close()


def test_a_real_terminal_gives_keys_with_no_echo_and_is_restored(terminal):
    terminal.keyboard.write(b"11\r11\r\x1b")
    expected = ["1", "1", Key.ENTER] * 2 + [Key.CLEAR]
    assert [terminal.next() for _ in expected] == list(map(Pressed, expected))
    terminal.keyboard.write(b"\x03")
    assert terminal.next() == Closed()
    assert not select.select([terminal.keyboard], [], [], 0)[0]
    assert not terminal.restored()
    terminal.keys.close()
    assert terminal.restored()


def test_a_terminal_that_goes_away_closes(terminal):
    terminal.keyboard.close()
    assert terminal.next() == Closed()
