"""The settings themselves, to and from JSON's values."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Final, get_args, get_origin, get_type_hints

from msgspec import Meta

from narrator.core.errors import UserError
from narrator.core.house_rules import HouseRule, RuleValue
from narrator.core.names import MAX_PLAYERS, seat_players
from narrator.core.seats import Person, Player
from narrator.core.speech import WAKE_WORD
from narrator.storage.json_file import as_type, with_folded_keys

VOLUME: Final = HouseRule("volume", 7, low=1, high=10)
TABLE_NAME: Final = HouseRule("table", "keypad", choices=("keypad", "phones", "host"))


@dataclass(frozen=True)
class Standings:
    """Tonight's games and wins."""

    games: int = 0
    wins: Mapping[Person, int] = field(default_factory=dict)
    at: int = 0  # when the last game ended, in Unix time


@dataclass(frozen=True)
class Settings:
    """All that is in the file. Its keys are these fields, and `people`: the ids, by label."""

    players: tuple[Player, ...] = ()
    sitting_out: tuple[Person, ...] = ()  # of the next game
    seated_at: int = 0  # when these were last known to be at the table, in Unix time
    volume: Annotated[int, Meta(ge=VOLUME.low, le=VOLUME.high)] = 7
    voice: str = "death"
    wake_word: str = WAKE_WORD
    table: str = "keypad"
    speaker: str = ""  # a device's name; blank is the system's default
    microphone: str = ""
    rules: Mapping[str, Mapping[str, RuleValue]] = field(default_factory=dict)  # by game
    memory: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by game
    standings: Standings = Standings()
    rehearsed: tuple[str, ...] = ()  # the lessons and rehearsals that these players have had
    key_twice: bool = False  # a night's choice, where no screen can show it back


_SETTINGS = get_type_hints(Settings, include_extras=True) | {"people": Mapping[str, Person]}
_STANDINGS = get_type_hints(Standings)
_RULES = {rule.name: rule for rule in (TABLE_NAME, HouseRule("key_twice", False))}  # in any case


def encode(settings: Settings) -> dict[str, Any]:
    players = [player.entry for player in settings.players]
    people = {player.label: player.person for player in settings.players if player.person}
    standings = vars(settings.standings)
    return {**vars(settings), "players": players, "people": people, "standings": standings}


def read_settings(stored: Mapping[str, object]) -> tuple[Settings, list[str]]:
    """With the keys that were left out. One that is unknown, or is bad, costs only itself."""
    left_out: list[str] = []

    def each(values: object, read: Callable[[str, object], object]) -> dict[str, Any]:
        kept = {}
        for name, value in as_type(values, dict[str, Any]).items():
            try:
                kept[name.strip()] = read(name, value)
            except (UserError, ValueError, KeyError):
                left_out.append(name)
        return kept

    def setting(name: str, value: object) -> object:
        if name == "players":
            return _players(as_type(value, list[Any]), left_out)
        if name in _RULES:
            return _RULES[name].read(value)
        return typed(_SETTINGS[name], value)

    def typed(kind: Any, value: object) -> object:  # noqa: ANN401 (a type annotation)
        if kind is Standings:
            return Standings(**each(with_folded_keys(value), lambda k, v: typed(_STANDINGS[k], v)))
        if get_origin(kind) is Mapping:
            return each(value, lambda _, inner: typed(get_args(kind)[1], inner))
        return as_type(value.strip() if isinstance(value, str) else value, kind)

    read = each(stored, setting)
    people = read.pop("people", {})
    players = tuple(replace(p, person=people.get(p.label, "")) for p in read.pop("players", ()))
    return Settings(players, **read), left_out


def _players(entries: Sequence[object], left_out: list[str]) -> tuple[Player, ...]:
    """A bad name leaves a bare seat, so that the others keep theirs."""
    names: list[str] = []
    for seat, entry in enumerate(entries[: MAX_PLAYERS + 1], start=1):
        try:
            seat_players([*names, name := as_type(entry, str)])
        except (UserError, ValueError):
            left_out.append(f"player {seat}")
            name = ""
        names.append(name)
    return seat_players(names[:MAX_PLAYERS])
