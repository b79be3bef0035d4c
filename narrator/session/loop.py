"""The loop that owns a game: perform its cues, get an answer, save it, and go round."""

from collections.abc import Callable
from functools import partial

from narrator.conversation.asides import UndoRequested
from narrator.conversation.countdown import Countdown
from narrator.conversation.service import Service
from narrator.core.commands import Command, TimeUp
from narrator.core.cues import Cue, Effect, Remember, Sound
from narrator.core.errors import Refusal
from narrator.core.lines import Line
from narrator.core.questions import Question, Timer
from narrator.core.seats import TABLE
from narrator.session.match import Match
from narrator.tables.keypad import KeypadTable


class Loop:
    def __init__(
        self, match: Match, table: KeypadTable, remember: Callable[[Remember], None]
    ) -> None:
        self._match = match
        self._table = table
        self._dialogue = table.dialogue
        self._remember = remember

    def run(self, opening: Callable[[], list[Cue]]) -> None:
        """From `opening`'s cues to the end of the game. Raises `QuitRequested` to stop sooner."""
        step = opening
        try:
            while True:
                try:
                    cues = step()
                    step = self._turn
                    self._perform(cues)
                    if self._match.game.pending is None:
                        return
                except UndoRequested:
                    step = self._undo
        finally:
            self._set_timer(None)
            self._table.finish()

    def pick_up(self, service: Service) -> list[Cue]:
        """The opening of a resumed game: a public recap, and a pause where one is needed."""
        game, dialogue = self._match.game, self._dialogue
        dialogue.players = game.players
        dialogue.stage.display.board(game.board())
        if game.pending is None:
            return self._match.last_cues
        self._set_timer(self._timer())
        dialogue.say(Line("save.resumed"), *game.status())
        if dialogue.countdown and dialogue.countdown.started:
            service.pause(Line("save.timer-paused"))
        elif game.eyes_closed():
            service.pause(Line("save.ready"))
        self._recover()
        return []

    def undo_obstacle(self) -> Line | None:
        asked = self._match.last_asked
        if asked is None:
            return Line("undo.nothing")
        if isinstance(asked, Question) and (asked.to.public or self._table.revocable):
            return None
        return Line("undo.secret")

    def _turn(self) -> list[Cue]:
        again = False
        while True:
            commands = self._table.obtain(self._match.game, again=again)
            try:
                return self._apply(commands)
            except Refusal as refusal:
                self._dialogue.refuse(refusal.reason)
                again = True

    def _apply(self, commands: list[Command]) -> list[Cue]:
        asked = self._match.game.pending
        cues = self._match.apply(commands)
        if isinstance(asked, Question) and not asked.to.public:
            still_open = asked.call or _polling(self._match.game.pending)
            self._table.revocable = self._table.revocable + 1 if still_open else 0
        for cue in cues:
            if isinstance(cue, Remember):
                self._remember(cue)
        return [Sound(Effect.ALARM, TABLE), *cues] if commands == [TimeUp()] else cues

    def _perform(self, cues: list[Cue]) -> None:
        self._dialogue.players = self._match.game.players
        self._set_timer(self._timer())
        self._table.perform(cues, self._match.game)

    def _undo(self) -> list[Cue]:
        self._set_timer(None)
        self._match.undo()
        self._table.revocable = max(self._table.revocable - 1, 0)
        self._recover(Line("undo.done"))
        return []

    def _recover(self, *first: Line) -> None:
        was_dark, game = self._dialogue.dark, self._match.game
        self._dialogue.players = game.players
        self._table.recover(game)
        eyes = Line("undo.open-eyes" if was_dark else "undo.close-eyes")
        self._dialogue.say(*first, *([eyes] if was_dark != game.eyes_closed() else []))

    def _timer(self) -> Timer | None:
        pending = self._match.game.pending
        return pending.timer if isinstance(pending, Question) else None

    def _set_timer(self, timer: Timer | None) -> None:
        dialogue, now = self._dialogue, self._dialogue.stage.now()
        current = dialogue.countdown
        if current and timer and current.timer.id == timer.id:
            return
        if current:
            current.hold(now)
        dialogue.countdown = None
        if timer:
            dialogue.countdown = Countdown(timer, partial(self._match.mark_timer, timer.id))
            if mark := self._match.history.timers.get(timer.id):
                dialogue.countdown.restore(mark.allowed, mark.ran)
                if not dialogue.countdown.left(now):  # its end was undone
                    dialogue.countdown.extend(now)
        dialogue.show_timer()


def _polling(pending: object) -> bool:
    return isinstance(pending, Question) and bool(pending.polled) and not pending.to.public
