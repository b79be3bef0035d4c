"""`scripts/fit-hearing`: fits hearing's confidence on the tuning half, and writes its weights."""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from narrator.core.errors import UserError
from narrator.devices.hearing.confidence import WEIGHTS_FILE, Weights, judge, way_of_hearing
from narrator.devices.hearing.features import features
from narrator.devices.hearing.readings import Evidence
from narrator.storage.models import recogniser_model
from scripts.benchmarks.contenders import open_listener
from scripts.benchmarks.lessons import Lesson, lessons
from scripts.benchmarks.recordings import Recordings

Array: TypeAlias = NDArray[np.float64]

RIDGE = 0.3  # keeps a weight small where few clips bear on it
_HEADING = (
    "# Log odds for each unit of a feature in features.py. scripts/fit-hearing writes this.\n"
)


def main() -> None:
    parser = argparse.ArgumentParser("scripts/fit-hearing", description=__doc__)
    parser.add_argument("recordings", type=Path, help="as for scripts/benchmark")
    parser.add_argument(
        "kept", type=Path, help="a folder for what was decoded: empty it when decoding changes"
    )
    given = parser.parse_args()
    try:
        recordings = Recordings(given.recordings, half=0, most=None)
        taught = list(lessons(recordings, open_listener(recogniser_model()), given.kept))
    except UserError as error:
        parser.error(str(error))
    weights = fit(taught)
    WEIGHTS_FILE.write_text(as_toml(weights), encoding="utf-8")
    for line in outcomes(taught, weights):
        print(line)


def fit(taught: Iterable[Lesson]) -> Weights:
    """Every meaning that was offered is an example, whether it was right or wrong."""
    examples: dict[str, list[tuple[dict[str, float], bool, float]]] = defaultdict(list)
    for lesson in taught:
        for evidence in _with_and_without_second(lesson):
            for reading in evidence.candidates:
                right = reading.meant is not None and lesson.is_right(reading.meant)
                way = way_of_hearing(evidence, reading)
                examples[way].append((features(evidence, reading), right, lesson.weight))
    weights = {}
    for way, rows in sorted(examples.items()):
        found, rights, counts = zip(*rows, strict=True)
        table = np.array([list(each.values()) for each in found])
        fitted = logistic_regression(table, np.array(rights, float), np.array(counts))
        weights[way] = dict(zip(found[0], fitted.round(2).tolist(), strict=True))
    return weights


def logistic_regression(table: Array, right: Array, counts: Array) -> Array:
    """By Newton's method. Each row of the table counts so many times."""
    weights, ridge = np.zeros(table.shape[1]), RIDGE * np.eye(table.shape[1])
    for _ in range(25):
        likely = 1 / (1 + np.exp(-table @ weights))
        slope = table.T @ (counts * (right - likely)) - ridge @ weights
        curvature = (table.T * counts * likely * (1 - likely)) @ table + ridge
        weights += np.linalg.solve(curvature, slope)
    return weights


def as_toml(weights: Weights) -> str:
    return _HEADING + "".join(
        f"\n[{way}]\n" + "".join(f"{name} = {weight}\n" for name, weight in each.items() if weight)
        for way, each in weights.items()
    )


def outcomes(taught: Sequence[Lesson], weights: Weights) -> Iterator[str]:
    for work in dict.fromkeys(lesson.work for lesson in taught):
        clips = [lesson for lesson in taught if lesson.work == work]
        taken = [
            lesson.is_right(verdict.meant)
            for lesson in clips
            for verdict in (judge(evidence, weights) for evidence in lesson.utterances)
            if verdict.meant and verdict.is_sure
        ]
        wanted = sum(lesson.truth is not None for lesson in clips)
        yield f"{work}: {sum(taken)} of {wanted} taken, {taken.count(False)} wrong"


def _with_and_without_second(lesson: Lesson) -> Iterator[Evidence]:
    for evidence in lesson.utterances:
        yield evidence
        if evidence.second is not None:
            yield replace(evidence, second=None)


if __name__ == "__main__":
    main()
