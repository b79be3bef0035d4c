"""What the table hears in whole games. After a change that is meant, run `scripts/golden`."""

import pytest

from tests.support.transcripts import CASES, FOLDER, transcript


@pytest.mark.parametrize("case", CASES)
def test_a_whole_game_sounds_as_it_did(case):
    file = FOLDER / f"{case}.txt"
    recorded = file.read_text(encoding="utf-8") if file.exists() else ""
    assert transcript(case).splitlines() == recorded.splitlines(), (
        "If so meant, run scripts/golden."
    )
