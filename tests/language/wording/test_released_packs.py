"""Each line of `line-keys-*.txt` is a released key, and the blanks that a pack could use in it.

The second file has only what the second release added or changed.
"""

from pathlib import Path

import pytest

from narrator.core.errors import UserError
from narrator.core.lines import Line
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording
from narrator.migrations.voice_packs import todays_key

KEYS = sorted((Path(__file__).parents[2] / "samples/released").glob("line-keys-*.txt"))


def pack_of(folder, texts):
    (folder / "lines.toml").write_text("".join(f'"{k}" = "{t}"\n' for k, t in texts.items()))
    return load_pack(str(folder))


@pytest.mark.parametrize("keys", KEYS, ids=lambda path: path.stem)
def test_a_pack_that_overrides_every_released_line_with_every_blank_still_loads(keys, tmp_path):
    """If this fails, move the line that it names to `narrator/migrations/retired_lines.toml`."""
    released = {key: blanks for key, *blanks in map(str.split, keys.read_text().splitlines())}
    texts = {key: " ".join(["Arr", *(f"{{{b}}}" for b in released[key])]) for key in released}
    pack, today = pack_of(tmp_path, texts), load_pack().entries
    still_said = [key for key in texts if todays_key(key) in today]
    assert len(still_said) > 300
    assert all(pack.entries[todays_key(key)].texts == (texts[key],) for key in still_said)


def test_a_pack_may_include_a_retired_line_or_its_own_override_of_one(tmp_path):
    texts = {
        "undo.done": "{@timer.cancelled} {@timer.another}",
        "timer.another": "{@mine.said}",
        "mine.said": "More?",
        "timer.shown": "{@mine.unsaid}",
        "mine.unsaid": "Look.",
    }
    assert Wording(pack_of(tmp_path, texts), 0).shown(Line("undo.done")) == "Timer cancelled. More?"


def test_a_pack_may_override_and_include_a_renamed_line(tmp_path):
    texts = {"ded.end.neighbors": "Hooray.", "undo.done": "{@ded.end.neighbors} {@ded.end.reapers}"}
    shown = Wording(pack_of(tmp_path, texts), 0).shown
    assert shown(Line("undo.done")) == "Hooray. The Reapers win!"
    assert (shown(Line("ded.end.good")), shown(Line("mafia.end.good"))) == (
        "Hooray.",
        "The Citizens win!",
    )


def test_a_shared_line_is_said_in_every_game_that_has_none_of_its_own(tmp_path):
    texts = {
        "hidden-roles.dusk.ask": "{@hidden-roles.word.killers}, ready?",
        "ded.dusk.ask": "Well?",
    }
    shown = Wording(pack_of(tmp_path, texts), 0).shown
    said = [shown(Line(f"{game}.dusk.ask")) for game in ("ded", "werewolf", "mafia")]
    assert said == ["Well?", "Werewolves, ready?", "Mafia, ready?"]


def test_a_mistake_is_named_by_its_key_in_the_file(tmp_path):
    with pytest.raises(UserError, match=r"hidden-roles\.dusk\.asc: no such line"):
        pack_of(tmp_path, {"hidden-roles.dusk.asc": "Well?"})
