from itertools import groupby

import pytest

from narrator.core.devices import COUNT_SECONDS, SIGNAL_SECONDS
from narrator.devices.keys.lights import PadLights


def flashes(lights, seconds):
    """The length of each, in milliseconds. The pattern must be over by then."""
    lit = ["A" in lights.lit(50 + ms / 1000) for ms in range(round(seconds * 1000))]
    assert not lights.busy
    return [len(list(run)) for on, run in groupby(lit) if on]


def test_steady_and_flashing_give_the_same_light():
    lights = PadLights()
    lights.show("A", steady=True)
    (glow,) = flashes(lights, SIGNAL_SECONDS)
    lights.show("A", steady=False)
    flashing = flashes(lights, SIGNAL_SECONDS)
    assert len(flashing) > 3
    assert sum(flashing) == pytest.approx(glow, abs=len(flashing))


@pytest.mark.parametrize("number", [0, 1, 6])
def test_a_number_is_counted_out(number):
    lights = PadLights()
    lights.count("A", number)
    assert len(flashes(lights, number * COUNT_SECONDS + 0.001)) == number


def test_off_cuts_a_pattern_short():
    lights = PadLights()
    lights.show("A", steady=True)
    assert lights.lit(0) == {"A"}
    lights.off()
    assert lights.lit(0.1) == set()
