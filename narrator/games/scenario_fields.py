"""Reading the tables of a scenario or a role file, with messages that say where the mistake is."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from narrator.core.errors import UserError
from narrator.core.names import find_player, fold
from narrator.core.seats import Player, Seat


@dataclass(frozen=True)
class ScenarioField:
    """A value in such a file, and the path to it. Letter case and stray spaces never matter."""

    value: object
    players: Sequence[Player] = ()
    path: str = ""

    def error(self, problem: str) -> UserError:
        return UserError(f"{self.path}: {problem}" if self.path else problem)

    def table(self, allowed: Collection[str]) -> dict[str, "ScenarioField"]:
        found: dict[str, ScenarioField] = {}
        for key, field in self.entries():
            name = key.word(allowed, "key")
            if name in found:
                raise self.error(f"{name} is given twice.")
            found[name] = field
        return found

    def by_seat(self) -> dict[Seat, "ScenarioField"]:
        found: dict[Seat, ScenarioField] = {}
        for key, field in self.entries():
            if key.seat() in found:
                raise self.error(f"{key.text()} is given twice.")
            found[key.seat()] = field
        return found

    def entries(self) -> list[tuple["ScenarioField", "ScenarioField"]]:
        if not isinstance(self.value, Mapping):
            raise self.error("expected a table, such as { name = value }.")
        return [
            (ScenarioField(key, self.players, self.path), self._inner(value, f", {key}"))
            for key, value in self.value.items()
        ]

    def items(self) -> list["ScenarioField"]:
        if not isinstance(self.value, list):
            raise self.error("expected a list in [brackets].")
        return [self._inner(item, f" {n}") for n, item in enumerate(self.value, start=1)]

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error('expected text in "quotes".')
        return self.value.strip()

    def as_word(self) -> str:
        """In lower case, with hyphens, and with no full stop such as ends the name ded."""
        return fold(self.text()).replace("_", "-").replace(" ", "-").removesuffix(".")

    def word(self, allowed: Collection[str], kind: str) -> str:
        """One of `allowed`, which are written as `as_word` gives them."""
        word = self.as_word() if isinstance(self.value, str) else None
        if word is None or word not in allowed:
            given = str(self.value).strip()[:40]
            raise self.error(f"unknown {kind} {given!r}. Known: {', '.join(allowed)}.")
        return word

    def number(self) -> int:
        if not isinstance(self.value, int) or isinstance(self.value, bool):
            raise self.error("expected a whole number.")
        return self.value

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self.error("expected true or false.")
        return self.value

    def seat(self) -> Seat:
        player = find_player(self.players, self.text())
        if player is None:
            raise self.error(f"no player is called {self.text()[:40]!r}.")
        return player.seat

    def seats(self) -> list[Seat]:
        return [item.seat() for item in self.items()]

    def _inner(self, value: object, step: str) -> "ScenarioField":
        return ScenarioField(value, self.players, (self.path + step).removeprefix(", "))
