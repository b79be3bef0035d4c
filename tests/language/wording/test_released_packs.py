"""Each line of `line-keys-1.txt` is a released key, and the blanks that a pack could use in it."""

from pathlib import Path

from narrator.language.wording.pack import load_pack

KEYS = Path(__file__).parents[2] / "samples/released/line-keys-1.txt"


def test_a_pack_that_overrides_every_released_line_with_every_blank_still_loads(tmp_path):
    """If this fails, move the line that it names to `narrator/language/retired/`."""
    released = {key: blanks for key, *blanks in map(str.split, KEYS.read_text().splitlines())}
    texts = {key: " ".join(["Arr", *(f"{{{b}}}" for b in released[key])]) for key in released}
    (tmp_path / "lines.toml").write_text("".join(f'"{k}" = "{t}"\n' for k, t in texts.items()))
    pack = load_pack(str(tmp_path))
    assert all(pack.entries[key].texts == (texts[key],) for key in released)
    assert released.keys() - load_pack().entries.keys()
