"""Giving the same sounds to the product and to stock Vosk, and counting what each gets right."""

import statistics
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import TypeAlias

from narrator.cli.listen import value_of
from narrator.core.events import Heard
from narrator.core.speech import Grammar, Understood
from narrator.devices.hearing.sound import RATE
from scripts.benchmarks.contenders import Contender, Hearing, Product, Stock, open_listener
from scripts.benchmarks.recordings import Clip
from scripts.benchmarks.scenes import Scene

Row: TypeAlias = tuple[str, str, str, str]  # the work, stock's figure, ours, and the target


@dataclass(frozen=True)
class Trial:
    grammar: Grammar
    clip: Clip
    value: Callable[[Understood], object] = value_of  # what is compared with the clip's truth


@dataclass
class Score:
    clips: int
    delays: list[float]  # one for each clip that was right
    wrong: int = 0  # clips
    taken: int = 0  # values, right or wrong
    doubts: int = 0  # times that it would have asked again
    work: float = 0  # seconds of processor time
    offers: list[tuple[float, bool]] = field(default_factory=list)  # each confidence, and if right

    def __str__(self) -> str:
        return f"{len(self.delays) / self.clips:.1%} right, {self.wrong / self.clips:.1%} wrong"

    def add(self, trial: Trial, events: Hearing, speech_end: float) -> None:
        heard = [(event.understood, at) for event, at in events if isinstance(event, Heard)]
        for event, _ in events:
            meant = event.understood if isinstance(event, Heard) else event.guess
            if isinstance(meant, Understood):
                self.offers.append((event.confidence, trial.value(meant) == trial.clip.truth))
        values = [trial.value(understood) for understood, _ in heard]
        self.wrong += any(value != trial.clip.truth for value in values)
        self.taken += len(values)
        self.doubts += len(events) - len(heard)
        if values == [trial.clip.truth]:
            self.delays.append(heard[0][1] - speech_end)


class Scorer:
    def __init__(self, model: Path, *, stock: bool, second: bool) -> None:
        self.listener = open_listener(model, second=second)
        self.ours = Product(self.listener)
        self.stock = Stock(model, self.listener.recogniser.known) if stock else None
        self._offers: list[tuple[float, bool]] = []

    def scores(self, trials: Sequence[Trial], scene: Scene) -> tuple[Score | None, Score]:
        contenders: list[Contender] = [self.ours, self.stock] if self.stock else [self.ours]
        ours, *stock = side_by_side(contenders, trials, scene)
        self._offers += ours.offers
        return stock[0] if stock else None, ours

    def calibration(self) -> Iterator[Row]:
        """How often all that was taken or asked about so far was right, by its confidence."""
        for low, high in pairwise((0, 0.6, 0.8, 0.95, 1)):
            if band := [offer for offer in self._offers if low < offer[0] <= high]:
                said, right = (statistics.fmean(column) for column in zip(*band, strict=True))
                work = f"confidence over {low}, up to {high} ({len(band)})"
                yield work, "", f"{right:.1%} right", f"{said:.1%}"

    def accuracy(self, work: str, target: str, trials: Sequence[Trial], scene: Scene) -> Row:
        stock, ours = self.scores(trials, scene)
        return f"{work} ({len(trials)})", str(stock or ""), str(ours), target

    def with_delay(
        self, work: str, targets: tuple[str, str], trials: Sequence[Trial], scene: Scene
    ) -> tuple[Row, Row]:
        stock, ours = self.scores(trials, scene)
        delay = statistics.median(ours.delays)
        figures = "", f"{delay:.2f} s"
        if stock:
            base = statistics.median(stock.delays)
            figures = f"{base:.2f} s", f"{delay:.2f} s, {delay / base:.2f} of stock"
        return (
            (f"{work} ({len(trials)})", str(stock or ""), str(ours), targets[0]),
            ("  end of speech to the answer, median", *figures, targets[1]),
        )

    def mistaken(self, work: str, trials: Sequence[Trial], scene: Scene) -> Row:
        """For clips of which nothing should be taken."""
        stock, ours = (f"{s.wrong / s.clips:.1%}" if s else "" for s in self.scores(trials, scene))
        return f"{work} ({len(trials)})", stock, ours, ""

    def false_alarms(self, work: str, target: str, trials: Sequence[Trial], scene: Scene) -> Row:
        minutes = sum(len(trial.clip.speech) for trial in trials) / RATE / 60
        stock, ours = self.scores(trials, scene)
        figure = f"{ours.taken}, and {ours.doubts} doubts"
        return f"{work} ({minutes:.0f} min)", str(stock.taken) if stock else "", figure, target


def score(contender: Contender, trials: Sequence[Trial], scene: Scene) -> Score:
    return side_by_side([contender], trials, scene)[0]


def side_by_side(
    contenders: Sequence[Contender], trials: Sequence[Trial], scene: Scene
) -> list[Score]:
    """They take turns at each clip, so that a busy spell of the machine slows them alike."""
    totals = [Score(len(trials), []) for _ in contenders]
    for trial in trials:
        sound = scene.mix(trial.clip)
        for contender, total in zip(contenders, totals, strict=True):
            began = time.process_time()
            events = contender.hear(trial.grammar, sound)
            total.work += time.process_time() - began
            total.add(trial, events, scene.speech(trial.clip)[1] / RATE)
    return totals


def meaning(understood: Understood) -> object:
    return understood.meaning


def slots(understood: Understood) -> object:
    return dict(understood.slots)


def trials_of(grammar: Grammar, clips: Iterable[Clip]) -> list[Trial]:
    return [Trial(grammar, clip) for clip in clips]


def repeated(trials: Sequence[Trial], times: int) -> list[Trial]:
    """Each clip under several names, and so in several rooms and stretches of noise."""
    return [
        replace(trial, clip=replace(trial.clip, name=f"{trial.clip.name} {take}"))
        for take in range(times)
        for trial in trials
    ]
