from narrator.core.commands import TimeUp
from narrator.core.lines import Line
from narrator.games.timer.machine import Again, Hide, Minutes, PlainTimer, Seconds, StopTimer
from tests.support.menus import answer, begun, refusal


def test_a_length_from_the_menu_starts_it_at_once():
    timer = begun(PlainTimer(180, shown=False)).pending.timer
    assert (timer.seconds, timer.shown) == (180, False)


def test_with_no_length_it_asks():
    machine = begun(PlainTimer())
    assert refusal(machine, Minutes(0)).key == "refused.out-of-range"
    answer(machine, Hide(), Minutes(2, 30))
    assert (machine.pending.timer.seconds, machine.pending.timer.shown) == (150, False)


def test_each_run_is_a_new_timer():
    machine = begun(PlainTimer(60))
    timers = [machine.pending.timer]
    for command in (Again(), Seconds(45)):
        assert answer(machine, TimeUp(), command) == [Line("timer.rung")]
        timers.append(machine.pending.timer)
    assert [timer.seconds for timer in timers] == [60, 60, 45]
    assert len({timer.id for timer in timers}) == 3


def test_a_cancelled_timer_does_not_ring():
    machine = begun(PlainTimer(60))
    assert answer(machine, StopTimer()) == [Line("timer.cancelled")]
    assert machine.pending is None
