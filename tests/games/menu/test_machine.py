from narrator.core.commands import No, Yes
from narrator.core.lines import Line
from narrator.core.names import seat_players
from narrator.core.seats import Player
from narrator.games.menu import commands as c
from narrator.games.menu.machine import MainMenu, MenuChoices, UnfinishedGame
from tests.support.menus import CARDS, answer, begun, refusal


def menu(**offer):
    return begun(MainMenu(MenuChoices((CARDS,), **offer)))


def test_an_unfinished_game_is_offered_first_and_stays_on_the_menu():
    for commands in ([Yes()], [No(), c.ResumeGame("7")]):
        machine = menu(
            unfinished=(UnfinishedGame("7", "cards", Line("cards.title")),), ask_to_resume=True
        )
        answer(machine, *commands)
        assert (machine.data.errand, machine.pending) == (c.ResumeGame("7"), None)


def test_only_what_can_be_done_is_offered():
    machine = menu()
    refusal(machine, c.ResumeGame("7"))
    refusal(machine, c.ShutDown())
    answer(machine, c.OpenSettings())
    for command in (c.SayAddress(), c.UseSpeaker(""), c.ClearStandings()):
        refusal(machine, command)


def test_shutting_down_is_read_back():
    entry = menu(can_shut_down=True).pending.moves[-1]
    assert (entry.command, entry.read_back) == (c.ShutDown, "menu.sure.shut-down")


def test_an_ignored_menu_stops_nagging_and_still_takes_orders():
    machine = menu()
    answer(machine, machine.pending.silence)
    assert machine.pending.chatty
    answer(machine, c.OpenTimer())
    assert machine.data.errand == c.OpenTimer()


def test_a_lesson_leads_back_to_the_menu():
    machine = menu()
    assert answer(machine, c.LearnGame("cards")) == [Line("cards.teach")]
    assert machine.pending.line.key == "menu.main"


def test_standings_group_equals_and_remember_those_who_left():
    ana, ben, _ = players = seat_players(["Ana", "Ben", "Cy"])
    machine = menu(players=players, played=4, wins={ana: 1, ben: 3, (di := Player(0, "Di")): 1})
    assert answer(machine, c.ReadStandings()) == [
        Line("menu.standings.games", n=4),
        Line("menu.standings.place", who=(ben,), n=3),
        Line("menu.standings.place", who=(ana, di), n=1),
    ]
    places = machine.board().places
    assert [(place.score, place.marked) for place in places] == [(1, False), (3, True), (0, False)]
