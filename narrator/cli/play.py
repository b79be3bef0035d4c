"""Plain `narrator`, `narrator play` and `narrator resume`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from narrator.cli.own_roles import RolesFile, load_roles
from narrator.cli.wake_word import WakeWord
from narrator.core.errors import UserError
from narrator.core.names import MAX_PLAYERS, fold, seat_players
from narrator.core.seats import Player

if TYPE_CHECKING:
    from narrator.core.game import GameSpec

Text = Annotated[bool, typer.Option("--text", help="No sound: type or pipe lines, and read.")]
NoScreen = Annotated[
    bool, typer.Option("--no-screen", help="Tell secrets by masked speech, not on the screen.")
]
Voice = Annotated[str | None, typer.Option(metavar="PACK", help="A voice pack's name or folder.")]
Model = Annotated[Path | None, typer.Option(help="A Vosk model's folder or zip.")]
Bind = Annotated[
    str | None, typer.Option(metavar="IP", help="Where phones are served. By default, everywhere.")
]
Port = Annotated[int | None, typer.Option(help="The phones' port. By default, 8666.")]


def menu(
    context: typer.Context,
    text: Text = False,
    no_screen: NoScreen = False,
    voice: Voice = None,
    model: Model = None,
    bind: Bind = None,
    port: Port = None,
    wake_word: WakeWord = None,
    roles: RolesFile = None,
) -> None:
    if context.invoked_subcommand:
        if text or no_screen or voice or model or bind or wake_word or roles or port is not None:
            raise UserError(f"Put the options after {context.invoked_subcommand}.")
        return
    from narrator.cli.wiring import Options, open_evening

    options = Options(
        text, no_screen, voice, model, bind=bind, port=port, wake_word=wake_word, roles=roles
    )
    with open_evening(options) as evening:
        evening.run()


def play(
    game: Annotated[
        str, typer.Argument(help="Such as ded or werewolf. A wrong name lists them all.")
    ],
    players: Annotated[
        str | None, typer.Option(metavar="A,B,…", help="Names clockwise, or how many seats.")
    ] = None,
    table: Annotated[
        str | None, typer.Option(help="keypad, phones or host. By default, as set in the menu.")
    ] = None,
    rule: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="A house rule; may be repeated.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Make chance repeatable.")] = None,
    text: Text = False,
    no_screen: NoScreen = False,
    voice: Voice = None,
    model: Model = None,
    bind: Bind = None,
    port: Port = None,
    wake_word: WakeWord = None,
    roles: RolesFile = None,
) -> None:
    """Host one game."""
    from narrator.cli.wiring import Options, open_evening
    from narrator.core.chance import Chance

    spec = find_game(game)
    if spec.roles:
        spec = replace(spec, own_roles=load_roles(roles))
    if roles:
        spec.check_own_roles()
    seated = read_players(players) if players is not None else ()
    given = read_rule_options(rule or [])
    setup = spec.setup(seated, given)
    if players is not None:  # refuse before any device is opened
        spec.check_count(len(seated))
        spec.start(setup, Chance())
    options = Options(
        text, no_screen, voice, model, seed, table and fold(table), bind, port, wake_word, roles
    )
    with open_evening(options) as evening:
        evening.play(spec, seated, given)


def resume(
    save_id: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="From `narrator saves`.")
    ] = None,
    text: Text = False,
    no_screen: NoScreen = False,
    voice: Voice = None,
    model: Model = None,
    bind: Bind = None,
    port: Port = None,
    wake_word: WakeWord = None,
    roles: RolesFile = None,
) -> None:
    """Go on with an unfinished game: by default, the newest."""
    from narrator.cli.wiring import Options, open_evening
    from narrator.session.saves.folder import claimed, find

    save = find(save_id)
    with claimed(save):
        pass  # refuse before any device is taken from the narrator that has it
    # The save names its own table.
    options = Options(text, no_screen, voice, model, None, "keypad", bind, port, wake_word, roles)
    with open_evening(options) as evening:
        evening.resume(save)


def find_game(name: str) -> "GameSpec":
    from narrator.games.registry import GAMES

    spec = GAMES.get(fold(name).rstrip(".").replace(" ", "-").replace("_", "-"))
    if spec is None:
        raise UserError(f"There is no game {name!r}. The games are: {', '.join(GAMES)}.")
    return spec


def read_players(given: str) -> tuple[Player, ...]:
    given = given.strip().removesuffix(",")
    if not given.isdecimal():
        return seat_players(given.split(","))
    if len(given) > 2 or int(given) > MAX_PLAYERS:
        raise UserError(f"At most {MAX_PLAYERS} can play, not {given[:9]}.")
    return seat_players([""] * int(given))


def read_rule_options(options: list[str]) -> dict[str, str]:
    for option in options:
        if "=" not in option:
            raise UserError(f"A house rule is written NAME=VALUE, not {option!r}.")
    return dict(option.split("=", 1) for option in options)
