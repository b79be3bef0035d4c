import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrator.core.questions import Key
from narrator.devices.keys.presses import DOWN, REPEAT, UP, PressFilter
from narrator.devices.keys.sequences import QUIT

KP0, KP1, KP2, KP7, KP9, PLUS, ENTER = 82, 79, 80, 71, 73, 78, 96
NUM_LOCK, SHIFT, CONTROL, HOME, TOP_7, TOP_8, LETTER_C = 69, 42, 29, 102, 8, 9, 46


def tap(code, at, seconds=0.08):
    return [(at, code, DOWN), (at + seconds, code, UP)]


def counted(*strokes):
    presses = PressFilter()
    events = sorted(event for stroke in strokes for event in stroke)
    keys = [key for at, code, value in events for key in presses.feed(code, value, at)]
    return keys + presses.tick(1e6)


def test_the_pad_the_arrows_and_the_top_row_agree():
    assert counted(tap(KP7, 1), tap(HOME, 2), tap(TOP_7, 3)) == ["7"] * 3


def test_num_lock_wrapped_round_a_digit_is_ignored():
    assert counted(tap(NUM_LOCK, 1, 0.008), tap(KP7, 1.004), tap(NUM_LOCK, 1.09, 0.008)) == ["7"]


def test_one_press_from_three_devices_counts_once():
    assert counted(tap(KP7, 1), tap(HOME, 1.002), tap(TOP_7, 1.004)) == ["7"]


def test_a_held_key_counts_once():
    repeats = [(1.25 + n / 30, ENTER, REPEAT) for n in range(200)]
    assert counted(tap(ENTER, 1, 9), repeats) == [Key.ENTER]


def test_quick_typing_that_rolls_over_counts():
    strokes = tap(KP1, 1, 0.13), tap(KP2, 1.1, 0.13), tap(ENTER, 1.2)
    assert counted(*strokes) == ["1", "2", Key.ENTER]


def test_a_palm_clears_the_entry_until_the_pad_has_rested():
    palm = tap(PLUS, 1, 0.3), tap(KP9, 1.01, 0.3), tap(ENTER, 1.2)
    assert counted(*palm, tap(ENTER, 1.5), tap(KP1, 3)) == [Key.CLEAR, "1"]


def test_leaning_on_the_pad_never_enters():
    assert counted(tap(KP2, 1, 2), tap(ENTER, 1.4, 2)) == ["2", Key.CLEAR]


def test_drumming_is_cut_off():
    drumming = [tap((KP1, KP2, KP7)[n % 3], 1 + n * 0.07, 0.03) for n in range(20)]
    assert counted(*drumming, tap(ENTER, 2.5))[4:] == [Key.CLEAR]


def test_a_stuck_key_does_not_disable_the_others():
    assert counted([(1, KP0, DOWN)], tap(KP1, 10)) == ["0", "1"]


@pytest.mark.parametrize(
    ("modifier", "code", "key"),
    [(SHIFT, TOP_8, "*"), (SHIFT, LETTER_C, "C"), (CONTROL, LETTER_C, QUIT)],
)
def test_a_full_keyboard_has_modifiers(modifier, code, key):
    assert counted(tap(modifier, 1, 0.3), tap(code, 1.1), tap(KP1, 2)) == [key, "1"]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.floats(0, 2), st.integers(0, 130), st.integers(0, 3))))
def test_any_stream_gives_only_keys_and_leaves_the_pad_working(events):
    released = [(3, code, UP) for code in range(131)]
    keys = counted(events, released, tap(KP7, 5))
    assert keys[-1] == "7"
    assert all(key in (*Key, QUIT) or len(key) == 1 for key in keys)


@settings(derandomize=True, deadline=None)
@given(
    st.dictionaries(
        st.sampled_from([KP0, KP1, KP2, KP9, PLUS, ENTER]), st.floats(0, 0.045), min_size=2
    )
)
def test_keys_that_land_together_answer_nothing(landings):
    assert counted(*(tap(code, 1 + at, 0.2) for code, at in landings.items())) == [Key.CLEAR]
