"""The option `--roles`, and the role file that is read without it."""

from pathlib import Path
from typing import Annotated

import typer

from narrator.core.errors import UserError
from narrator.core.roles import OwnRoles

RolesFile = Annotated[
    Path | None,
    typer.Option(
        "--roles",
        metavar="FILE",
        help="Your own roles. By default, roles.toml beside the settings.",
    ),
]


def load_roles(given: Path | None) -> OwnRoles:
    from narrator.games.hidden_roles.role_file import read_roles
    from narrator.games.scenario_fields import ScenarioField
    from narrator.storage.files import read_toml
    from narrator.storage.folders import settings_folder

    path = given or settings_folder() / "roles.toml"
    if not (given or path.exists()):
        return ()
    tables = read_toml(path)
    try:
        return read_roles(ScenarioField(tables))
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
