import pytest

from narrator.core.commands import Done, Leave, No, Number, Yes
from narrator.games.menu import commands as c
from narrator.games.menu.seating import Seating, SeatingState
from tests.support.menus import CARDS, answer, begun, refusal
from tests.support.saved import people


def seating(names=(), game=CARDS, hosted=False):
    return begun(Seating(people(*names), game, hosted=hosted))


def labels(machine):
    return [player.label for player in machine.players]


def test_seat_numbers_take_two_answers():
    machine = seating()
    answer(machine, Number(3), No())
    assert machine.ready
    assert labels(machine) == ["Seat 1", "Seat 2", "Seat 3"]


def test_the_host_table_needs_only_a_count():
    machine = seating(hosted=True)
    answer(machine, Number(4))
    assert (machine.ready, len(machine.players)) == (True, 4)


def test_a_remembered_roster_takes_one_answer():
    machine = seating(["Ana", "Ben", "Zoë=zoe"])
    answer(machine, Yes())
    assert machine.ready
    assert machine.players == people("Ana", "Ben", "Zoë=zoe")


def test_names_come_singly_in_lists_or_not_at_all():
    machine = seating()
    answer(machine, Number(5), Yes(), c.Name(" Ana "), Done(), c.Name("Cy, 美咲,"), No())
    assert machine.ready
    assert labels(machine) == ["Ana", "Seat 2", "Cy", "美咲", "Seat 5"]


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("ANA", "Two players are called"),
        ("Ben, ben", "Two players are called"),
        ("seat 3", "another seat"),
        ("x" * 41, "at most 40"),
        ("\x1b[2J", "control character"),
        ("Ben, Cy, Di", "too-many-names"),
    ],
)
def test_a_bad_name_is_refused(name, why):
    machine = seating()
    answer(machine, Number(3), Yes(), c.Name("Ana"))
    assert why in repr(refusal(machine, c.Name(name)))


def test_people_join_leave_and_change_seats():
    machine = seating(["Ana", "Ben", "", "Di"], game=None)
    answer(machine, Leave(2), c.TakeSeat(1), c.Name("Ed"), c.ChangeSeats(2, 4))
    answer(machine, c.Rename(3), c.Name("Cy"), c.Resize(5), Done())
    assert machine.ready
    assert labels(machine) == ["Ed", "Di", "Cy", "Ana", "Seat 5"]
    assert [player.person for player in machine.players] == ["", "di", "seat 3", "ana", ""]


def test_somebody_who_sits_out_keeps_their_place_and_does_not_count():
    machine = seating(["Ana", "Ben", "Cy"])
    answer(machine, No(), c.SitOut(2))
    assert (machine.sitting_out, len(machine.players)) == (("ben",), 3)
    assert refusal(machine, Done()).key == "menu.seating.limits"
    answer(machine, c.SitOut(2), Done())
    assert machine.ready


def test_a_roster_that_does_not_fit_the_game_must_change():
    machine = seating(["Ana", "Ben"])
    assert refusal(machine, Done()).key == "menu.seating.limits"
    answer(machine, c.TakeSeat(3), Done(), Done())
    assert machine.ready


def test_the_limits_of_the_game_hold():
    assert refusal(seating(), Number(2)).key == "menu.seating.limits"
    full = seating("ABCDE")
    answer(full, No())
    assert refusal(full, c.TakeSeat(1)).key == "menu.seating.limits"
    assert refusal(full, c.ChangeSeats(2, 2)).key == "menu.seating.takes-two"


def test_when_the_last_one_leaves_it_starts_again():
    machine = seating(["Ana", "Ben"], game=None)
    answer(machine, Leave(1), Leave(1))
    assert machine.state is SeatingState.COUNT


def test_silence_gives_up():
    machine = seating()
    answer(machine, machine.pending.silence)
    assert (machine.pending, machine.ready) == (None, False)
