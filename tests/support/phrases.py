"""The everyday phrases in tests/phrases/, and whether each was understood."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from narrator.language.understanding.words import number_forms

_FOLDER = Path(__file__).parents[1] / "phrases"


class LabelledPhrase(NamedTuple):
    moment: str
    words: str
    means: str  # "a, b" is two in a breath, "a|b" is either, and nothing must not be taken
    kind: str = ""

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
    """`tuned`; or `unseen` or `held-out`, which are only for measuring."""
    lines = (_FOLDER / f"{name}.tsv").read_text(encoding="utf-8").splitlines()[1:]
    return [LabelledPhrase(*line.split("\t")) for line in lines]


def ways_to_set(seconds: int) -> list[str]:
    """Sentences that set a timer of this length, in words."""
    splits = [(seconds // 3600, seconds // 60 % 60, seconds % 60), (0, *divmod(seconds, 60))]
    splits += [(0, 0, seconds)] if seconds < 200 else []
    lengths = [
        joint.join(
            f"{number_forms(n)[-1]} {unit}{'s' * (n > 1)}"
            for n, unit in zip(split, ("hour", "minute", "second"), strict=True)
            if n
        )
        for split in splits
        for joint in (" ", " and ")
    ]
    frames = ("set a timer for {}", "timer for {}", "start a timer for {}", "{} on the clock")
    return [frame.format(length) for frame in frames for length in lengths]
