"""Chance that can be saved, and that undo cannot roll again."""

import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")


class MissingDraw(Exception):
    """A replay came to a draw that was never saved."""


class Chance:
    """Each draw has a label, and a label is only ever drawn once.

    A draw does not depend on the draws before it, so a secret one never shifts a public one.
    """

    def __init__(self, seed: int | None = None, outcomes: Mapping[str, int] | None = None) -> None:
        self._seed = seed
        self.outcomes = dict(outcomes or {})
        self._replaying = False

    @contextmanager
    def replaying(self) -> Iterator[None]:
        """Meanwhile nothing new is drawn, which would change what has already been told."""
        self._replaying = True
        try:
            yield
        finally:
            self._replaying = False

    def below(self, label: str, bound: int) -> int:
        """A fair number from 0 to `bound` - 1."""
        if label not in self.outcomes:
            if self._replaying:
                raise MissingDraw
            source = (
                random.SystemRandom()
                if self._seed is None
                else random.Random(f"{self._seed}/{label}")
            )
            self.outcomes[label] = source.randrange(bound)
        return self.outcomes[label] % bound

    def pick(self, label: str, options: Sequence[T]) -> T:
        return options[self.below(label, len(options))]

    def shuffled(self, label: str, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(f"{label}/{n}", n)) for n in range(len(items), 0, -1)]
