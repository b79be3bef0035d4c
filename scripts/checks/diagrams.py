"""Draws docs/state-diagrams.md from the machines' own tables."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from narrator.games import dead_grandma, dying_message, hidden_roles
from narrator.games.machine import GameMachine
from narrator.games.menu.machine import MainMenu
from narrator.games.menu.rules import HouseRules
from narrator.games.menu.seating import Seating

PAGE = Path(__file__).parents[2] / "docs" / "state-diagrams.md"
_GAMES = (*hidden_roles.MACHINES, *dying_message.MACHINES, *dead_grandma.MACHINES)
_INTRODUCTION = """\
# State diagrams

`scripts/diagrams` draws this page from the machines' tables, and a test fails when it is stale.
An arrow is labelled with its commands and, in brackets, their conditions. An arrow with no command
is taken unprompted. Commands that stay in a state are listed inside it.
"""


def page() -> str:
    machines = (*_GAMES, MainMenu, Seating, HouseRules)
    return _INTRODUCTION + "".join("\n" + "\n".join(_diagram(m)) + "\n" for m in machines)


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
