"""The everyday phrases in tests/phrases/, and whether each was understood."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

_FOLDER = Path(__file__).parents[1] / "phrases"


class LabelledPhrase(NamedTuple):
    moment: str
    words: str
    means: str  # "a, b" is two in a breath, "a|b" is either, and nothing must not be taken

    def is_right(self, heard: Sequence[str]) -> bool:
        """More values may follow those of the label."""
        if not self.means:
            return not heard
        return any(
            len(wanted) == len(heard)
            and all(
                f"{got} ".startswith(f"{each} ") for got, each in zip(heard, wanted, strict=True)
            )
            for wanted in (way.split(", ") for way in self.means.split("|"))
        )


def read_phrases(name: str) -> list[LabelledPhrase]:
    """`tuned`, or `unseen`, which is only for measuring."""
    lines = (_FOLDER / f"{name}.tsv").read_text(encoding="utf-8").splitlines()[1:]
    return [LabelledPhrase(*line.split("\t")) for line in lines]
