"""Draws docs/state-diagrams.md from the machines' own tables."""

from collections import defaultdict
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

from narrator import games
from narrator.games.machine import GameMachine
from narrator.games.menu.machine import MainMenu
from narrator.games.menu.rules import HouseRules
from narrator.games.menu.seating import Seating

PAGE = Path(__file__).parents[2] / "docs" / "state-diagrams.md"
_INTRODUCTION = """\
# State diagrams

`scripts/diagrams` draws this page from the machines' tables, and a test fails when it is stale.
An arrow is labelled with its commands and, in brackets, their conditions. An arrow with no command
is taken unprompted. Commands that stay in a state are listed inside it.
"""


def page() -> str:
    machines: list[type[GameMachine[Any]]] = [*_of_games(), MainMenu, Seating, HouseRules]
    return _INTRODUCTION + "".join("\n" + "\n".join(_diagram(m)) + "\n" for m in machines)


def _of_games() -> Iterator[type[GameMachine[Any]]]:
    """The `MACHINES` of each game's package."""
    for each in iter_modules(games.__path__, f"{games.__name__}."):
        yield from getattr(import_module(each.name), "MACHINES", ())


def _diagram(machine: type[GameMachine[Any]]) -> Iterator[str]:
    labels: dict[tuple[str, str], list[str]] = defaultdict(list)
    for source, dest, row in machine.edges():
        verb = row.command.verb if row.command else ""
        condition = f"[{row.when.strip('_').replace('_', ' ')}]" if row.when else ""
        labels[source.name, dest.name].append(f"{verb} {condition}".strip())
    yield from (f"## {machine.__name__}", "", f"`{machine.__module__}`", "")
    yield from ("```mermaid", "stateDiagram-v2", f"    [*] --> {next(iter(machine.STATES)).name}")
    for (start, end), names in labels.items():
        label = ", ".join(dict.fromkeys(filter(None, names)))
        arrow = start if start == end else f"{start} --> {end}"
        yield f"    {arrow} : {label}" if label else f"    {arrow}"
    yield "```"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
