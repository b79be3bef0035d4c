from types import SimpleNamespace

import pytest

from narrator.core.names import seat_players
from narrator.session.roster import EVENING_GAP, Roster
from narrator.storage.all_time import AllTime
from narrator.storage.settings import SettingsStore


class Table:
    def __init__(self, names, winners):
        self.now = 1_700_000_000
        self.settings = SettingsStore(pytest.fail, on_disk=False)
        self.roster = Roster(self.settings, AllTime(pytest.fail), lambda: self.now)
        self.roster.seat(seat_players(names))
        self.roster.record(SimpleNamespace(players=self.roster.players, winners=winners))

    def reseat(self, names, renamed=None):
        self.roster.seat(seat_players(names), renamed)
        return self.roster.standings.wins


def test_wins_follow_people_and_not_chairs():
    table = Table(["", "", "", "Di"], winners=(1, 3, 4))
    moved = {"Seat 2": "Seat 1", "Seat 3": "Seat 2", "Di": "Diana"}
    assert table.reseat(["", "", "Diana"], moved) == {"Seat 2": 1, "Diana": 1}


def test_somebody_who_comes_back_has_their_wins():
    table = Table(["Ana", "Ben", "Cy"], winners=(1,))
    table.reseat(["Ben", "Cy"])
    assert table.reseat(["Ben", "Cy", "ANA"]) == {"ANA": 1}


@pytest.mark.parametrize(("later", "games"), [(3600, 1), (EVENING_GAP, 0), (-EVENING_GAP, 0)])
def test_standings_lapse_with_the_evening(later, games):
    table = Table(["Ana", "Ben"], winners=(1,))
    table.now += later
    assert table.roster.standings.games == games


def test_masked_speech_is_rehearsed_again_only_for_a_newcomer():
    table = Table(["Ana", "Ben", "Cy"], winners=())
    table.settings.update(rehearsed=("die",))
    table.reseat(["Cy", "Ana"])
    assert table.settings.current.rehearsed == ("die",)
    table.reseat(["Cy", "Ana", "Di"])
    assert table.settings.current.rehearsed == ()
