"""The loop that owns a game: perform its cues, get an answer, save it, and go round."""

from collections.abc import Callable
from functools import partial

from narrator.conversation.conversation import Conversation
from narrator.conversation.frames.ask import Pause
from narrator.conversation.frames.frame import Steps, Stop
from narrator.conversation.frames.narrate import Mention
from narrator.conversation.frames.routine import Routine
from narrator.conversation.timers.countdown import GameClock
from narrator.core.commands import TimeUp
from narrator.core.cues import Cue, Effect, Remember, Sound
from narrator.core.errors import Refusal
from narrator.core.lines import Line
from narrator.core.questions import Timer
from narrator.core.seats import TABLE
from narrator.session.attendance import Attendance
from narrator.session.subjects import MatchSubject
from narrator.tables.performer import Performer
from narrator.tables.table import Changed


class Loop:
    """One game's routine, from its opening to its end or to a stop."""

    def __init__(
        self,
        subject: MatchSubject,
        conversation: Conversation,
        performer: Performer,
        remember: Callable[[Remember], None],
        attendance: Attendance | None,
    ) -> None:
        """A page of the menu has no `attendance`."""
        self._attendance = attendance
        self._subject = subject
        self._match = subject.match
        self._conversation = conversation
        self._performer = performer
        self._remember = remember
        self._timer: Timer | None = None

    def run(self, opening: Steps[list[Cue]] | None = None) -> Steps[None]:
        """With no `opening`, the game is a new one."""
        # In a menu page, an undo is meant for the game that has just ended, and passes through.
        own_undo = [Stop.UNDO] if self._subject.undoable is self._match else []
        try:
            while (yield from Routine(self._play(opening), until=own_undo)) is Stop.UNDO:
                opening = self.undo()
        finally:
            self._set_timer(None)
            self._performer.finish()

    def pick_up(self) -> Steps[list[Cue]]:
        """The opening of a resumed game: a public recap, and a pause where one is needed."""
        game, timer = self._match.game, self._subject.timer
        if game.pending is None:
            return self._match.last_cues
        self._set_timer(timer)
        yield from Mention(Line("save.resumed"), *game.status())
        if timer and timer.id in self._match.history.timers:
            yield from Pause(Line("save.timer-paused"))
        elif game.eyes_closed():
            yield from Pause(Line("save.ready"))
        yield from self._recover()
        return []

    def undo(self) -> Steps[list[Cue]]:
        """The opening after an undo."""
        self._set_timer(None)
        what = self._match.undo(self._conversation.memory.undoer)
        yield from self._recover(Line("undo.done"), *([what] if what else []))
        return []

    def _play(self, opening: Steps[list[Cue]] | None) -> Steps[None]:
        cues = (yield from opening) if opening else self._match.last_cues
        while True:
            if self._attendance:
                self._attendance.follow()
            self._set_timer(self._subject.timer)
            changed = yield from self._performer.perform(cues, self._match.game)
            if not changed and self._match.game.pending is None:
                return
            cues = yield from self._turn(changed)

    def _turn(self, changed: Changed | None) -> Steps[list[Cue]]:
        """Asks until the game accepts an answer."""
        given = changed or (yield from self._performer.obtain(self._match.game, again=False))
        while True:
            if isinstance(given, Changed):
                self._match.undo()
                given = given.answers
            given = self._attendance.identified(given) if self._attendance else given
            try:
                cues = self._match.apply(given)
                break
            except Refusal as refusal:
                self._conversation.refuse(refusal.reason)
            given = yield from self._performer.obtain(self._match.game, again=True)
        for cue in cues:
            if isinstance(cue, Remember):
                self._remember(cue)
        return [Sound(Effect.ALARM, TABLE), *cues] if given[0].command == TimeUp() else cues

    def _recover(self, *first: Line) -> Steps[None]:
        was_dark, game = self._conversation.table.eyes_closed, self._match.game
        if self._attendance:
            self._attendance.follow()
        yield from self._performer.recover(game)
        eyes = Line("undo.open-eyes" if was_dark else "undo.close-eyes")
        yield from Mention(*first, *([eyes] if was_dark != game.eyes_closed() else []))

    def _set_timer(self, timer: Timer | None) -> None:
        if timer == self._timer:
            return
        timers, now = self._conversation.timers, self._conversation.devices.now()
        if self._timer:
            timers.remove(self._timer)
            timers.end_turns()
        self._timer = timer
        if timer:
            clock = GameClock(timer, partial(self._match.mark_timer, timer.id))
            if mark := self._match.history.timers.get(timer.id):
                clock.restore(mark.allowed, mark.ran)
                if not clock.left(now):  # its end was undone
                    clock.extend(now)
            timers.add(clock)
