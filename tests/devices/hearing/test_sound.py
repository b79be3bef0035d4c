import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.devices.hearing.sound import Tape

SIZE = 20


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(0, SIZE)))
def test_a_tape_always_holds_its_last_values(lengths):
    tape = Tape(SIZE)
    for length in lengths:
        tape.add(np.arange(tape.end, tape.end + length, dtype=np.float32))
        assert list(tape.cut(0, tape.end)) == list(range(tape.end))[-SIZE:]
