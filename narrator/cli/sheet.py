"""`narrator sheet`."""

from pathlib import Path
from typing import Annotated

import typer

from narrator.cli.own_roles import RolesFile, load_roles
from narrator.cli.play import read_players
from narrator.core.errors import UserError


def sheet(
    out: Annotated[Path, typer.Option(help="The page to write.")] = Path("narrator-sheet.html"),
    players: Annotated[
        str, typer.Option(metavar="A,B,…", help="Names for the seat cards, or how many seats.")
    ] = "12",
    roles: RolesFile = None,
) -> None:
    """Write a page to print: keys, spoken commands, role numbers and seat cards."""
    from narrator.cli.sheet_page import draw_sheet
    from narrator.language.wording.pack import load_pack
    from narrator.language.wording.wording import Wording
    from narrator.storage.settings import SettingsStore

    wake_word = SettingsStore(lambda _: None).current.wake_word
    page = draw_sheet(
        Wording(load_pack(), 0, wake_word=wake_word), read_players(players), load_roles(roles)
    )
    try:
        out.write_text(page, encoding="utf-8")
    except OSError as error:
        raise UserError(f"Cannot write {out}: {error.strerror}.") from None
    print(f"Open {out} in a browser, and print it.")
