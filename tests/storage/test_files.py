"""Text reads the same however it was saved."""

import pytest

from narrator.storage.files import read_text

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
