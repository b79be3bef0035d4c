"""The loop that owns a game: perform its cues, get an answer, save it, and go round."""

from collections.abc import Callable
from functools import partial

from narrator.conversation.aside_handler import pause
from narrator.conversation.asides import UndoRequested
from narrator.conversation.conversation import Conversation
from narrator.conversation.countdown import Countdown
from narrator.conversation.devices import Devices
from narrator.core.answers import Answer
from narrator.core.commands import TimeUp
from narrator.core.cues import Cue, Effect, Remember, Sound
from narrator.core.errors import Refusal
from narrator.core.lines import Line
from narrator.core.questions import Timer
from narrator.core.seats import TABLE
from narrator.session.saves.history import undo_length
from narrator.session.subjects import MatchSubject
from narrator.session.undone import taken_back
from narrator.tables.performer import Performer
from narrator.tables.table import ChoiceChanged


class Loop:
    def __init__(
        self,
        subject: MatchSubject,
        conversation: Conversation,
        devices: Devices,
        performer: Performer,
        remember: Callable[[Remember], None],
    ) -> None:
        self._subject = subject
        self._match = subject.match
        self._conversation = conversation
        self._devices = devices
        self._performer = performer
        self._remember = remember
        self._timer: Timer | None = None

    def run(self, opening: Callable[[], list[Cue]]) -> None:
        """From `opening`'s cues to the end of the game. Raises `QuitRequested` to stop sooner."""
        step = opening
        try:
            while True:
                try:
                    cues = step()
                    step = self._turn
                    self._set_timer(self._subject.timer)
                    self._performer.perform(cues, self._match.game)
                    if self._match.game.pending is None:
                        return
                except ChoiceChanged as changed:
                    step = partial(self._change, changed.answers)
                except UndoRequested:
                    if self._subject.undoable is not self._match.history:
                        raise  # it is meant for the game that has just ended
                    step = self.undo
        finally:
            self._set_timer(None)
            self._performer.finish()

    def pick_up(self) -> list[Cue]:
        """The opening of a resumed game: a public recap, and a pause where one is needed."""
        game, timer = self._match.game, self._subject.timer
        self._devices.display.board(game.board())
        if game.pending is None:
            return self._match.last_cues
        self._set_timer(timer)
        self._conversation.say(Line("save.resumed"), *game.status())
        if timer and timer.id in self._match.history.timers:
            self._conversation.ask(pause(Line("save.timer-paused")))
        elif game.eyes_closed():
            self._conversation.ask(pause(Line("save.ready")))
        self._recover()
        return []

    def undo(self) -> list[Cue]:
        self._set_timer(None)
        history = self._match.history
        steps = history.steps[-undo_length(history) :]
        self._match.undo()
        self._recover(Line("undo.done"), *taken_back(steps, self._match.game))
        return []

    def _change(self, answers: list[Answer]) -> list[Cue]:
        self._match.undo()
        return self._match.apply(answers)

    def _turn(self) -> list[Cue]:
        again = False
        while True:
            answers = self._performer.obtain(self._match.game, again=again)
            try:
                cues = self._match.apply(answers)
                break
            except Refusal as refusal:
                self._conversation.refuse(refusal.reason)
                again = True
        for cue in cues:
            if isinstance(cue, Remember):
                self._remember(cue)
        return [Sound(Effect.ALARM, TABLE), *cues] if answers[0].command == TimeUp() else cues

    def _recover(self, *first: Line) -> None:
        was_dark, game = self._conversation.eyes_closed, self._match.game
        self._performer.recover(game)
        eyes = Line("undo.open-eyes" if was_dark else "undo.close-eyes")
        self._conversation.say(*first, *([eyes] if was_dark != game.eyes_closed() else []))

    def _set_timer(self, timer: Timer | None) -> None:
        if timer == self._timer:
            return
        if self._timer:
            self._conversation.remove_timer(self._timer)
        self._timer = timer
        if timer:
            countdown, now = (
                Countdown(timer, partial(self._match.mark_timer, timer.id)),
                self._devices.now(),
            )
            if mark := self._match.history.timers.get(timer.id):
                countdown.restore(mark.allowed, mark.ran)
                if not countdown.left(now):  # its end was undone
                    countdown.extend(now)
            self._conversation.add_timer(countdown)
