"""Leaving a game, choosing among the saved ones, and taking back the move that ended one."""

import errno
import os

import pytest

from narrator.core.names import seat_players
from narrator.session.saves.folder import unfinished
from narrator.storage.folders import saves_folder
from tests.support.evening import VirtualEvening, pad, pressing
from tests.support.virtual import say, wait

ROUND = "1|10|5|"  # Dead Grandma for two: a red prize, the bids, and all passed
GRANDMA = f"3|+|1|{ROUND}|{ROUND}|{ROUND}"
QUIT, UNDO = "/|9|+", "/|2"


def evening():
    night = VirtualEvening()
    night.roster.seat(seat_players(["Ana", "Ben"]))
    return night


def saved():
    return [(save.id, save.game) for save in unfinished()]


def test_leaving_a_game_goes_back_to_the_menu_and_leaving_the_menu_ends_the_evening():
    night = evening()
    assert not night.menu(pressing(f"3|+|1|{QUIT}|{QUIT}|1"))
    after = night.said[night.said.index("evening.left") :]
    assert "menu.main" in after
    assert after[-1] == "aside.goodbye"
    assert saved() == [("1", "dead-grandma")]


def test_a_new_game_does_not_bury_an_unfinished_one():
    night = evening()
    night.menu(pressing(f"3|+|1|{ROUND}|{QUIT}|3|+|{QUIT}|+|2"))
    assert [facts["round"] for facts in night.facts("menu.save.entry")] == ["1", "2"]
    assert night.game.summary() == {"round": 2, "possessions": {"Ana": ["red"], "Ben": []}}


def test_a_game_is_discarded_only_after_a_read_back_and_its_file_is_kept():
    night = evening()
    night.menu(pressing(f"3|+|{QUIT}|3|+|{QUIT}|-|2|-|-|2|+"))
    assert night.said.count("evening.discarded") == 1
    assert saved() == [("2", "dead-grandma")]
    assert (saves_folder() / "discarded/0001-dead-grandma.jsonl").exists()


def test_a_save_that_cannot_be_opened_can_be_discarded():
    evening().menu(pressing("3|+"))
    unfinished()[0].path.write_text("rubbish\n")
    night = evening()
    night.menu(pressing("-|-|+"))
    assert "menu.save.unreadable" in night.said
    assert saved() == []


def test_play_says_when_there_is_an_unfinished_game():
    evening().menu(pressing("3|+"))
    night = VirtualEvening()
    night.play_one("dead-grandma", seat_players("AB"), {}, pressing(QUIT))
    assert night.facts("evening.unfinished")[0]["id"] == "1"
    assert night.said[-1] == "aside.goodbye"


def test_the_move_that_ended_a_game_is_undone_at_the_rematch():
    night = evening()
    night.menu(pressing(f"{GRANDMA}|{UNDO}"))
    assert night.game.pending.line.key == "dead-grandma.ask.plays"
    assert (night.roster.standings.games, night.roster.standings.wins) == (0, {})
    assert saved() == [("1", "dead-grandma")]


def test_it_is_undone_from_the_menu_too_and_the_new_ending_counts_once():
    night = evening()
    night.menu(pressing(f"{GRANDMA}|-|{UNDO}||-"))
    assert night.said.count("rematch.offer") == 2
    assert (night.roster.standings.games, night.roster.standings.wins) == (1, {"ana": 1})
    assert saved() == []


def test_it_cannot_be_undone_once_the_next_game_has_started():
    night = evening()
    night.menu(pressing(f"{GRANDMA}|+|{UNDO}|{QUIT}|{UNDO}"))
    assert night.said.count("undo.nothing") == 2
    assert night.roster.standings.wins == {"ana": 1}


def test_quitting_on_a_full_disk_does_not_claim_that_the_game_is_saved(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    night = evening()
    monkeypatch.setattr(os, "fsync", full)
    night.menu(map(pad, f"3|+|1|{QUIT}".split("|")))
    assert "aside.really-quit-unsaved" in night.said
    assert "aside.really-quit" not in night.said
    assert night.runner.lost_moves


@pytest.mark.parametrize("first", [[], [*pressing("3|+")]], ids=["the menu", "a game"])
def test_after_a_restart_resume_is_for_the_timer_that_was_paused(first):
    evening().menu([say("narrator set a timer for ten minutes")])
    night = VirtualEvening()
    night.menu([*first, say("narrator resume")])
    assert [timer.paused for timer in night.view.timers] == [False]


def test_a_game_that_was_asked_for_by_name_waits_for_a_timer_or_says_what_becomes_of_it():
    night, timer = VirtualEvening(), say("narrator set a timer for ten minutes")
    moves = [timer, *pressing(f"{GRANDMA.removeprefix('3|+|')}|-"), wait(600)]
    night.play_one("dead-grandma", seat_players(["Ana", "Ben"]), {}, moves)
    assert {"evening.staying", "timer.ringing"} <= set(night.said)
    night.play_one("dead-grandma", seat_players(["Ana", "Ben"]), {}, [timer, *pressing(QUIT)])
    assert "evening.timers-kept" in night.said
