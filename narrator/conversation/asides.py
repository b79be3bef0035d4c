"""Commands to the narrator itself, which work in every game and at any moment."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from narrator.core.commands import Command
from narrator.core.lines import Line, verbatim
from narrator.core.names import MAX_PLAYERS
from narrator.core.questions import Key, Move
from narrator.core.seats import NOBODY, Seat
from narrator.core.slots import ChoiceSlot, NameSlot, NumberSlot, Option


@dataclass(frozen=True)
class Aside(Command):
    """A command to the narrator itself. It never reaches a game."""


class Repeat(Aside): ...


class Menu(Aside): ...


class Pause(Aside): ...


class Resume(Aside): ...


class Undo(Aside): ...


class Status(Aside): ...


class Help(Aside): ...


class TeachUs(Aside): ...


class OpenRulesList(Aside, verb="rules"): ...


class Rulings(Aside): ...


class OpenTimers(Aside, verb="timers"): ...


@dataclass(frozen=True)
class Louder(Aside):
    steps: int


@dataclass(frozen=True)
class Quieter(Aside):
    steps: int


class Mute(Aside): ...


class Unmute(Aside): ...


class MoreTime(Aside): ...


class EndNow(Aside): ...


class Cancel(Aside): ...


class Vouch(Aside):
    """Nobody says this: a new phone needs the table's answer."""


class Quit(Aside): ...


class QuitNow(Aside):
    """A `Quit` that has been read back."""


@dataclass(frozen=True)
class Explain(Aside):
    topic: str


@dataclass(frozen=True)
class Ask(Aside):
    """A question about how things stand, and perhaps about one player."""

    fact: str
    seat: Seat


@dataclass(frozen=True)
class SetVolume(Aside):
    level: int


def _move(command: type[Aside], key: Key | int | None = None) -> Move:
    return Move(command, key=key, label=Line(f"aside.{command.verb}"))


VOLUME = Move(
    SetVolume,
    (NumberSlot("level", 1, 10, prompt=Line("aside.which-volume")),),
    key=6,
    label=Line("aside.set-volume"),
)
PAUSE = _move(Pause, 1)
# The numbers never change, so that hands learn them and the printed sheet stays true.
MENU = (
    PAUSE,
    _move(Undo, 2),
    _move(Status, 3),
    _move(OpenRulesList, 4),
    _move(Rulings, 5),
    VOLUME,
    _move(Help, 7),
    _move(OpenTimers, 8),
    _move(Quit, 9),
)
TEACH = _move(TeachUs, 0)
TIMER_KEYS = (_move(MoreTime, Key.PLUS), _move(EndNow, Key.MINUS))
FIXED_KEYS = (_move(Repeat, Key.REPEAT), _move(Menu, Key.MENU))
# Its fact is any name that the sentences give, and its seat is a number so that it may be out.
ASK = Move(Ask, (NameSlot("fact"), NumberSlot("seat", 1, MAX_PLAYERS, default=NOBODY)))
RESUME = _move(Resume, Key.ENTER)
BACK = _move(Cancel, Key.ENTER)


def explain(topics: Sequence[str]) -> Move:
    options = tuple(
        Option(topic, number, verbatim(topic.replace("-", " ")))
        for number, topic in enumerate(topics, start=1)
    )
    return Move(Explain, (ChoiceSlot("topic", options),), label=Line("aside.explain"))


def spoken_asides(topics: Sequence[str]) -> tuple[Move, ...]:
    """All that the wake word allows, besides the pending question's own moves."""
    steps = (NumberSlot("steps", 1, 9, default=2),)
    stepping = (replace(_move(command), slots=steps) for command in (Louder, Quieter))
    others = (*stepping, _move(Mute), _move(Unmute), RESUME, BACK, TEACH)
    return (*MENU, *FIXED_KEYS, *TIMER_KEYS, *others, ASK, explain(topics))
