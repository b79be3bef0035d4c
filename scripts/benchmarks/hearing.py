"""The hearing table: the product's listening path and stock Vosk, side by side."""

import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from rich.console import Console
from rich.table import Table

from scripts.benchmarks import across_a_table, close_up, live_games, phrases, timers
from scripts.benchmarks.recordings import Recordings
from scripts.benchmarks.scoring import Row, Scorer

PARTS: dict[str, Callable[[Scorer, Recordings], Iterator[Row]]] = {
    "typed": phrases.typed,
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


def run(recordings: Recordings, model: Path, parts: Sequence[str], *, stock: bool) -> None:
    scorer = Scorer(model, stock=stock)
    table = Table("Hearing", "Stock Vosk", "Narrator", "Target")
    for part in parts:
        for row in PARTS[part](scorer, recordings):
            print(" | ".join(row), file=sys.stderr)  # the whole table takes a while
            table.add_row(*row)
    Console().print(table)
