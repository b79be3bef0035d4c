"""Text reads the same however it was saved."""

import pytest

from narrator.core.errors import UserError
from narrator.storage.files import read_text, read_toml

NAMES = ["Ana", "Zoë", "ÉÉÉ Åsa Ærø", "“Bo”", "李雷 韩梅梅", "Дима", "محمد", "🎉❤️👩‍🚀" * 9, "Ñ"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]
UNMARKED = ["utf-16-le", "utf-16-be", "cp1252"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [*((n, e) for n in NAMES for e in ENCODINGS), *((n, e) for n in NAMES[:4] for e in UNMARKED)],
    ids=ascii,
)
def test_names_in_any_script_survive_any_usual_encoding(tmp_path, name, encoding):
    for text in (f'players = ["{name}"]\n', f'{{"version": 1,\n "players": ["Ben", "{name}"]}}\n'):
        (tmp_path / "file").write_text(text, encoding=encoding, newline="\r\n")
        assert read_text(tmp_path / "file") == text


@pytest.mark.parametrize("part", ["a", '"a"', " 'a' "])
@pytest.mark.parametrize("line", ["{} = 1", "[{}]", "x = {{{} = 1}}"])
def test_a_key_of_very_many_parts_is_refused_before_it_is_parsed(tmp_path, line, part):
    (tmp_path / "file").write_text(
        "# " + "So. It. Goes. " * 9 + "\n" + line.format(".".join([part] * 2000))
    )
    with pytest.raises(UserError, match="line 2: a key can have at most 40"):
        read_toml(tmp_path / "file")
