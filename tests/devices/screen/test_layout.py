import io

import pytest
from rich.console import Console

from narrator.core.board import Token
from narrator.core.view import NamedTimerView, SeatView, TimerView, View
from narrator.devices.screen.layout import Picture


def drawn(view, width=100, height=32, secret=""):
    console = Console(file=io.StringIO(), width=width, height=height)
    console.print(Picture(view, secret))
    return console.file.getvalue()


def council(count):
    seats = tuple(SeatView(n, f"Player{n}", out=n == 2) for n in range(1, count + 1))
    return View(
        phase="Town Council",
        seats=seats,
        timer=TimerView(209, paused=False),
        captions=tuple(f"Caption {n}." for n in range(40)),
        question="Who is a Reaper?",
        legend=(("+", "more time"),),
        heard="narrator status",
    )


@pytest.mark.parametrize(("count", "width", "height"), [(7, 100, 32), (7, 80, 24), (40, 80, 24)])
def test_everything_needed_fits_the_terminal(count, width, height):
    picture = drawn(council(count), width, height)
    assert len(picture.splitlines()) == height
    wanted = ["Town Council", "3:29", "Player2 out", f"Player{count}", "Caption 39."]
    for part in [*wanted, "Who is a Reaper?", "+ more time", "heard: narrator status"]:
        assert part in picture


def test_a_tiny_terminal_keeps_the_question():
    assert "Who is a Reaper?" in drawn(council(40), 30, 6)


def test_names_are_not_markup():
    seat = SeatView(1, "[red]:smile:[/]", score=7, tokens=(Token("[teal]"),))
    picture = drawn(View(seats=(seat,), captions=("[/bold]",), heard="[/x]"))
    for text in ("[red]:smile:[/]", "[teal]", "[/bold]", "[/x]"):
        assert text in picture


def test_the_tables_own_timers_are_listed_with_their_states():
    timers = (
        NamedTimerView("pizza", 3725),
        NamedTimerView("[b]Ana", 65, paused=True),
        NamedTimerView("tea", 0, ringing=True),
    )
    picture = drawn(View(timers=timers), 80, 24)
    for text in ("pizza 1:02:05", "[b]Ana 1:05 paused", "tea ringing"):
        assert text in picture
