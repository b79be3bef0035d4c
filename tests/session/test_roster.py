from types import SimpleNamespace

import pytest

from narrator.core.names import seat_players, with_entry
from narrator.core.seats import in_seats
from narrator.session.roster import EVENING_GAP, Roster
from narrator.storage.all_time import AllTime
from narrator.storage.settings import SettingsStore


class Table:
    def __init__(self, names=(), winners=None):
        self.now = 1_700_000_000
        self.restart()
        self.roster.seat(seat_players(names) or self.roster.players)
        if winners is not None:
            self.win(*winners)

    def restart(self):
        self.settings = SettingsStore(pytest.fail)
        self.roster = Roster(self.settings, AllTime(pytest.fail), lambda: self.now)

    def win(self, *seats):
        self.roster.record(SimpleNamespace(players=self.roster.players, winners=seats))

    def reseat(self, names):
        self.roster.seat_listed(seat_players(names))

    def rename(self, seat, name):
        self.roster.seat(with_entry(self.roster.players, seat, name))

    @property
    def rows(self):
        """Tonight's wins, and the wins and games of all time, as the next narrator has them."""
        self.restart()
        return {row.name: (row.tonight, row.wins, row.games) for row in self.roster.table()}


def test_wins_follow_people_and_not_chairs():
    table = Table(["", "", "", "Di"], winners=(1, 3, 4))
    table.roster.seat(in_seats(table.roster.players[1:]))
    table.rename(3, "Diana")
    assert table.rows == {"Seat 1": (0, 0, 0), "Seat 2": (1, 0, 0), "Diana": (1, 1, 1)}


def test_the_same_count_of_bare_seats_is_the_same_people():
    table = Table(["", "", ""], winners=(2,))
    table.reseat(["", "", ""])
    assert table.rows["Seat 2"] == (1, 0, 0)


def test_somebody_who_comes_back_has_their_wins_and_their_old_name_is_free():
    table = Table(["Ana", "Ben"], winners=(1,))
    table.rename(1, "Anna")
    table.reseat(["Ben", "Ana"])
    table.reseat(["Ben", "Ana", "ANNA"])
    assert table.rows == {"ANNA": (1, 1, 1), "Ben": (0, 0, 1), "Ana": (0, 0, 0)}


def test_a_misspelt_name_that_is_put_right_is_one_person_with_all_their_wins():
    table = Table(["Ana", "Ben"], winners=(1,))
    table.reseat(["Anna", "Ben"])
    table.win(1)
    table.rename(1, "Ana")
    assert table.rows == {"Ana": (2, 2, 2), "Ben": (0, 0, 2)}


@pytest.mark.parametrize(("later", "games"), [(3600, 1), (EVENING_GAP, 0), (-EVENING_GAP, 0)])
def test_standings_lapse_with_the_evening(later, games):
    table = Table(["Ana", "Ben"], winners=(1,))
    table.now += later
    assert (table.roster.standings.games, table.roster.is_from_another_evening) == (
        games,
        not games,
    )


def test_masked_speech_is_rehearsed_again_only_for_a_newcomer():
    table = Table(["Ana", "Ben", "Cy"], winners=())
    table.settings.update(rehearsed=("die",))
    table.reseat(["Cy", "Ana"])
    assert table.settings.current.rehearsed == ("die",)
    table.reseat(["Cy", "Ana", "Di"])
    assert table.settings.current.rehearsed == ()


def test_the_first_formats_agree_on_who_is_who(home, request):
    for name in ("settings", "standings"):
        sample = request.config.rootpath / "tests" / "samples" / f"{name}-1.json"
        (home / f"{name}.json").write_bytes(sample.read_bytes())
    table = Table()
    table.rename(1, "Anna")
    assert table.rows == {
        "Anna": (2, 5, 12),
        "Seat 3": (1, 0, 0),
        "Siobhán": (0, 0, 3),
        "Zoë": (0, 0, 0),
    }
