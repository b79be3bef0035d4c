"""The settings themselves, to and from JSON's values."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Final, TypeVar

from narrator.core.errors import UserError
from narrator.core.house_rules import HouseRule, RuleValue
from narrator.core.names import MAX_PLAYERS, fold, seat_players
from narrator.core.seats import Player
from narrator.core.speech import WAKE_WORD

T = TypeVar("T")

VOLUME: Final = HouseRule("volume", 7, low=1, high=10)
TABLE_NAME: Final = HouseRule("table", "keypad", choices=("keypad", "phones", "host"))


@dataclass(frozen=True)
class Standings:
    games: int = 0
    wins: Mapping[str, int] = field(default_factory=dict)  # by `Player.label`
    at: int = 0  # when the last game ended, in Unix time


@dataclass(frozen=True)
class Settings:
    players: tuple[Player, ...] = ()
    volume: int = 7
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


def encode(settings: Settings) -> dict[str, Any]:
    players = [player.entry for player in settings.players]
    return {**vars(settings), "players": players, "standings": vars(settings.standings)}


class SettingsReader:
    """Reads what it can. A key that is unknown, or has a bad value, costs only itself."""

    def __init__(self) -> None:
        self.left_out: list[str] = []

    def settings(self, stored: Mapping[str, object]) -> Settings:
        readers: dict[str, Callable[[object], Any]] = {
            **{each.name: _text for each in fields(Settings)},
            "players": self._players,
            "volume": VOLUME.read,
            "table": TABLE_NAME.read,
            "rules": lambda games: self._each(games, lambda rules: self._each(rules, _rule_value)),
            "memory": lambda games: self._each(games, lambda notes: self._each(notes, _text)),
            "standings": self._standings,
            "rehearsed": _texts,
            "key_twice": HouseRule("key_twice", False).read,
        }
        return Settings(**self._by_key(stored, readers.__getitem__))

    def _players(self, value: object) -> tuple[Player, ...]:
        """A bad name leaves a bare seat, so that the others keep theirs."""
        names: list[str] = []
        for seat, name in enumerate(_as(list, value)[: MAX_PLAYERS + 1], start=1):
            try:
                seat_players([*names, _text(name)])
                names.append(name)
            except (UserError, ValueError):
                self.left_out.append(f"player {seat}")
                names.append("")
        return seat_players(names[:MAX_PLAYERS])

    def _standings(self, value: object) -> Standings:
        readers: dict[str, Callable[[object], Any]] = {"games": _whole, "at": _whole}
        readers["wins"] = lambda wins: self._each(wins, _whole)
        stored = {fold(name): inner for name, inner in _as(dict, value).items()}
        return Standings(**self._by_key(stored, readers.__getitem__))

    def _each(self, value: object, read: Callable[[object], T]) -> dict[str, T]:
        return self._by_key(value, lambda _: read)

    def _by_key(
        self, value: object, reader: Callable[[str], Callable[[object], T]]
    ) -> dict[str, T]:
        read = {}
        for name, inner in _as(dict, value).items():
            try:
                read[name.strip()] = reader(name)(inner)
            except (UserError, ValueError, KeyError):
                self.left_out.append("".join(filter(str.isprintable, name[:40])))
        return read


def _rule_value(value: object) -> RuleValue:
    return value if isinstance(value, int) else _text(value)


def _texts(value: object) -> tuple[str, ...]:
    return tuple(_text(each) for each in _as(list, value))


def _text(value: object) -> str:
    return _as(str, value).strip()


def _whole(value: object) -> int:
    return int(str(value))


def _as(kind: type[T], value: object) -> T:
    if not isinstance(value, kind):
        raise ValueError(f"expected a {kind.__name__}")
    return value
