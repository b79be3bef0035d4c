"""Has each release save random games, and checks that this code opens each to the same facts.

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
from tests.samples.released.comparing import comparable
from tests.samples.released.facts import facts

RELEASES = ("6c0e49c", "135165c")  # which wrote journals of version 1 and 2
ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests/samples/released"
_KEPT_EVERY = 7


def samples_of(version: int) -> Path:
    return SAMPLES / f"journals-{version}.jsonl"


def record(version: int, games: int, folder: Path) -> list[str]:
    """A line for each game that was stopped before its end. Earlier samples are played on too."""
    archive = subprocess.check_output(["git", "archive", RELEASES[version - 1]], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as release:
        release.extractall(folder)
    earlier = [str(samples_of(each)) for each in range(1, version)]
    command = [sys.executable, str(SAMPLES / "record.py"), str(games), *earlier]
    environment = {**os.environ, "PYTHONPATH": str(folder)}
    return subprocess.check_output(command, cwd=folder, env=environment, text=True).splitlines()


def differences(sample: dict[str, Any], folder: Path) -> dict[str, object]:
    """Where today's game differs from the one that the release had when it stopped."""
    save = Save(folder / "sample.jsonl", sample["game"], 1)
    save.path.write_text(sample["journal"], encoding="utf-8")
    reopened = reopen(save, GAMES)
    if not reopened.contents.whole:
        return {"whole": False}
    then, now = comparable(sample["facts"], facts(save.game, reopened.match.game))
    return {name: (then[name], now[name]) for name in then if then[name] != now[name]}


def check(version: int, games: int, *, keep: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        lines = record(version, games, Path(folder))
        samples = [json.loads(line) for line in lines]
        wrong = [(s["journal"], found) for s in samples if (found := differences(s, Path(folder)))]
    kinds = Counter(f"{s['game']} at {_table(s)}" for s in samples)
    undone = sum('"undo"' in sample["journal"] for sample in samples)
    print(
        f"{RELEASES[version - 1]}:", ", ".join(f"{n} {kind}" for kind, n in sorted(kinds.items()))
    )
    print(f"{len(samples)} saves, {undone} with undos: {len(wrong)} opened differently.")
    if wrong:
        sys.exit(f"The first was:\n{wrong[0][0]}{wrong[0][1]}")
    if keep:
        kept = "".join(f"{line}\n" for line in lines[::_KEPT_EVERY])
        samples_of(version).write_text(kept, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=480)
    parser.add_argument("--keep", action="store_true")
    options = parser.parse_args()
    for version in range(1, len(RELEASES) + 1):
        check(version, options.games, keep=options.keep)


def _table(sample: dict[str, Any]) -> str:
    return str(json.loads(sample["journal"].splitlines()[0])["table"])


if __name__ == "__main__":
    main()
