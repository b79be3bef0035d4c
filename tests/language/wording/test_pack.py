import contextlib
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from narrator.core.errors import UserError
from narrator.core.lines import Duration, Line, verbatim
from narrator.core.seats import Player
from narrator.language.wording.pack import load_pack
from narrator.language.wording.wording import Wording

OUT = Line("refused.player-is-out", who=Player(1, "Siobhán"))


def pack_of(folder, lines, manifest="", encoding="utf-8"):
    (folder / "lines.toml").write_text(lines, encoding=encoding)
    (folder / "pack.toml").write_text(manifest, encoding=encoding)
    return load_pack(str(folder))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_pack_overrides_lines_and_pronounces_names(tmp_path, encoding):
    lines = '[Refused]\r\nPlayer-Is-Out = "  {who} has left us. "'
    pack = pack_of(tmp_path, lines, '[pronounce]\n"SIOBHÁN" = "shiv awn"', encoding)
    words = Wording(pack, 0).aloud(OUT)
    assert (words.text, words.speech) == ("Siobhán has left us.", "shiv awn has left us.")
    assert Wording(pack, 0).shown(Line("undo.done")) == "Undone."


def test_the_released_format_opens():
    pack = load_pack(str(Path(__file__).parents[2] / "samples" / "pack-1"))
    wording = Wording(pack, 0)
    assert pack.voice.pace == 1.1
    assert wording.aloud(OUT).speech == "Alas, shiv awn is no more."
    assert [wording.aloud(Line("undo.done")).text for _ in range(2)] == ["Time runs back.", "Back."]


@pytest.mark.parametrize(
    ("lines", "manifest", "problem"),
    [
        ('undo.don = "x"', "", "lines.toml, undo.don: no such line. Did you mean undo.done?"),
        ('undo.done = "{who}"', "", "lines.toml, undo.done: there is no blank {who}"),
        ('undo.done = "{@undo.done}"', "", "undo.done: includes itself"),
        ('undo.done = "{@nowhere}"', "", "undo.done: includes nowhere"),
        ('undo.done = "{who"', "", "undo.done: has a brace"),
        ("undo.done = 3", "", "undo.done: expected text"),
        ("undo.done = []", "", "undo.done: the list is empty"),
        ('undo.done = "\\u001b[2J"', "", "undo.done: has a control character"),
        ("undo.done = ", "", "lines.toml is not valid TOML"),
        ("a = " + "[" * 50_000, "", "nested too deeply"),
        ("#" * 1_000_001, "", "limit of 1 MB"),
        ("", "version = 2", "pack.toml, version"),
        ("", 'extends = "nobody"', "pack.toml, extends"),
        ("", "voice.pace = 9", "pack.toml, voice.pace"),
    ],
    ids=range(14),
)
def test_a_broken_pack_is_refused_by_file_and_key(tmp_path, lines, manifest, problem):
    with pytest.raises(UserError, match=re.escape(problem)):
        pack_of(tmp_path, lines, manifest)


@settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.sampled_from(["{", "}", "who", "@", "|", ":or", "undo.done", "{who}", " "])))
def test_a_pack_that_loads_can_be_spoken(tmp_path, parts):
    with contextlib.suppress(UserError):
        pack = pack_of(tmp_path, f'refused.player-is-out = "{"".join(parts)}"')
        assert "{" not in Wording(pack, 0).aloud(OUT).text


def test_no_variant_repeats_until_all_are_used_and_showing_uses_none(tmp_path):
    wording = Wording(pack_of(tmp_path, f"undo.done = {list('abcdefgh')}"), 5)
    told = []
    for _ in range(8):
        wording.new_game()
        assert wording.shown(Line("undo.done")) == "a"
        told.append(wording.aloud(Line("undo.done")).text)
    assert sorted(told) == list("abcdefgh")


@pytest.mark.parametrize(
    ("fact", "words"),
    [
        (Duration(210), "3 minutes and 30 seconds"),
        (Duration(60), "1 minute"),
        ((Player(1, "Ana"), Player(2), -2), "Ana, Seat 2 and minus 2"),
        ((), "nobody"),
        (Player(1, "{@undo.done}"), "{@undo.done}"),
    ],
)
def test_facts_are_worded(fact, words):
    assert Wording(load_pack(), 0).shown(verbatim(fact)) == words


def test_an_unknown_key_in_the_manifest_is_named_with_those_that_there_are(tmp_path):
    (tmp_path / "pack.toml").write_text("[voice]\nspeed = 1")
    with pytest.raises(UserError, match=r"no key 'speed' in \[voice\]\. The keys are: piper, "):
        load_pack(str(tmp_path))
