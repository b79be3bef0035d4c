"""What each aside leads to: the menu, pause, undo, status, rules, rulings, time, volume, quit."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeAlias

from narrator.conversation import asides
from narrator.conversation.asides import LeaveRequested, UndoRequested
from narrator.conversation.countdown import MORE_SECONDS
from narrator.conversation.devices import Devices
from narrator.conversation.open_prompts import OpenPrompts
from narrator.conversation.prompt import TIME_UP, Draft, Prompt
from narrator.conversation.subject import Subject
from narrator.conversation.timers import Timers
from narrator.conversation.volume import Volume
from narrator.core.commands import Command
from narrator.core.lines import Duration, Line
from narrator.core.questions import Move
from narrator.core.seats import Player, Seat

_MENU_PATIENCE = 20  # a menu opened by accident closes by itself
_VOLUME_STEP = 2

# Lines to say; a prompt whose answer is the next step; or that step itself.
Reply: TypeAlias = list[Line] | Prompt | Draft


def pause(line: Line) -> Prompt:
    return Prompt(line, (asides.RESUME,), chatty=True)


class AsideHandler:
    """Replies from public facts, whatever the game is waiting for. It never speaks or waits."""

    def __init__(self, devices: Devices, volume: Volume, timers: Timers) -> None:
        self._devices = devices
        self._volume = volume
        self._timers = timers

    def reply(self, aside: Draft, subject: Subject, prompts: OpenPrompts) -> Reply:
        """Raises `UndoRequested` or `LeaveRequested` when that is what was asked, and allowed."""
        volume = self._volume
        replies: dict[type[Command], Callable[[], Reply]] = {
            asides.Menu: lambda: _menu(Line("aside.menu-text"), asides.MENU),
            asides.Pause: lambda: _pause(prompts),
            asides.Undo: lambda: _undo(subject),
            asides.Status: lambda: self._status(subject),
            asides.Ask: lambda: self._fact(subject, aside),
            asides.Help: lambda: [Line("aside.help-text")],
            asides.OpenRulesList: lambda: _rules(prompts),
            asides.Rulings: lambda: _rulings(prompts),
            asides.TeachUs: lambda: self._explain(f"{subject.name}.teach"),
            asides.Explain: lambda: self._explain(f"{subject.name}.rule.{aside.values['topic']}"),
            asides.SetVolume: lambda: _level(volume.set(int(aside.values["level"]))),
            asides.Louder: lambda: _level(volume.step(_VOLUME_STEP)),
            asides.Quieter: lambda: _level(volume.step(-_VOLUME_STEP)),
            asides.MoreTime: lambda: self._more_time(subject),
            asides.EndNow: lambda: _end_now(prompts),
            asides.Quit: lambda: _quit(subject),
            asides.QuitNow: _leave,
        }
        return replies.get(aside.move.command, list)()

    def _explain(self, key: str) -> Reply:
        return [Line(key if key in self._devices.wording.pack.entries else "aside.help-text")]

    def _status(self, subject: Subject) -> Reply:
        countdown = self._timers.get(subject.timer)
        if clock := countdown and countdown.view(self._devices.now()):
            return [Line("clock.left", left=Duration(clock.seconds)), *subject.status()]
        return subject.status()

    def _fact(self, subject: Subject, asked: Draft) -> Reply:
        name, seat = str(asked.values["fact"]), int(asked.values["seat"])
        if name == "time-left":
            return [self._time_left(subject)]
        if name in ("seat", "seats"):
            return [_seats(subject.players, seat)]
        return subject.fact(name, seat) or subject.status()

    def _time_left(self, subject: Subject) -> Line:
        countdown = self._timers.get(subject.timer)
        if countdown is None or not countdown.limited:
            return Line("clock.none")
        clock = countdown.view(self._devices.now())
        return (
            Line("clock.left", left=Duration(clock.seconds)) if clock else Line("fact.hidden-timer")
        )

    def _more_time(self, subject: Subject) -> Reply:
        countdown = self._timers.get(subject.timer)
        if countdown is None or not countdown.limited:
            return [Line("clock.none")]
        countdown.extend(self._devices.now())
        return [Line("clock.more", extra=Duration(MORE_SECONDS))]


def _seats(players: Sequence[Player], seat: Seat) -> Line:
    if seat:
        return Line("fact.seat", who=players[seat - 1], seat=seat)
    each = tuple(Line("fact.in-seat", who=player, seat=player.seat) for player in players)
    return Line("fact.seats", seats=each) if each else Line("fact.no-players")


def _level(level: int) -> Reply:
    return [Line("aside.volume-is", level=level)]


def _menu(line: Line, moves: tuple[Move, ...]) -> Prompt:
    return Prompt(line, (*moves, asides.BACK), nested=True, patience=_MENU_PATIENCE)


def _pause(prompts: OpenPrompts) -> Reply:
    paused = Line("aside.paused")
    return [paused] if asides.RESUME in prompts.first.moves else pause(paused)


def _undo(subject: Subject) -> Reply:
    if obstacle := subject.undo_obstacle():
        return [obstacle]
    raise UndoRequested


def _rules(prompts: OpenPrompts) -> Reply:
    topics = prompts.phrasebook.topics
    moves = (asides.TEACH, *([asides.explain(topics)] if topics else []))
    return _menu(Line("aside.which-rule"), moves)


def _rulings(prompts: OpenPrompts) -> Reply:
    for prompt in prompts.prompts:
        if prompt.rulings and not prompt.nested:
            numbered = tuple(replace(m, key=n) for n, m in enumerate(prompt.rulings, start=1))
            return replace(_menu(Line("aside.which-ruling"), numbered), question=prompt.question)
    return [Line("aside.no-rulings")]


def _end_now(prompts: OpenPrompts) -> Reply:
    timed = prompts.first
    return Draft(TIME_UP, question=timed.question) if timed.timed else [Line("clock.none")]


def _quit(subject: Subject) -> Reply:
    check = "aside.really-quit-unsaved" if subject.unsaved else "aside.really-quit"
    return Draft(Move(asides.QuitNow, read_back=check))


def _leave() -> Reply:
    raise LeaveRequested
