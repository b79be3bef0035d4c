"""`narrator saves`."""

import json
import sys
from typing import Annotated, Any

import typer

from narrator.core.errors import UserError


def saves(
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON list.")] = False,
) -> None:
    """List the unfinished games, newest first."""
    from narrator.games.registry import GAMES
    from narrator.session.saves.folder import unfinished
    from narrator.session.saves.listing import public_facts

    listed: list[dict[str, Any]] = []
    for save in unfinished():
        try:
            listed.append(public_facts(save, GAMES))
        except UserError as error:
            print(f"narrator: {error}", file=sys.stderr)
    if as_json:
        print(json.dumps(listed))
        return
    for game in listed:
        print(
            f"{game['id']:>4}  {game['game']}, round {game['round']}: {', '.join(game['players'])}"
        )
    print("`narrator resume ID` goes on with one." if listed else "There is no unfinished game.")
