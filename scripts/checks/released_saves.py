"""Has the released code save random games, and checks that this code opens each to the same facts.

It needs the repository's history. With --keep, a share of the games become the tests' samples.
"""

import argparse
import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from narrator.games.registry import GAMES
from narrator.session.saves.folder import Save
from narrator.session.saves.reopening import reopen
from tests.samples.released.facts import facts

RELEASE = "6c0e49c"
ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests/samples/released/journals-1.jsonl"
_KEPT_EVERY = 7


def record(games: int, folder: Path) -> list[str]:
    """A line for each game that was stopped before its end."""
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as release:
        release.extractall(folder)
    command = [sys.executable, str(SAMPLES.with_name("record.py")), str(games)]
    environment = {**os.environ, "PYTHONPATH": str(folder)}
    return subprocess.check_output(command, cwd=folder, env=environment, text=True).splitlines()


def reopened_facts(sample: dict[str, Any], folder: Path) -> object:
    save = Save(folder / "sample.jsonl", sample["game"], 1)
    save.path.write_text(sample["journal"], encoding="utf-8")
    reopened = reopen(save, GAMES)
    return reopened.contents.whole and facts(save.game, reopened.match.game)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=480)
    parser.add_argument("--keep", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        lines = record(options.games, Path(folder))
        samples = [json.loads(line) for line in lines]
        wrong = [s for s in samples if reopened_facts(s, Path(folder)) != s["facts"]]
    kinds = Counter(f"{s['game']} at {_table(s)}" for s in samples)
    undone = sum('"undo"' in sample["journal"] for sample in samples)
    print(", ".join(f"{count} {kind}" for kind, count in sorted(kinds.items())))
    print(f"{len(samples)} saves, {undone} with undos: {len(wrong)} opened differently.")
    if wrong:
        sys.exit(f"The first was:\n{wrong[0]['journal']}")
    if options.keep:
        SAMPLES.write_text("".join(f"{line}\n" for line in lines[::_KEPT_EVERY]), encoding="utf-8")


def _table(sample: dict[str, Any]) -> str:
    return str(json.loads(sample["journal"].splitlines()[0])["table"])


if __name__ == "__main__":
    main()
