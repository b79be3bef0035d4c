"""What the menu's three machines share."""

from collections.abc import Iterable, Mapping
from typing import Final

from narrator.core.board import Board, Place
from narrator.core.commands import Command, Value
from narrator.core.cues import Say
from narrator.core.lines import Line
from narrator.core.questions import Key, Move, OnPhones, Question
from narrator.core.seats import TABLE, Seat
from narrator.core.slots import Option, Slot
from narrator.games.machine import Data, GameMachine
from narrator.games.menu import commands as c

_ON_PHONES: Final[Mapping[type[Command], OnPhones]] = {
    c.ResumeGame: OnPhones.ALL,
    **dict.fromkeys(
        (c.OpenTimer, c.OpenPlayers, c.LearnGame, c.OpenRules, c.ReadStandings, c.Wake, c.KidsHere),
        OnPhones.NONE,
    ),
}


def move(command: type[Command], key: Key | int | None, slots: tuple[Slot, ...] = ()) -> Move:
    on_phones = _ON_PHONES.get(command, OnPhones.HOST)
    return Move(command, slots, key=key, label=label(command), on_phones=on_phones)


def label(command: type[Command]) -> Line:
    return Line(f"menu.move.{command.verb}")


BACK: Final = move(c.GoBack, 0)


def entries(first: int, slots: Mapping[type[Command], tuple[Slot, ...]]) -> list[Move]:
    return [move(command, n, slots[command]) for n, command in enumerate(slots, start=first)]


def ask(line: Line, *moves: Move) -> Question:
    return Question(line.key, line, moves, to=TABLE, silence=c.GoBack())


def numbered(titles: Iterable[tuple[Value, Line]]) -> tuple[Option, ...]:
    """Options from 1 up. Each can also be said as its value is written: "dying message"."""
    return tuple(
        Option(value, number, title, _words(str(value)))
        for number, (value, title) in enumerate(titles, start=1)
    )


def _words(value: str) -> tuple[str, ...]:
    words = value.replace("-", " ").replace("_", " ").lower().split()
    return (" ".join(words),) if words and all(word.isalpha() for word in words) else ()


class MenuPage(GameMachine[Data]):
    """A machine that nobody wins."""

    @property
    def winners(self) -> tuple[Seat, ...]:
        return ()

    def tell(self, *lines: Line) -> None:
        self.cue(*(Say(line, TABLE) for line in lines))

    def board(self) -> Board:
        return Board(Line("menu.phase"), tuple(Place(player) for player in self.players))

    def status(self) -> list[Line]:
        if not self.players:
            return [Line("menu.seating.empty")]
        if not any(player.name for player in self.players):
            return [Line("menu.seating.numbers", n=len(self.players))]
        return [Line("menu.seating.roster", players=self.players, n=len(self.players))]
