"""What each aside leads to: the menu, pause, undo, status, rules, rulings, time, volume, quit."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from narrator.conversation import asides
from narrator.conversation.asides import LeaveRequested, UndoRequested
from narrator.conversation.countdown import MORE_SECONDS, Countdown
from narrator.conversation.devices import Devices
from narrator.conversation.open_prompts import OpenPrompts
from narrator.conversation.prompt import MENU_PATIENCE, TIME_UP, Draft, Prompt, Reply
from narrator.conversation.subject import Subject
from narrator.conversation.timers import commands as timer
from narrator.conversation.timers.handler import TimerHandler
from narrator.conversation.timers.prompts import timers_menu
from narrator.conversation.timers.running import Timers
from narrator.conversation.volume import Volume
from narrator.core.commands import Command
from narrator.core.lines import Line
from narrator.core.questions import Move
from narrator.core.seats import Player, Seat

_VOLUME_STEP = 2


def pause(line: Line) -> Prompt:
    return Prompt(line, (asides.RESUME,), chatty=True)


class AsideHandler:
    """Replies from public facts, whatever the game is waiting for. It never speaks or waits."""

    def __init__(
        self, devices: Devices, volume: Volume, timers: Timers, timer_handler: TimerHandler
    ) -> None:
        self._devices = devices
        self._volume = volume
        self._timers = timers
        self._timer_handler = timer_handler

    def reply(self, aside: Draft, subject: Subject, prompts: OpenPrompts) -> Reply:
        """Raises `UndoRequested` or `LeaveRequested` when that is what was asked, and allowed."""
        volume, timers, clock = self._volume, self._timers, self._timers.get(subject.timer)
        if for_timers := self._for_timers(aside, clock, prompts):
            return self._timer_handler.reply(for_timers, clock)
        replies: dict[type[Command], Callable[[], Reply]] = {
            asides.Menu: lambda: _menu(Line("aside.menu-text"), asides.MENU),
            asides.Pause: lambda: _pause(prompts),
            asides.Undo: lambda: _undo(subject),
            asides.Status: lambda: self._status(subject, clock),
            asides.Ask: lambda: _fact(subject, aside),
            asides.Help: lambda: [Line("aside.help-text")],
            asides.OpenRulesList: lambda: _rules(prompts),
            asides.Rulings: lambda: _rulings(prompts),
            asides.TeachUs: lambda: self._explain(f"{subject.name}.teach"),
            asides.Explain: lambda: self._explain(f"{subject.name}.rule.{aside.values['topic']}"),
            asides.SetVolume: lambda: _level(volume.set(int(aside.values["level"]))),
            asides.Louder: lambda: _level(volume.step(_VOLUME_STEP)),
            asides.Quieter: lambda: _level(volume.step(-_VOLUME_STEP)),
            asides.OpenTimers: lambda: timers_menu(timers, clock),
            asides.EndNow: lambda: self._end_now(clock, prompts),
            asides.Quit: lambda: _quit(subject),
            asides.QuitNow: _leave,
        }
        return replies.get(aside.move.command, list)()

    def _explain(self, key: str) -> Reply:
        return [Line(key if key in self._devices.wording.pack.entries else "aside.help-text")]

    def _for_timers(
        self, aside: Draft, clock: Countdown | None, prompts: OpenPrompts
    ) -> timer.TimerAside | None:
        """A timer's own aside, or what a general one comes to where a timer must be meant."""
        command = aside.move.command
        if issubclass(command, timer.TimerAside):
            return timer.timer_aside(aside)
        if command is asides.MoreTime:
            return timer.AddTime(MORE_SECONDS, which=clock.timer.id if clock else "")
        if command is asides.EndNow and clock is None:
            return timer.RingNow()
        if command is asides.Pause and prompts.first.idle and self._timers.table:
            return timer.PauseTimer(which=timer.ALL)
        return timer.TimeLeft() if aside.values.get("fact") == "time-left" else None

    def _status(self, subject: Subject, clock: Countdown | None) -> Reply:
        shown = [clock] if clock and clock.view(self._devices.now()) else []
        return [*map(self._timer_handler.state, (*shown, *self._timers.table)), *subject.status()]

    def _end_now(self, clock: Countdown | None, prompts: OpenPrompts) -> Reply:
        if prompts.first.timed:
            return Draft(TIME_UP, question=prompts.first.question)
        if clock and clock.limited and asides.RESUME in prompts.first.moves:
            clock.set_left(self._devices.now(), 0)
            return Draft(asides.RESUME)
        return [Line("clock.none")]


def _fact(subject: Subject, asked: Draft) -> Reply:
    name, seat = str(asked.values["fact"]), int(asked.values["seat"])
    if name in ("seat", "seats"):
        return [_seats(subject.players, seat)]
    return subject.fact(name, seat) or subject.status()


def _seats(players: Sequence[Player], seat: Seat) -> Line:
    if seat:
        return Line("fact.seat", who=players[seat - 1], seat=seat)
    each = tuple(Line("fact.in-seat", who=player, seat=player.seat) for player in players)
    return Line("fact.seats", seats=each) if each else Line("fact.no-players")


def _level(level: int) -> Reply:
    return [Line("aside.volume-is", level=level)]


def _menu(line: Line, moves: tuple[Move, ...]) -> Prompt:
    return Prompt(line, (*moves, asides.BACK), nested=True, patience=MENU_PATIENCE)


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


def _quit(subject: Subject) -> Reply:
    check = "aside.really-quit-unsaved" if subject.unsaved else "aside.really-quit"
    return Draft(Move(asides.QuitNow, read_back=check))


def _leave() -> Reply:
    raise LeaveRequested
