"""Reading the tables of a role file. A mistake is refused by its role, its key and what may be."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Final

from narrator.core.errors import UserError
from narrator.core.names import MAX_NAME, clean_name, fold
from narrator.core.roles import OwnRoles, Power, RoleDefinition, Side
from narrator.games.hidden_roles.defined_role import DefinedRole
from narrator.games.hidden_roles.killers import Killers
from narrator.games.hidden_roles.role import Role
from narrator.games.scenario_fields import ScenarioField

VERSION: Final = 1
MOST_ROLES: Final = 30
MOST_ABOUT: Final = 300
OWN_NUMBERS: Final = range(61, 100)
_KEYS = ("name", "about", "side", "looks", "night", "uses", "when-out", "wins", "number")
_ARTICLE = re.compile("^the ", re.IGNORECASE)  # the narrator adds its own
_ID = re.compile(rf"[^\W\d_][\w-]{{0,{MAX_NAME - 1}}}")


def read_roles(file: ScenarioField, numbers: range = OWN_NUMBERS) -> OwnRoles:
    """A role that has no number gets the lowest of `numbers` that is free."""
    tables = list(_tables(file))
    if len(tables) > MOST_ROLES:
        raise file.error(f"at most {MOST_ROLES} roles can be added, not {len(tables)}.")
    roles: list[RoleDefinition] = []
    for key, table in tables:
        role = _role(_id(key), table, numbers)
        for what, same in (
            ("id", any(role.id == other.id for other in roles)),
            ("name", any(fold(role.name) == fold(other.name) for other in roles)),
            ("number", role.number and any(role.number == other.number for other in roles)),
        ):
            if same:
                raise table.error(f"another role has the same {what}.")
        roles.append(role)
    taken = {role.number for role in roles}
    free = (number for number in count(numbers.start) if number not in taken)
    return tuple(role if role.number else replace(role, number=next(free)) for role in roles)


def shipped_roles(game: str, path: Path, killers: type[Killers] = Killers) -> list[Role]:
    """Those of a game's own role file, whose first is the killers'."""
    tables = ScenarioField(tomllib.loads(path.read_text("utf-8")))
    first, *others = read_roles(tables, range(11, OWN_NUMBERS.start))
    return [killers(game, first), *(DefinedRole(game, each) for each in others)]


def _tables(file: ScenarioField) -> Iterator[tuple[ScenarioField, ScenarioField]]:
    for key, value in file.entries():
        if isinstance(value.value, Mapping):
            yield key, value
        elif fold(key.text()) != "version":
            raise value.error("a role starts with its id in brackets, such as [sheriff].")
        elif str(value.value).strip() != str(VERSION):
            raise value.error(f"this narrator reads version {VERSION} of role files.")


def _id(key: ScenarioField) -> str:
    word = key.as_word()
    if not _ID.fullmatch(word):
        raise key.error(
            f"{key.text()[:MAX_NAME]!r} cannot be a role's id. Start with a letter, and use up to "
            f"{MAX_NAME} letters, digits and hyphens."
        )
    return word


def _role(role_id: str, table: ScenarioField, numbers: range) -> RoleDefinition:
    fields = table.table(_KEYS)

    def choice(key: str, *allowed: str) -> str:
        return fields[key].word(allowed, "value") if key in fields else ""

    if "name" not in fields:
        raise table.error('the key name is missing. Give it one, such as name = "Sheriff".')
    side = Side(choice("side", *Side) or Side.GOOD)
    night = choice("night", *Power)
    name, sounds_like = _name(fields["name"])
    return RoleDefinition(
        role_id,
        name,
        number=_within(fields["number"], numbers) if "number" in fields else 0,
        sounds_like=sounds_like,
        about=_about(fields["about"]) if "about" in fields else "",
        side=side,
        looks_evil=(choice("looks", Side.GOOD, Side.EVIL) or side) == Side.EVIL,
        night=Power(night) if night else None,
        uses=_within(fields["uses"], range(1, 100)) if "uses" in fields else None,
        shoots=bool(choice("when-out", "shoot")),
        wins_if_sentenced=bool(choice("wins", "if-sentenced")),
    )


def _name(field: ScenarioField) -> tuple[str, str]:
    """And how it sounds, if that follows an equals sign, as a player's does."""
    name, _, sounds_like = field.text().partition("=")
    try:
        name, sounds_like = _ARTICLE.sub("", clean_name(name)), clean_name(sounds_like)
    except UserError as error:
        raise field.error(str(error)) from None
    if not name:
        raise field.error(f"expected a name of 1 to {MAX_NAME} characters.")
    return name, sounds_like


def _about(field: ScenarioField) -> str:
    text = " ".join(field.text().split())
    if len(text) > MOST_ABOUT or any(c < " " or "\x7f" <= c <= "\x9f" for c in text):
        raise field.error(f"expected up to {MOST_ABOUT} characters of plain text.")
    return text


def _within(field: ScenarioField, allowed: range) -> int:
    number = str(field.value).strip()  # in quotes or not
    if number not in map(str, allowed):
        raise field.error(f"expected a whole number from {allowed[0]} to {allowed[-1]}.")
    return int(number)
