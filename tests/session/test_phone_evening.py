"""The evening from phones alone: the lobby, the host, house rules, rematches and good night."""

import pytest

from narrator.storage.all_time import AllTime
from tests.support.evening import pressing
from tests.support.phone_evening import evening, names, offered, wins_grandma
from tests.support.virtual import wait
from tests.support.virtual_phones import tap

SIX = "Aunt Bartholomea, Uncle Fitzgerald, Cousin Wilhelmina, Nana Josephine, Old Ebenezer, Zsófia"


def test_from_a_cold_start_all_have_the_menu_and_the_first_to_join_is_the_host():
    def moves(night):
        assert night.tv.state["display"]["inviting"]
        assert names(night) == offered(night, "play") == ["Ana", "Ben", "Cy"]
        for button in ("open-settings", "good-night", "add-player", "ded/parity-win"):
            assert offered(night, button) == ["Ana"]
        yield tap("Ben", "add-player", turn=0, name="Mallory")
        yield tap("Ana", "hand-over", seat=3)
        assert offered(night, "good-night") == offered(night, "hand-over") == ["Cy"]
        night.phones["Cy"].drop()
        yield from (wait(1), tap("Ben", "hand-over", seat=2))
        assert night.facts("phones.new-host") == [{"who": "Cy"}, {"who": "Ben"}]
        night.phones["Cy"].reload()
        assert offered(night, "good-night") == ["Ben"]

    assert names(evening(moves)) == ["Ana", "Ben", "Cy"]


def test_the_host_reorders_adds_and_removes_and_phones_follow_their_owners():
    def moves(night):
        yield tap("Ana", "add-player", name="Gran")
        yield tap("Ana", "add-player", name="ben")
        assert "Two players" in night.phones["Ana"].page["alert"]
        yield tap("Ana", "move-seat", seat=3, to=1)
        assert night.seats == {"Ana": 2, "Ben": 3, "Cy": 1}
        yield tap("Ana", "remove-player", seat=3)
        assert night.seats == {"Ana": 2, "Ben": 0, "Cy": 1}

    assert [player.name for player in evening(moves).settings.players] == ["Cy", "Ana", "Gran"]


def test_phones_follow_their_owners_through_the_keypads_menu_too():
    def moves(night):
        yield from pressing("5|3|1|3")
        assert night.seats == {"Ana": 3, "Ben": 2, "Cy": 1}
        yield from pressing("2|2")
        assert night.seats == {"Ana": 2, "Ben": 0, "Cy": 1}
        yield from pressing("4|1|Cyrus|+")
        assert (night.seats["Cy"], night.phones["Cy"].state["own"]["name"]) == (1, "Cyrus")

    evening(moves)


def test_six_long_names_are_kept_whole_and_five_are_refused():
    def moves(night):
        yield tap("Ana", "dying-message/suspects", value=SIX)
        yield tap("Ana", "dying-message/suspects", value=SIX.rpartition(",")[0])
        assert "six names" in night.phones["Ana"].page["alert"]
        yield tap("Ana", "dying-message/beginners", value="on")
        yield tap("Ben", "play", game="dying-message")

    night = evening(moves)
    assert night.settings.rules["dying-message"] == {"suspects": SIX, "beginners": True}
    assert ", ".join(night.game.data.friends) == SIX


def test_a_latecomer_is_in_the_rematch_and_quitting_leads_to_the_menu_and_then_a_goodbye():
    def moves(night):
        yield tap("Ben", "play", game="dead-grandma")
        night.join("Di")
        yield from wins_grandma(night)
        assert night.seats["Di"] == 0
        yield tap("Cy", "yes")
        assert (night.seats["Di"], len(night.runner.match.game.players)) == (4, 4)
        assert offered(night, "quit-now") == ["Ana"]
        yield tap("Ana", "quit-now")
        assert offered(night, "play") == list(night.phones)
        yield tap("Ana", "good-night")

    night = evening(moves)
    assert night.ended
    assert "farewell" not in night.tv.state
    night.runner.tables.close_phones()
    assert night.tv.state["farewell"]
    best = {"name": "Ana", "tonight": 1, "wins": 1, "games": 1, "person": "ana"}
    assert night.tv.state["display"]["standings"][0] == best
    assert [(career.games, career.wins) for career in AllTime(pytest.fail).careers().values()] == [
        (1, 1),
        (1, 0),
        (1, 0),
        (0, 0),
    ]


def test_a_game_that_was_asked_for_by_name_ends_in_the_menu():
    def moves(night):
        yield tap("Ana", "done")
        yield from wins_grandma(night)
        yield tap("Ben", "no")
        assert offered(night, "play") == list(night.phones)

    evening(moves, run=lambda night, steps: night.play_one("dead-grandma", (), {}, steps))


def test_a_timer_is_set_paused_and_silenced_from_phones():
    def moves(night):
        yield from (
            tap("Ben", "timer", label="egg", length=45),
            tap("Cy", "timer", label="egg", length=540),
        )
        assert [timer.name for timer in night.view.timers] == ["egg", "egg (2)"]
        yield tap("Cy", "timer-pause", which=night.phones["Cy"].offers("timer-pause")[1])
        assert [timer["paused"] for timer in night.tv.state["display"]["timers"]] == [False, True]
        while not offered(night, "stop-ringing"):
            yield wait(2)
        yield tap("Ana", "stop-ringing")
        assert [timer.ringing for timer in night.view.timers] == [False]
        assert offered(night, "play") == list(night.phones)

    evening(moves)
