"""`scripts/benchmark`: the hearing table, then the speaking table."""

import argparse
from pathlib import Path

from narrator.core.errors import UserError
from narrator.storage.models import recogniser_model
from scripts.benchmarks import hearing, speaking
from scripts.benchmarks.recordings import Recordings
from scripts.benchmarks.scoring import Scorer

HALVES = {"tuning": 0, "held-out": 1}


def main() -> None:
    parts = [*hearing.PARTS, "speaking"]
    parser = argparse.ArgumentParser("scripts/benchmark", description=__doc__)
    parser.add_argument(
        "recordings", type=Path, help="the folder that docs/performance.md lays out"
    )
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--most", type=int, metavar="N", help="at most N clips a row")
    parser.add_argument("--half", choices=HALVES, help="one half of the recordings")
    parser.add_argument("--no-stock", action="store_true", help="leave stock Vosk's column empty")
    parser.add_argument("--no-second", action="store_true", help="without the second recogniser")
    given = parser.parse_args()
    if given.most is not None and given.most < 1:
        parser.error("--most must be 1 or more")
    try:
        recordings = Recordings(given.recordings, HALVES.get(given.half), given.most)
        if chosen := [part for part in hearing.PARTS if part in given.only]:
            scorer = Scorer(
                recogniser_model(), stock=not given.no_stock, second=not given.no_second
            )
            hearing.run(recordings, scorer, chosen)
        if "speaking" in given.only:
            speaking.run()
    except UserError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
