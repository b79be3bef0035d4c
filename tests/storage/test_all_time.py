from pathlib import Path

import pytest

from narrator.storage.all_time import Career, careers, count_game

SAMPLE = (Path(__file__).parents[1] / "samples" / "standings-1.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_format_opens_and_is_added_to_under_any_case_of_a_name(home, encoding):
    (home / "standings.json").write_text(SAMPLE, encoding=encoding)
    count_game(["ANA", "Ben"], ["ANA"])
    assert [*careers().values()] == [Career("ANA", 13, 6), Career("Siobhán", 3), Career("Ben", 1)]
    count_game(["Ana", "Ben"], ["Ana"], -1)
    assert careers()["ana"] == Career("Ana", 12, 5)


@pytest.mark.parametrize(("old", "new"), [("]", ""), ("12", '"x"'), ("Ana", "\\u001b")])
def test_a_damaged_file_is_kept_beside_a_new_one(home, old, new):
    (home / "standings.json").write_text(damaged := SAMPLE.replace(old, new), encoding="utf-8")
    assert careers() == {}
    count_game(["Ben"], [])
    assert [*careers()] == ["ben"]
    assert (home / "standings-damaged.json").read_text(encoding="utf-8") == damaged


def test_a_newer_file_is_left_alone(home):
    (home / "standings.json").write_text(newer := '{"version": 2}')
    count_game(["Ben"], [])
    assert (home / "standings.json").read_text() == newer
