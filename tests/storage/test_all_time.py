from pathlib import Path

import pytest

from narrator.core.lines import Line
from narrator.storage.all_time import AllTime, Career
from tests.support.saved import people

SAMPLE = (Path(__file__).parents[1] / "samples" / "standings-1.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_format_opens_and_is_added_to_under_any_case_of_a_name(home, encoding):
    (home / "standings.json").write_text(SAMPLE.replace("]", ",]"), encoding=encoding)
    all_time = AllTime(pytest.fail)
    all_time.count_game(people("ANA", "Ben"), ["ana"])
    expected = [
        Career("ana", "Ana", 13, 6),
        Career("siobhán", "Siobhán", 3),
        Career("ben", "Ben", 1),
    ]
    assert [*all_time.careers().values()] == expected
    all_time.count_game(people("Ana", "Ben"), ["ana"], -1)
    assert all_time.careers()["ana"] == Career("ana", "Ana", 12, 5)


def test_a_damaged_file_is_named_once_with_its_line_and_every_copy_is_kept(home):
    for copy in ("standings-damaged-1.json", "standings-damaged-2.json"):
        (home / "standings.json").write_text(damaged := '{\n"players": [\n}', encoding="utf-8")
        faults = []
        all_time = AllTime(faults.append)
        all_time.count_game(people("Ben"), [])
        assert [*all_time.careers()] == ["ben"]
        assert [f.line for f in faults] == [Line("standings.file.bad-line", file=copy, line=3)]
        assert (home / copy).read_text(encoding="utf-8") == damaged


@pytest.mark.parametrize(("good", "bad"), [("12", '"x"'), ("Ana", "\\u001b")])
def test_a_bad_entry_is_named_left_in_place_and_costs_only_itself(home, good, bad):
    (home / "standings.json").write_text(SAMPLE.replace(good, bad), encoding="utf-8")
    faults = []
    all_time = AllTime(faults.append)
    all_time.count_game(people("Ben"), [])
    assert [*all_time.careers()] == ["siobhán", "ben"]
    assert [f.line for f in faults] == [Line("standings.file.left-out", keys=("player 1",))]
    assert bad in (home / "standings.json").read_text(encoding="utf-8")


def test_a_newer_file_is_left_alone(home):
    (home / "standings.json").write_text(newer := '{"version": 3}')
    faults = []
    AllTime(faults.append).count_game(people("Ben"), [])
    assert [fault.line.key for fault in faults] == ["standings.file.newer"]
    assert (home / "standings.json").read_text() == newer
