import os
import queue
import tempfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.core.events import Closed, Typed
from narrator.devices.keys import open_keys
from narrator.devices.keys.piped import MAX_LINE, lines_of

TEXT = "yes\r\n\r\n  Zoë \t7\rlast"


def read(data):
    with tempfile.TemporaryFile(buffering=0) as file:
        file.write(data)
        file.seek(0)
        return list(lines_of(file.fileno()))


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")],
)
def test_every_way_of_saving_reads_alike(mark, encoding):
    assert read(f"{mark}{TEXT}".encode(encoding)) == ["yes", "", "Zoë 7", "last"]


@pytest.mark.parametrize(
    ("first", "line"), [(b"\n", ""), (b"7\n", "7"), ("no\r\n".encode("utf-16"), "no")]
)
def test_a_line_does_not_wait_for_the_next(first, line):
    reader, writer = os.pipe()
    os.write(writer, first)
    with ThreadPoolExecutor() as pool:
        try:
            assert pool.submit(next, lines_of(reader)).result(timeout=20) == line
        finally:
            os.close(writer)
    os.close(reader)


def test_an_endless_line_is_cut_and_the_next_is_whole():
    assert read(b"x" * 2_000_000 + b"\nyes\n") == ["x" * MAX_LINE, "yes"]


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.sampled_from([b"a", b"\xff", b"\xfe"]), st.binary(max_size=60))
def test_any_bytes_give_plain_text(first, data):
    lines = read(first + data)
    assert lines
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
