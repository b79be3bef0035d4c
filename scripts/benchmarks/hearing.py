"""The hearing table: the product's listening path and stock Vosk, side by side."""

import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from rich.console import Console
from rich.table import Table

from scripts.benchmarks import across_a_table, close_up, headline, live_games, phrases, timers
from scripts.benchmarks.recordings import Recordings
from scripts.benchmarks.scoring import Row, Scorer

PARTS: dict[str, Callable[[Scorer, Recordings], Iterator[Row]]] = {
    "headline": headline.rows,
    "phrases": phrases.spoken,
    "timers": timers.rows,
    "answers": across_a_table.answers,
    "digits": across_a_table.digits,
    "wake": across_a_table.wake,
    "runs": across_a_table.runs,
    "contraries": phrases.contraries,
    "talk": across_a_table.talk,
    "interrupting": across_a_table.interrupting,
    "live": live_games.whole_games,
    "close-words": close_up.words_alone,
    "close-commands": close_up.sentences,
    "orders": close_up.orders,
    "names": close_up.names,
    "processor": close_up.processor,
}


def run(recordings: Recordings, scorer: Scorer, parts: Sequence[str]) -> None:
    table = Table("Hearing", "Stock Vosk", "Narrator", "Target")
    for row in chain(*(PARTS[part](scorer, recordings) for part in parts), scorer.calibration()):
        print(" | ".join(row), file=sys.stderr)  # the whole table takes a while
        table.add_row(*row)
    Console().print(table)
