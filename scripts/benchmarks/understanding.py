"""`scripts/benchmark-understanding`: typed sentences by `listen --at`, beside another version."""

import argparse
import io
import json
import os
import re
import subprocess
import sys
import tarfile
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path
from typing import Any

from tests.support.phrases import LabelledPhrase, read_phrases
from tests.support.voices import lend_model

ROOT = Path(__file__).parents[2]
OUTCOMES = ("taken", "rightly asked", "wrongly asked", "left alone", "wrong answer", "wrong action")
# For each of CLINC150's labels: where it is tried, and what it should mean.
_PEOPLE = {
    "yes": ("card", "yes"),
    "no": ("card", "no"),
    "maybe": ("card", ""),
    "repeat": ("council", "repeat"),
    "timer": ("menu", "timer"),
    "change_volume": ("menu", "louder|quieter|volume|mute"),
    "cancel": ("count", "cancel"),
}
_ANY_MOMENT = ("menu", "deck", "card", "council", "vote", "scene", "bid", "cards")
_UNITS = {"hour": 3600, "min": 60, "sec": 1}


def main() -> None:
    parser = argparse.ArgumentParser("scripts/benchmark-understanding", description=__doc__)
    parser.add_argument("people", type=Path, nargs="?", help="a folder that has clinc150.tsv")
    parser.add_argument("--beside", metavar="COMMIT", help="a version to measure as well")
    given = parser.parse_args()
    phrases = [*read_phrases("held-out"), *(_people(given.people) if given.people else ())]
    print(f"| Sentences | Number | Version | {' (%) | '.join(OUTCOMES)} (%) |")
    print("| --- | --: | --- |" + " --: |" * len(OUTCOMES))
    with tempfile.TemporaryDirectory() as scratch:
        home, versions = Path(scratch, "home"), {"this": ROOT}
        lend_model("encoder", home)
        if given.beside:
            versions[given.beside] = _checked_out(given.beside, Path(scratch, "beside"))
        counts = {name: _counts(phrases, code, home) for name, code in versions.items()}
    for kind in sorted(counts["this"]):
        for name, by_kind in counts.items():
            total = by_kind[kind].total()
            shares = " | ".join(f"{100 * by_kind[kind][each] / total:.1f}" for each in OUTCOMES)
            print(f"| {kind} | {total} | {name} | {shares} |")


def outcome(phrase: LabelledPhrase, report: dict[str, Any]) -> str:
    heard, asks = [taken["means"] for taken in report["heard"]], report.get("asks", [])
    if heard and phrase.is_right(heard):
        return "taken"
    if heard:
        answers = all(means.startswith("answer") for means in heard)
        return "wrong answer" if answers else "wrong action"
    if asks:
        return "rightly asked" if phrase.is_right(asks) else "wrongly asked"
    return "left alone"


def _people(folder: Path) -> Iterator[LabelledPhrase]:
    """Its labels have no values, so a length is checked only where it is one number in digits."""
    moments = cycle(_ANY_MOMENT)
    for line in (folder / "clinc150.tsv").read_text(encoding="utf-8").splitlines()[1:]:
        label, words = line.split("\t")
        moment, means = _PEOPLE.get(label) or (next(moments), "")
        lengths = re.findall(r"(?<![\d./])(\d+)[ -](hour|min|sec)", words)
        if label == "timer" and len(lengths) == 1 and "half" not in words:
            means += f" {int(lengths[0][0]) * _UNITS[lengths[0][1]]}"
        kind = "people's, with a meaning" if means else "people's, with none"
        yield LabelledPhrase(moment, words, means, kind)


def _checked_out(commit: str, folder: Path) -> Path:
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


def _counts(phrases: Sequence[LabelledPhrase], code: Path, home: Path) -> dict[str, Counter[str]]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    environment = os.environ | {"PYTHONPATH": str(code), "NARRATOR_HOME": str(home)}
    for moment in dict.fromkeys(phrase.moment for phrase in phrases):
        here = [phrase for phrase in phrases if phrase.moment == moment]
        command = [sys.executable, "-m", "narrator", "listen", "--at", moment, "--typed", "--json"]
        lines = "\n".join(phrase.words for phrase in here).encode()
        printed = subprocess.check_output(command, input=lines, cwd=code, env=environment)
        for phrase, line in zip(here, printed.splitlines(), strict=True):
            counts[phrase.kind][outcome(phrase, json.loads(line))] += 1
    return counts


if __name__ == "__main__":
    main()
