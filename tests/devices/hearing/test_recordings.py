"""The time at which a game would have had what a recording says."""

import numpy as np
import pytest

from narrator.devices.hearing.recordings import RecordingListener
from narrator.devices.hearing.sound import BLOCK


@pytest.mark.parametrize(
    ("slow", "times"),
    [(1, [0.03, 0.07, 0.08, 0.08, 0.10]), (3, [0.05, 0.14, 0.17, 0.17, 0.17])],
)
def test_work_that_falls_behind_the_sound_delays_all_that_follows(slow, times):
    work = [0.01, 0.03, 0.01, 0, 0]  # for blocks that arrive every 0.02 s
    clock = iter([reading for seconds in work for reading in (0, seconds)])
    listener = RecordingListener(None, None, clock.__next__, slow)
    steps = listener.steps(lambda: (None, 0), np.zeros((5, BLOCK), np.float32))
    assert [next(steps)[1] for _ in work] == pytest.approx(times)
