"""The product's listening path and stock Vosk, side by side."""

import statistics
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

import numpy as np
from rich.console import Console
from rich.table import Table

from narrator.cli.expectations import Expect, expected
from narrator.cli.listen import value_of
from narrator.core.speech import Grammar, Understood
from narrator.devices.hearing.sound import RATE, Samples
from narrator.language.words import words
from scripts.benchmarks import synthetic
from scripts.benchmarks.contenders import Contender, Product, Stock
from scripts.benchmarks.interrupting import interrupt
from scripts.benchmarks.recordings import Clip, Recordings, mix, speech_end, trimmed
from scripts.benchmarks.synthetic import Trial

PARTS = ("answers", "digits", "talk", "orders", "commands", "names", "interrupting", "processor")
PAUSED = ["plus two on ... Ana", "Ben swaps with ... Gus", "minus two ... on Flo", "seven ... nine"]

Row: TypeAlias = tuple[str, str, str, str]  # the work, stock's figure, ours, and the target


@dataclass(frozen=True)
class Score:
    clips: int
    right: int
    wrong: int
    delays: list[float]

    def __str__(self) -> str:
        return f"{self.right / self.clips:.1%} right, {self.wrong / self.clips:.1%} wrong"


def run(recordings: Recordings, model: Path, parts: Sequence[str], *, stock: bool) -> None:
    bench = Bench(recordings, model, stock)
    table = Table("Hearing", "Stock Vosk", "Narrator", "Target")
    for part in parts:
        for row in getattr(bench, part)():
            print(" | ".join(row), file=sys.stderr)  # the whole table takes a while
            table.add_row(*row)
    Console().print(table)


class Bench:
    def __init__(self, recordings: Recordings, model: Path, stock: bool) -> None:
        self._recordings = recordings
        self._ours = Product(model)
        self._stock = Stock(model, self._ours.judge) if stock else None
        self._babble = recordings.noise("babble")

    def answers(self) -> Iterator[Row]:
        trials = _trials(expected(Expect.YES_NO), self._recordings.answers())
        stock, ours = self._scores(trials, value_of)
        yield f"yes/no, quiet ({len(trials)})", str(stock or ""), str(ours), "98%, 0.5%"
        delay = statistics.median(ours.delays)
        base = statistics.median(stock.delays) if stock else None
        figures = (
            (f"{base:.2f} s", f"{delay:.2f} s, {delay / base:.2f} of stock")
            if base
            else ("", f"{delay:.2f} s")
        )
        yield "end of speech to command, median", *figures, "0.4 of stock"
        yield self._row("yes/no, babble at 10 dB", "90%, 1%", trials, value_of, self._babble, 10)
        others = _trials(trials[0].grammar, self._recordings.other_words())
        taken = [f"{s.wrong / s.clips:.1%}" if s else "" for s in self._scores(others, value_of)]
        yield f"other single words taken for yes or no ({len(others)})", taken[0], taken[1], ""

    def digits(self) -> Iterator[Row]:
        trials = _trials(expected(Expect.DIGIT), self._recordings.digits())
        yield self._row("digits, quiet", "95%, 1%", trials, value_of)
        yield self._row("digits, babble at 10 dB", "70%, 3%", trials, value_of, self._babble, 10)

    def talk(self) -> Iterator[Row]:
        talk = [replace(clip, truth=None) for clip in self._recordings.orders()]
        hours = sum(len(clip.speech) for clip in talk) / RATE / 3600
        for kind, what, target in (
            (Expect.YES_NO, "yes or no", "2 an hour"),
            (Expect.COMMAND, "a command", "none"),
        ):
            scores = self._scores(_trials(expected(kind), talk), value_of)
            stock, ours = (f"{s.wrong / hours:.1f} an hour" if s else "" for s in scores)
            yield f"table talk taken for {what} ({hours * 60:.0f} min)", stock, ours, target

    def orders(self) -> Iterator[Row]:
        trials = _trials(self._recordings.order_grammar(), self._recordings.orders())
        kitchen = self._recordings.noise("kitchen")
        for snr, target in ((6, "93%"), (12, "98%"), (24, "98%")):
            yield self._row(f"orders, kitchen at {snr} dB", target, trials, _slots, kitchen, snr)

    def commands(self) -> Iterator[Row]:
        trials = synthetic.commands()[: self._recordings.most]
        yield self._row("game commands, babble at 15 dB", "95%", trials, _meaning, self._babble, 15)
        paused = synthetic.commands(PAUSED)
        yield self._row("the same with a pause inside", "all", paused, _meaning, self._babble, 15)

    def names(self) -> Iterator[Row]:
        known = self._ours.recogniser.known
        trials, flagged = synthetic.names(lambda name: known(words(name)) == set(words(name)))
        trials = trials[: self._recordings.most]
        yield self._row("names, babble at 15 dB", "95%", trials, _meaning, self._babble, 15)
        yield "names flagged at set-up instead", "", ", ".join(sorted(flagged)), ""

    def interrupting(self) -> Iterator[Row]:
        outcome = interrupt(self._ours.judge, self._recordings.answers())
        yield (
            f"obeys itself in a game ({outcome.minutes:.0f} min)",
            "",
            str(outcome.obeyed),
            "never",
        )
        share = f"{outcome.heard / outcome.tried:.1%}"
        yield f"interruptions heard ({outcome.tried})", "", share, "90%"

    def processor(self) -> Iterator[Row]:
        """A council in which somebody near the microphone is nearly always talking."""
        talk = [trimmed(clip.speech) for clip in self._recordings.orders()[:30]]
        council = Clip("council", np.concatenate([np.pad(t, (0, RATE // 2)) for t in talk]), None)
        sound, grammar = mix(council, self._babble, 20), expected(Expect.COMMAND)

        def share(contender: Contender) -> float:
            contender.hear(grammar, sound[:RATE])  # loading and building are not listening
            began = time.process_time()
            contender.hear(grammar, sound)
            return (time.process_time() - began) / (len(sound) / RATE)

        ours, stock = share(self._ours), share(self._stock) if self._stock else None
        figures = (
            (f"{stock:.1%}", f"{ours:.1%}, {ours / stock:.2f} of stock")
            if stock
            else ("", f"{ours:.1%}")
        )
        yield "share of a core in a council", *figures, "1.5 of stock"

    def _row(
        self,
        work: str,
        target: str,
        trials: list[Trial],
        value: Callable[[Understood], object],
        noise: Samples | None = None,
        snr: float = 0,
    ) -> Row:
        stock, ours = self._scores(trials, value, noise, snr)
        return f"{work} ({len(trials)})", str(stock or ""), str(ours), target

    def _scores(
        self,
        trials: list[Trial],
        value: Callable[[Understood], object],
        noise: Samples | None = None,
        snr: float = 0,
    ) -> tuple[Score | None, Score]:
        def score(contender: Contender) -> Score:
            right, wrong, delays = 0, 0, []
            for trial in trials:
                heard = contender.hear(trial.grammar, mix(trial.clip, noise, snr))
                values = [value(understood) for understood, _ in heard]
                wrong += any(found != trial.clip.truth for found in values)
                if values == [trial.clip.truth]:
                    right += 1
                    delays.append(heard[0][1] - speech_end(trial.clip))
            return Score(len(trials), right, wrong, delays)

        return score(self._stock) if self._stock else None, score(self._ours)


def _trials(grammar: Grammar, clips: list[Clip]) -> list[Trial]:
    return [Trial(grammar, clip) for clip in clips]


def _slots(understood: Understood) -> object:
    return dict(understood.slots)


def _meaning(understood: Understood) -> object:
    return understood.intent, understood.slots
