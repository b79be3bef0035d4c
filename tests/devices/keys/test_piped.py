import os
import queue

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.core.events import Closed, Typed
from narrator.devices.keys import open_keys
from narrator.devices.keys.piped import MAX_LINE, lines_of

TEXT = "yes\r\n\r\n  Zoë \t7\rlast"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize("size", [1, 3, 4096])
def test_every_way_of_saving_reads_alike(encoding, size):
    data = TEXT.encode(encoding)
    chunks = [data[at : at + size] for at in range(0, len(data), size)]
    assert list(lines_of(chunks)) == ["yes", "", "Zoë 7", "last"]


@pytest.mark.parametrize(("first", "line"), [(b"\n", ""), (b"7\n", "7"), (b"no\r", "no")])
def test_a_line_does_not_wait_for_the_next(first, line):
    def chunks():
        yield first
        pytest.fail("read on")

    assert next(lines_of(chunks())) == line


def test_an_endless_line_is_cut_and_the_next_is_whole():
    assert list(lines_of([b"x" * 4096] * 500 + [b"\nyes\n"])) == ["x" * MAX_LINE, "yes"]


@settings(derandomize=True, deadline=None)
@given(st.binary(max_size=60), st.integers(0, 60))
def test_any_bytes_give_plain_text_wherever_they_are_cut(data, cut):
    data = b"a" + data
    lines = list(lines_of([data]))
    assert list(lines_of([data[:cut], data[cut:]])) == lines
    assert not any(c < " " for line in lines for c in line.encode().decode())


def test_a_pipe_posts_its_lines_and_then_closes(monkeypatch):
    reader, writer = os.pipe()
    os.write(writer, b"yes\n\n7")
    os.close(writer)
    events = queue.Queue()
    with os.fdopen(reader) as stdin:
        monkeypatch.setattr("sys.stdin", stdin)
        keys = open_keys(events.put, text=True)
        got = [events.get(timeout=20) for _ in range(4)]
        keys.close()
    assert got == [Typed("yes"), Typed(""), Typed("7"), Closed()]
