"""`narrator replay`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from narrator.cli.play import Voice


def replay(
    file: Annotated[Path, typer.Argument(help="A scenario file.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    voice: Voice = None,
) -> None:
    """Play a scenario file on a virtual clock, and print what the table would hear."""
    from narrator.session.scenarios.replay import replay as play_through

    result: dict[str, Any] = play_through(file, voice)
    if as_json:
        print(json.dumps(result))
        return
    for entry in result["public"]:
        minutes, seconds = divmod(int(entry["at"]), 60)
        print(f"{minutes:3}:{seconds:02}  {entry['text']}")
    winners = ", ".join(result["winners"]) or "nobody"
    print(f"\nWon by {winners}." if result["over"] else "\nThe scenario ends before the game does.")
