"""What each aside leads to: the menu, pause, undo, status, rules, rulings, time, volume, quit."""

from collections.abc import Callable
from dataclasses import replace

from narrator.conversation import asides
from narrator.conversation.conversation import Conversation
from narrator.conversation.focus import Focus
from narrator.conversation.frames.ask import Pause
from narrator.conversation.frames.follow_ups import complete
from narrator.conversation.frames.frame import Steps, Stop
from narrator.conversation.frames.narrate import AsideReply
from narrator.conversation.frames.nested import Menu
from narrator.conversation.frames.question import USUAL, QuestionFrame
from narrator.conversation.frames.routine import Routine
from narrator.conversation.phones.vouching import vouch_aloud
from narrator.conversation.prompt import NOTHING_ASKED, TIME_UP, Draft
from narrator.conversation.timers import commands as timer
from narrator.conversation.timers.countdown import MORE_SECONDS, Countdown
from narrator.conversation.timers.handler import TimerHandler
from narrator.conversation.timers.menus import timers_menu
from narrator.conversation.volume import Volume
from narrator.core.answers import ByPhone, Source
from narrator.core.commands import Command
from narrator.core.lines import Line
from narrator.core.questions import Move
from narrator.core.seats import NOBODY, Seat

# Lines to say; a question whose answer is the next step; that step itself; or a stop.
Reply = list[Line] | QuestionFrame | Draft | Stop


class AsideHandler:
    """Replies from public facts, whatever the game is waiting for."""

    def __init__(self, conversation: Conversation, volume: Volume) -> None:
        self._conversation = conversation
        self._timers = conversation.timers
        self._timer_handler = TimerHandler(conversation)
        self._volume = volume

    def handling(self, aside: Draft, focus: Focus) -> Routine[Draft | None]:
        """The frame that carries an aside out. It may end with an answer, such as a ruling."""
        return Routine(self._carry_out(aside, focus), until=[Stop.CANCEL])

    def ask_for_timer(self) -> Steps[bool]:
        """Whether the table has a timer afterwards."""
        nothing = Focus(self._conversation.table, self._conversation.phrasebook)
        yield from self.handling(Draft(timer.timer_move(timer.SetTimer)), nothing)
        return bool(self._timers.table)

    def _carry_out(self, draft: Draft | None, focus: Focus) -> Steps[Draft | None]:
        if draft and draft.move.command is asides.Vouch and self._conversation.inputs.taps:
            yield from vouch_aloud(self._conversation.inputs.taps.seats)
            return None
        while draft and focus.is_aside(draft):
            aside = yield from complete(self._conversation, draft, NOTHING_ASKED, USUAL)
            reply, draft = self._reply(aside, focus) if aside else [], None
            if isinstance(reply, Draft):
                draft = reply
            elif isinstance(reply, QuestionFrame):
                chosen = yield from reply
                draft = chosen[0] if chosen else None
            elif isinstance(reply, Stop):
                yield reply
            else:
                yield from AsideReply(*reply, upcoming=() if focus.nested else focus.prompts)
                if aside and aside.move.command is asides.Mute:  # once it has said the way back
                    self._volume.mute()
        return draft

    def _reply(self, aside: Draft, focus: Focus) -> Reply:
        subject, volume = self._conversation.subject, self._volume
        clock = self._timers.get(subject.timer)
        if for_timers := self._for_timers(aside, clock, focus):
            return self._timer_handler.reply(for_timers, clock)
        paused = Line("aside.paused")
        replies: dict[type[Command], Callable[[], Reply]] = {
            asides.Menu: self._menu,
            asides.Pause: lambda: [paused] if focus.paused else Pause(paused),
            asides.Undo: lambda: self._undo(aside.source),
            asides.Status: lambda: self._status(clock),
            asides.Ask: lambda: self._fact(str(aside.values["fact"]), int(aside.values["seat"])),
            asides.Help: lambda: [Line("aside.help-text")],
            asides.OpenRulesList: lambda: _rules(focus),
            asides.Rulings: lambda: _rulings(focus),
            asides.TeachUs: lambda: [*self._explain("teach"), *subject.fact("house-rules", NOBODY)],
            asides.Explain: lambda: self._rule(str(aside.values["topic"])),
            asides.SetVolume: lambda: _level(volume.set(int(aside.values["level"]))),
            asides.Louder: lambda: _level(volume.step(int(aside.values["steps"]))),
            asides.Quieter: lambda: _level(volume.step(-int(aside.values["steps"]))),
            asides.Mute: lambda: [Line("aside.muted")],
            asides.Unmute: lambda: _level(volume.step(0)),
            asides.OpenTimers: lambda: timers_menu(self._timers, clock),
            asides.EndNow: lambda: self._end_now(clock, focus),
            asides.Quit: lambda: _quit(aside, unsaved=subject.unsaved),
            asides.QuitNow: lambda: Stop.LEAVE,
        }
        return replies.get(aside.move.command, list)()

    def _for_timers(
        self, aside: Draft, clock: Countdown | None, focus: Focus
    ) -> timer.TimerAside | None:
        """A timer's own aside, or what a general one comes to where a timer must be meant."""
        command = aside.move.command
        if issubclass(command, timer.TimerAside):
            return timer.timer_aside(aside)
        if command is asides.MoreTime:
            return timer.AddTime(MORE_SECONDS, which=clock.timer.id if clock else "")
        if command is asides.EndNow and clock is None:
            return timer.RingNow()
        if command is asides.Pause and focus.first.idle and self._timers.table:
            return timer.PauseTimer(which=timer.ALL)
        return timer.TimeLeft() if aside.values.get("fact") == "time-left" else None

    def _undo(self, source: Source) -> Reply:
        self._conversation.memory.undoer = source.seat if isinstance(source, ByPhone) else NOBODY
        return [why] if (why := self._conversation.subject.undo_obstacle()) else Stop.UNDO

    def _menu(self) -> Reply:
        self._volume.unmute()  # the way back for a table with no microphone
        return Menu(Line("aside.menu-text"), *asides.MENU, asides.BACK)

    def _explain(self, name: str) -> list[Line]:
        key = f"{self._conversation.subject.name}.{name}"
        written = key in self._conversation.devices.wording.pack.entries
        return [Line(key if written else "aside.help-text")]

    def _rule(self, topic: str) -> Reply:
        roles = self._conversation.subject.roles
        return [role.rule for role in roles if role.id == topic] or self._explain(f"rule.{topic}")

    def _status(self, clock: Countdown | None) -> Reply:
        shown = [clock] if clock and clock.view(self._conversation.devices.now()) else []
        timers = map(self._timer_handler.state, (*shown, *self._timers.table))
        return [*timers, *self._conversation.subject.status()]

    def _fact(self, name: str, seat: Seat) -> Reply:
        subject, table = self._conversation.subject, self._conversation.table
        if name not in ("seat", "seats"):
            return subject.fact(name, seat) or subject.status()
        if seat:
            return [Line("fact.seat", who=table.player(seat), seat=seat)]
        each = tuple(Line("fact.in-seat", who=p, seat=p.seat) for p in table.players)
        return [Line("fact.seats", seats=each) if each else Line("fact.no-players")]

    def _end_now(self, clock: Countdown | None, focus: Focus) -> Reply:
        if focus.first.timed:
            return Draft(TIME_UP, question=focus.first.question)
        if clock and clock.limited and focus.paused:
            clock.set_left(self._conversation.devices.now(), 0)
            return Draft(asides.RESUME)
        return [Line("clock.none")]


def _level(level: int) -> Reply:
    return [Line("aside.volume-is", level=level)]


def _rules(focus: Focus) -> Reply:
    topics = focus.phrasebook.topics
    explain = [asides.explain(topics)] if topics else []
    return Menu(Line("aside.which-rule"), asides.TEACH, *explain, asides.BACK)


def _rulings(focus: Focus) -> Reply:
    for prompt in () if focus.nested else focus.prompts:
        if numbered := [replace(move, key=n) for n, move in enumerate(prompt.rulings, start=1)]:
            line = Line("aside.which-ruling")
            return Menu(line, *numbered, asides.BACK, question=prompt.question)
    return [Line("aside.no-rulings")]


def _quit(aside: Draft, *, unsaved: bool) -> Reply:
    if aside.checked == "guess.quit" and not unsaved:
        return Stop.LEAVE
    check = "aside.really-quit-unsaved" if unsaved else "aside.really-quit"
    return Draft(Move(asides.QuitNow, read_back=check))
